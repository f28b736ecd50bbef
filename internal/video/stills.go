package video

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"image"
	"image/png"
	"io"
	"math"
	"sync"
)

const stillPrefix, soundName = "frame-", "sound.wav"

// stills is the encoder of [PNG].
type stills struct {
	out    Output
	sound  Stream
	pcm    []byte
	frames int64
}

func openStills(out Output) (encoder, error) {
	sound, err := out.Create(soundName)
	if err != nil {
		return nil, err
	}
	return &stills{out: out, sound: sound, pcm: wavHeader(0)}, nil
}

// pngBuffers saves making a compressor for each frame.
type pngBuffers struct{ pool sync.Pool }

func (b *pngBuffers) Get() *png.EncoderBuffer {
	buffer, _ := b.pool.Get().(*png.EncoderBuffer)
	return buffer
}

func (b *pngBuffers) Put(buffer *png.EncoderBuffer) { b.pool.Put(buffer) }

var pngEncoder = png.Encoder{CompressionLevel: png.BestSpeed, BufferPool: new(pngBuffers)}

func packPNG(to *bytes.Buffer, picture *image.RGBA) error {
	// One pixel short of opaque would give this frame an alpha channel that the others lack.
	for i := 3; i < len(picture.Pix); i += 4 {
		picture.Pix[i] = 0xFF
	}
	return pngEncoder.Encode(to, picture)
}

func (s *stills) write(f *Frame) error {
	s.frames++
	if s.frames*framePCM > math.MaxUint32-wavHeaderSize {
		return errors.New("a WAV file cannot hold over six hours of sound")
	}
	file, err := s.out.Create(fmt.Sprintf("%s%06d.png", stillPrefix, s.frames))
	if err != nil {
		return err
	}
	_, err = f.packed.WriteTo(file)
	if err = errors.Join(err, file.Close()); err != nil {
		return err
	}
	s.pcm = appendPCM(s.pcm, f.Sound)
	_, err = s.sound.Write(s.pcm)
	s.pcm = s.pcm[:0]
	return err
}

func (s *stills) finish() error {
	_, err := s.sound.Seek(0, io.SeekStart)
	if err == nil {
		_, err = s.sound.Write(wavHeader(uint32(s.frames * framePCM)))
	}
	return errors.Join(err, s.sound.Close())
}

func (s *stills) abandon() { _ = s.sound.Close() }

const wavHeaderSize = 44

// wavHeader returns what goes before size bytes of PCM.
func wavHeader(size uint32) []byte {
	const formatSize, integers, channels, bits = 16, 1, 2, 16
	le := binary.LittleEndian
	b := le.AppendUint32([]byte("RIFF"), wavHeaderSize-8+size)
	b = le.AppendUint32(append(b, "WAVEfmt "...), formatSize)
	b = le.AppendUint16(le.AppendUint16(b, integers), channels)
	b = le.AppendUint32(le.AppendUint32(b, sampleRate), sampleRate*samplePCM)
	b = le.AppendUint16(le.AppendUint16(b, samplePCM), bits)
	return le.AppendUint32(append(b, "data"...), size)
}
