package sound

import (
	"io"
	"time"
)

const (
	// queuedFrames must cover the most that a device takes at once, or it gets gaps.
	queuedFrames = 2048
	// mostQueuedFrames is 170 ms, past which a blow would be heard well after it is seen.
	mostQueuedFrames = 4 * queuedFrames
)

// deviceBuffer returns how much a system's device is asked to buffer, or 0 for its own choice.
func deviceBuffer(system string) time.Duration {
	switch system {
	case "android": // up to Android 10, Oto takes three times what is asked for at once
		return 0
	case "darwin", "ios": // Oto splits it in four, and some devices need each part at its own size
		return 0
	case "js": // a page without AudioWorklet needs a power of two, as Oto's own 2048 frames is
		return 0
	default:
		return 40 * time.Millisecond
	}
}

// queue is the sound that waits between the mixer and the device.
type queue interface {
	BufferedSize() int
	SetBufferSize(bytes int)
}

// queueGrower lengthens a queue each time that the device empties it. An Android device
// takes as much at once as it likes, and does not say how much.
type queueGrower struct {
	source io.Reader
	queue  queue
	frames int
	primed bool
}

func (g *queueGrower) Read(buffer []byte) (int, error) {
	if g.primed && g.frames < mostQueuedFrames && g.queue.BufferedSize() == 0 {
		g.frames += queuedFrames / 2
		g.queue.SetBufferSize(g.frames * frameBytes)
	}
	g.primed = true
	return g.source.Read(buffer)
}
