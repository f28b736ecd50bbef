package video

import (
	"bytes"
	"context"
	"errors"
	"image"
	"runtime"
	"sync"
)

// Frame is a picture and the sound that plays while it is up.
type Frame struct {
	// Picture's alpha is ignored.
	Picture *image.RGBA
	// Sound is samples within ±1, left then right.
	Sound []float32

	packed  bytes.Buffer
	packing sync.WaitGroup
	packErr error
}

// encoder writes one video, a frame at a time.
type encoder interface {
	write(*Frame) error
	// finish completes the video, and abandon gives it up. One of them is called.
	finish() error
	abandon()
}

// packer compresses a picture without regard to any other, so that several can
// be done at once. The result is in [Frame.packed] when the frame is written.
type packer func(*bytes.Buffer, *image.RGBA) error

// packers has MOV's too, in the builds that have MOV.
var packers = map[Format]packer{PNG: packPNG}

// Recorder encodes frames in the background while the next are being drawn. It
// lends out the same few frames again and again, which bounds its memory.
//
// Take a frame from Blank, fill it, and give it to Add; after the last, call
// Finish. Add and Finish belong to one goroutine.
type Recorder struct {
	pack          packer
	blank, filled chan *Frame
	cancel        context.CancelFunc
	done          chan struct{}
	where         string
	err           error
}

// Record starts a video, without waiting for anything slow. Trouble that takes
// longer to find, such as a missing ffmpeg, ends the recording.
func Record(out Output, format Format, size image.Point) (*Recorder, error) {
	if err := format.CheckSize(size); err != nil {
		return nil, err
	}
	if err := out.Begin(format); err != nil {
		return nil, plainly(err)
	}
	depth := queueDepth(format, size)
	ctx, cancel := context.WithCancel(context.Background())
	r := &Recorder{
		pack: packers[format], cancel: cancel,
		blank: make(chan *Frame, depth), filled: make(chan *Frame, depth), done: make(chan struct{}),
	}
	go func() {
		defer close(r.done)
		defer cancel()
		for range depth {
			r.blank <- &Frame{Picture: image.NewRGBA(image.Rectangle{Max: size}), Sound: make([]float32, 2*sampleRate/format.rate())}
		}
		r.err = r.encode(ctx, out, format, size)
		if r.err == nil {
			r.where, r.err = out.Keep()
		}
		if r.err != nil {
			r.err = plainly(r.err)
			out.Discard()
		}
	}()
	return r, nil
}

// queueDepth allows a frame to be drawn, one to wait and one to be written, and
// more where they can be packed on spare cores.
func queueDepth(format Format, size image.Point) int {
	const least, budget = 3, 256 << 20 // frames; bytes
	if packers[format] == nil {
		return least
	}
	return max(least, min(runtime.GOMAXPROCS(0)+1, budget/(4*size.X*size.Y)))
}

func (r *Recorder) encode(ctx context.Context, out Output, format Format, size image.Point) (err error) {
	defer func() {
		if ctx.Err() != nil { // any other error is only its effect
			err = ctx.Err()
		}
	}()
	e, err := format.open(ctx, out, size)
	if err != nil {
		return err
	}
	if err := r.feed(ctx, e); err != nil {
		e.abandon()
		return err
	}
	return e.finish()
}

// feed writes frames until there are no more to come.
func (r *Recorder) feed(ctx context.Context, e encoder) error {
	for written := 0; ; written++ {
		select {
		case <-ctx.Done():
			return ctx.Err()
		case f, more := <-r.filled:
			if !more && written == 0 {
				return errors.New("the video has no frames")
			} else if !more {
				return nil
			}
			f.packing.Wait()
			if f.packErr != nil {
				return f.packErr
			}
			if err := e.write(f); err != nil {
				return err
			}
			r.blank <- f
		}
	}
}

// Blank yields frames to fill, as fast as the encoder is done with them. It is
// never closed, so wait on Done as well.
func (r *Recorder) Blank() <-chan *Frame { return r.blank }

// Add queues the next frame, which must have come from Blank. It never waits.
func (r *Recorder) Add(f *Frame) {
	if r.pack != nil {
		f.packing.Go(func() {
			f.packed.Reset()
			f.packErr = r.pack(&f.packed, f.Picture)
		})
	}
	r.filled <- f
}

// Finish says that there are no more frames.
func (r *Recorder) Finish() { close(r.filled) }

// Cancel gives the video up, unless it has already been kept.
func (r *Recorder) Cancel() { r.cancel() }

// Done is closed once the video has been kept, or all trace of it removed.
func (r *Recorder) Done() <-chan struct{} { return r.done }

// Result waits for Done and says where the video went. After Cancel the error
// is [context.Canceled].
func (r *Recorder) Result() (where string, err error) {
	<-r.done
	return r.where, r.err
}
