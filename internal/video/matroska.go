//go:build !js

package video

import (
	"encoding/binary"
	"image"
	"io"
	"math"
	"slices"
	"time"
)

// matroska streams raw pictures and sound to ffmpeg down one pipe, since a child
// on Windows cannot be given a second. RFC 9559 has the layout.
type matroska struct {
	w       io.Writer
	pending []byte // what goes before the next picture
	frames  int64
}

// The elements, by their names in the RFC.
const (
	idEBML, idDocType                     = 0x1A45DFA3, 0x4282
	idSegment, idInfo, idTimestampScale   = 0x18538067, 0x1549A966, 0x2AD7B1
	idTracks, idTrackEntry                = 0x1654AE6B, 0xAE
	idTrackNumber, idTrackType, idCodecID = 0xD7, 0x83, 0x86
	idDefaultDuration                     = 0x23E383
	idVideo, idPixelWidth, idPixelHeight  = 0xE0, 0xB0, 0xBA
	idUncompressedFourCC                  = 0x2EB524
	idAudio, idSamplingFrequency          = 0xE1, 0xB5
	idChannels, idBitDepth                = 0x9F, 0x6264
	idCluster, idTimestamp, idSimpleBlock = 0x1F43B675, 0xE7, 0xA3
	unknownSize                           = 1<<56 - 1
	videoTrack, audioTrack                = 1, 2 // both their numbers and their types
)

// opening returns the start of an element with size bytes in it.
func opening(id uint32, size int64) []byte {
	b := binary.BigEndian.AppendUint32(nil, id)
	for b[0] == 0 {
		b = b[1:]
	}
	return binary.BigEndian.AppendUint64(b, 1<<56|uint64(size))
}

func element(id uint32, contents ...[]byte) []byte {
	body := slices.Concat(contents...)
	return append(opening(id, int64(len(body))), body...)
}

func number(id uint32, n uint64) []byte { return element(id, binary.BigEndian.AppendUint64(nil, n)) }

func newMatroska(w io.Writer, size image.Point) *matroska {
	track := func(kind uint64, codec string, details ...[]byte) []byte {
		return element(idTrackEntry, number(idTrackNumber, kind), number(idTrackType, kind),
			element(idCodecID, []byte(codec)), slices.Concat(details...))
	}
	return &matroska{w: w, pending: slices.Concat(
		element(idEBML, element(idDocType, []byte("matroska"))),
		opening(idSegment, unknownSize),
		element(idInfo, number(idTimestampScale, uint64(time.Microsecond))),
		element(idTracks,
			track(videoTrack, "V_UNCOMPRESSED", number(idDefaultDuration, uint64(time.Second/fullRate)), element(idVideo,
				number(idPixelWidth, uint64(size.X)), number(idPixelHeight, uint64(size.Y)), element(idUncompressedFourCC, []byte("RGBA")))),
			track(audioTrack, "A_PCM/INT/LIT", element(idAudio,
				number(idSamplingFrequency, math.Float64bits(sampleRate)), number(idChannels, 2), number(idBitDepth, 16))),
		),
	)}
}

// write sends a frame as one cluster. The picture goes last, so that it need not be copied.
func (m *matroska) write(f *Frame) error {
	const keyframe = 0x80
	block := func(track byte) []byte { return []byte{0x80 | track, 0, 0, keyframe} }
	picture := f.Picture.Pix
	head := slices.Concat(
		number(idTimestamp, uint64((m.frames*1e6+fullRate/2)/fullRate)),
		element(idSimpleBlock, appendPCM(block(audioTrack), f.Sound)),
		opening(idSimpleBlock, int64(len(block(videoTrack))+len(picture))), block(videoTrack),
	)
	_, err := m.w.Write(slices.Concat(m.pending, opening(idCluster, int64(len(head)+len(picture))), head))
	if err == nil {
		_, err = m.w.Write(picture)
	}
	m.pending = nil
	m.frames++
	return err
}
