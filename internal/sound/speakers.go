package sound

import (
	"errors"
	"io"
	"runtime"

	"github.com/ebitengine/oto/v3"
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
		BufferSize: deviceBuffer(runtime.GOOS), ApplicationName: "Throne",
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
	grower := &queueGrower{source: source, frames: queuedFrames}
	if runtime.GOOS == "android" {
		source = grower
	}
	s.player = s.NewPlayer(source)
	grower.queue = s.player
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
