package sound

import (
	"errors"
	"io"
	"runtime"
	"time"

	"github.com/ebitengine/oto/v3"
)

const (
	deviceBuffer = 40 * time.Millisecond
	// queuedFrames must cover the most that a device takes at once, or it gets gaps.
	queuedFrames = 2048
)

// speakers is the system's sound device. It uses Oto directly because
// Ebitengine's audio package ends the game on any device error.
type speakers struct {
	*oto.Context
	player *oto.Player
}

// openSpeakers blocks until the device is ready, which in a browser is not
// before the first click, touch or key.
func openSpeakers() (device, error) {
	silenceDriver()
	options := &oto.NewContextOptions{
		SampleRate: SampleRate, ChannelCount: 2, Format: oto.FormatFloat32LE,
		BufferSize: deviceBuffer, ApplicationName: "Throne",
	}
	if runtime.GOOS == "js" {
		// A page without AudioWorklet needs a power of two, as Oto's own 2048 frames is.
		options.BufferSize = 0
	}
	context, ready, err := oto.NewContext(options)
	if err != nil {
		return nil, err
	}
	<-ready
	if err := context.Err(); err != nil {
		return nil, err
	}
	return &speakers{Context: context}, nil
}

func (s *speakers) Start(source io.Reader) {
	s.player = s.NewPlayer(source)
	s.player.SetBufferSize(queuedFrames * frameBytes)
	s.player.Play()
}

func (s *speakers) Err() error { return errors.Join(s.Context.Err(), s.player.Err()) }

// Close does what it can: an Oto context lasts as long as the process.
func (s *speakers) Close() {
	if s.player != nil {
		s.player.PauseAndStopReading()
	}
	_ = s.Suspend() // it fails only on a device that is already silent
}
