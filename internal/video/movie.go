//go:build !js

package video

import (
	"bytes"
	"errors"
	"image"
	"image/jpeg"
	"io"

	"github.com/abema/go-mp4"
)

var jpegEntry, pcmEntry = mp4.StrToBoxType("jpeg"), mp4.StrToBoxType("sowt")

func init() {
	mp4.AddAnyTypeBoxDef(new(mp4.VisualSampleEntry), jpegEntry)
	mp4.AddAnyTypeBoxDef(new(mp4.AudioSampleEntry), pcmEntry)
	packers[MOV] = packJPEG
}

// movie is the encoder of [MOV]. Its offsets have 64 bits, where AVI's have 32
// and would not last a minute at 4K.
type movie struct {
	file  Stream
	boxes *mp4.Writer
	size  image.Point
	start uint64   // of the first picture; each is followed by its sound
	sizes []uint32 // of the pictures
	pcm   []byte
}

func openMovie(out Output, size image.Point) (encoder, error) {
	file, err := out.Create(clipName(MOV))
	if err != nil {
		return nil, err
	}
	m := &movie{file: file, boxes: mp4.NewWriter(file), size: size}
	if err := m.begin(); err != nil {
		m.abandon()
		return nil, err
	}
	return m, nil
}

func (m *movie) begin() error {
	quickTime := fourCC("qt  ")
	brand := &mp4.Ftyp{MajorBrand: quickTime, CompatibleBrands: []mp4.CompatibleBrandElem{{CompatibleBrand: quickTime}}}
	if err := m.put(nest(brand)); err != nil {
		return err
	}
	data, err := m.boxes.StartBox(&mp4.BoxInfo{Type: mp4.BoxTypeMdat(), HeaderSize: mp4.LargeHeaderSize})
	if err == nil {
		m.start = data.Offset + data.HeaderSize
	}
	return err
}

func packJPEG(to *bytes.Buffer, picture *image.RGBA) error {
	return jpeg.Encode(to, picture, &jpeg.Options{Quality: 85})
}

func (m *movie) write(f *Frame) error {
	m.sizes = append(m.sizes, uint32(f.packed.Len()))
	m.pcm = appendPCM(m.pcm[:0], f.Sound)
	f.packed.Write(m.pcm)
	_, err := f.packed.WriteTo(m.file)
	return err
}

func (m *movie) finish() error {
	_, err := m.boxes.EndBox()
	if err == nil {
		err = m.put(m.index())
	}
	return errors.Join(err, m.file.Close())
}

func (m *movie) abandon() { _ = m.file.Close() }

// box is a part of the file, with the parts that are inside it.
type box struct {
	mp4.IImmutableBox
	inside []box
}

func nest(fields mp4.IImmutableBox, inside ...box) box { return box{fields, inside} }

func fourCC(s string) [4]byte { return [4]byte([]byte(s)) }

func (m *movie) put(b box) error {
	var fields bytes.Buffer // the library writes a byte at a time
	if _, err := mp4.Marshal(&fields, b.IImmutableBox, mp4.Context{}); err != nil {
		return err
	}
	if _, err := m.boxes.StartBox(&mp4.BoxInfo{Type: b.GetType()}); err != nil {
		return err
	}
	if _, err := io.Copy(m.boxes, &fields); err != nil {
		return err
	}
	for _, inner := range b.inside {
		if err := m.put(inner); err != nil {
			return err
		}
	}
	_, err := m.boxes.EndBox()
	return err
}

// Fixed-point ones, and the matrix that leaves a picture as it is.
const one, fullVolume = 1 << 16, 1 << 8

var upright = [9]int32{0: one, 4: one, 8: 1 << 30}

// movieTrack is what differs between the pictures' track and the sound's.
type movieTrack struct {
	header      mp4.Tkhd
	kind        string
	media       mp4.IImmutableBox
	description box
	perFrame    uint32 // samples, which make one chunk
	sizes       mp4.Stsz
	offsets     []uint64
}

