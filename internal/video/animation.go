package video

import (
	"bytes"
	"errors"
	"image"
	"image/gif"
)

// gifRate is the fastest that both divides 60 and is a whole number of the
// hundredths of a second in which a GIF keeps time.
const gifRate = 20

// animation is the encoder of [GIF]. A frame holds only the pixels that have
// changed, so a still backdrop costs nothing and the whole palette goes to what moves.
type animation struct {
	file    Stream
	shown   []rgb // each pixel as it was when last written, before the palette
	changed []int32
	canvas  *image.Paletted
	palette palette
	encoded bytes.Buffer
	begun   bool
}

func openAnimation(out Output, size image.Point) (encoder, error) {
	file, err := out.Create(clipName(GIF))
	if err != nil {
		return nil, err
	}
	return &animation{file: file, shown: make([]rgb, size.X*size.Y), canvas: image.NewPaletted(image.Rectangle{Max: size}, nil)}, nil
}

// The fixed parts of a GIF.
const (
	gifHeaderSize = 13
	gifLoop       = "\x21\xFF\x0BNETSCAPE2.0\x03\x01\x00\x00\x00"
	gifTrailer    = "\x3B"
)

// write has the standard library, which cannot stream, encode the frame as a
// GIF of its own, and takes the middle out of that.
func (a *animation) write(f *Frame) error {
	a.paint(f.Picture)
	a.encoded.Reset()
	err := gif.EncodeAll(&a.encoded, &gif.GIF{Image: []*image.Paletted{a.canvas}, Delay: []int{100 / gifRate}, Disposal: []byte{gif.DisposalNone}})
	if err != nil {
		return err
	}
	a.encoded.Truncate(a.encoded.Len() - len(gifTrailer))
	header := a.encoded.Next(gifHeaderSize)
	if !a.begun {
		if _, err := a.file.Write([]byte(string(header) + gifLoop)); err != nil {
			return err
		}
		a.begun = true
	}
	_, err = a.encoded.WriteTo(a.file)
	return err
}

// bayer breaks up the bands in a gradient. Unlike error diffusion it stays put
// from frame to frame, and compresses well.
var bayer = [4][4]int32{{-4, 0, -3, 1}, {2, -2, 3, -1}, {-2, 2, -3, 1}, {4, 0, 3, -1}}

// paint fills the canvas with what is new in picture, and leaves the rest clear.
func (a *animation) paint(picture *image.RGBA) {
	const unnoticed, wrong = 40, 400 // squared distances between colours
	a.changed = a.changed[:0]
	a.palette.reset()
	for i := range a.shown {
		p := picture.Pix[4*i:]
		if c := (rgb{int32(p[0]), int32(p[1]), int32(p[2])}); !a.begun || c.distance(a.shown[i]) > unnoticed {
			a.shown[i], a.changed = c, append(a.changed, int32(i))
			a.palette.count(c)
		}
	}
	a.canvas.Palette = a.palette.choose()
	clear(a.canvas.Pix)
	width := int32(a.canvas.Stride)
	for _, i := range a.changed {
		index := a.palette.index(a.shown[i].brighter(bayer[i/width%4][i%width%4]))
		a.canvas.Pix[i] = index
		if got := a.palette.colors[index-1]; got.distance(a.shown[i]) > wrong {
			a.shown[i] = got // so that the next frame tries again
		}
	}
}

func (a *animation) finish() error {
	_, err := a.file.Write([]byte(gifTrailer))
	return errors.Join(err, a.file.Close())
}

func (a *animation) abandon() { _ = a.file.Close() }
