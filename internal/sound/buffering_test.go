package sound

import (
	"io"
	"testing"
	"time"
)

// fakeQueue fills as Oto's player does: a block at a time, whenever it is below its size.
type fakeQueue struct{ size, held int }

func (q *fakeQueue) BufferedSize() int       { return q.held }
func (q *fakeQueue) SetBufferSize(bytes int) { q.size = bytes }

// take has the device take some frames, and returns how many of them were missing.
func (q *fakeQueue) take(source io.Reader, frames int) (missing int) {
	for q.held < q.size {
		n, _ := source.Read(make([]byte, blockFrames*frameBytes))
		q.held += n
	}
	taken := min(q.held, frames*frameBytes)
	q.held -= taken
	return frames - taken/frameBytes
}

type silence struct{}

func (silence) Read(buffer []byte) (int, error) { return len(buffer), nil }

func TestAnOldAndroidIsNotAskedToTakeMoreThanIsQueued(t *testing.T) {
	if atOnce := 3 * int(deviceBuffer("android")*SampleRate/time.Second); atOnce > queuedFrames {
		t.Errorf("it would take %d frames from a queue of %d", atOnce, queuedFrames)
	}
}

func TestTheQueueGrowsToWhatADeviceTakesAtOnce(t *testing.T) {
	for _, atOnce := range []int{576, 1152, 2880, 4608, 5760} {
		q := &fakeQueue{size: queuedFrames * frameBytes}
		source := &queueGrower{source: silence{}, queue: q, frames: queuedFrames}
		for turn := range 50 {
			if missing := q.take(source, atOnce); missing > 0 && turn >= 4 {
				t.Fatalf("taking %d frames at once, turn %d lacked %d", atOnce, turn, missing)
			}
		}
		if source.frames > max(queuedFrames, atOnce+queuedFrames/2) {
			t.Errorf("taking %d frames at once, the queue grew to %d", atOnce, source.frames)
		}
	}
}