// index returns the box that says what is where. Its clock ticks once for each
// sample of sound.
func (m *movie) index() box {
	entry := func(kind mp4.BoxType) mp4.SampleEntry {
		return mp4.SampleEntry{AnyTypeBox: mp4.AnyTypeBox{Type: kind}, DataReferenceIndex: 1}
	}
	const bt709, bt601 = 1, 6 // sRGB has the first's primaries, and JPEG the second's matrix
	pictures := movieTrack{
		header: mp4.Tkhd{TrackID: 1, Width: uint32(m.size.X) * one, Height: uint32(m.size.Y) * one},
		kind:   "vide", media: &mp4.Vmhd{FullBox: flags(1)}, perFrame: 1, sizes: mp4.Stsz{EntrySize: m.sizes},
		description: nest(&mp4.VisualSampleEntry{
			SampleEntry: entry(jpegEntry), Width: uint16(m.size.X), Height: uint16(m.size.Y),
			Horizresolution: 72 * one, Vertresolution: 72 * one, FrameCount: 1, Depth: 24, PreDefined3: -1, // no palette
		}, nest(&mp4.Colr{ColourType: fourCC("nclc"), Unknown: []byte{0, bt709, 0, bt709, 0, bt601}})),
	}
	sound := movieTrack{
		header: mp4.Tkhd{TrackID: 2, Volume: fullVolume},
		kind:   "soun", media: new(mp4.Smhd), perFrame: frameSamples, sizes: mp4.Stsz{SampleSize: samplePCM},
		description: nest(&mp4.AudioSampleEntry{SampleEntry: entry(pcmEntry), ChannelCount: 2, SampleSize: 16, SampleRate: sampleRate * one}),
	}
	at := m.start
	for _, size := range m.sizes {
		pictures.offsets, sound.offsets = append(pictures.offsets, at), append(sound.offsets, at+uint64(size))
		at += uint64(size) + framePCM
	}
	header := &mp4.Mvhd{
		Timescale: sampleRate, DurationV0: uint32(len(m.sizes)) * frameSamples,
		Rate: one, Volume: fullVolume, Matrix: upright, NextTrackID: 3,
	}
	return nest(new(mp4.Moov), nest(header), pictures.box(), sound.box())
}

func flags(bits byte) mp4.FullBox { return mp4.FullBox{Flags: [3]byte{2: bits}} }

func (t *movieTrack) box() box {
	const (
		enabledInMovie, inThisFile = 3, 1
		mediaHandler, dataHandler  = 0x6D686C72, 0x64686C72 // "mhlr" and "dhlr"
	)
	frames := uint32(len(t.offsets))
	t.header.FullBox, t.header.Matrix, t.header.DurationV0 = flags(enabledInMovie), upright, frames*frameSamples
	t.sizes.SampleCount = frames * t.perFrame
	table := nest(new(mp4.Stbl),
		nest(&mp4.Stsd{EntryCount: 1}, t.description),
		nest(&mp4.Stts{EntryCount: 1, Entries: []mp4.SttsEntry{{SampleCount: t.sizes.SampleCount, SampleDelta: frameSamples / t.perFrame}}}),
		nest(&mp4.Stsc{EntryCount: 1, Entries: []mp4.StscEntry{{FirstChunk: 1, SamplesPerChunk: t.perFrame, SampleDescriptionIndex: 1}}}),
		nest(&t.sizes),
		nest(&mp4.Co64{EntryCount: frames, ChunkOffset: t.offsets}),
	)
	return nest(new(mp4.Trak), nest(&t.header), nest(new(mp4.Mdia),
		nest(&mp4.Mdhd{Timescale: sampleRate, DurationV0: t.header.DurationV0}),
		nest(&mp4.Hdlr{PreDefined: mediaHandler, HandlerType: fourCC(t.kind)}),
		nest(new(mp4.Minf),
			nest(t.media),
			nest(&mp4.Hdlr{PreDefined: dataHandler, HandlerType: fourCC("url ")}),
			nest(new(mp4.Dinf), nest(&mp4.Dref{EntryCount: 1}, nest(&mp4.Url{FullBox: flags(inThisFile)}))),
			table,
		),
	))
}
