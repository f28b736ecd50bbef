package game

import (
	"runtime"
	"sync"
	"sync/atomic"
	"time"
)

// Job is a long calculation that can be done a few duels at a time.
type Job interface {
	Step(duels int) (done bool)
}

// sliceDuels takes well under a frame even for the longest duels.
const sliceDuels = 50

// Thinker runs jobs away from the frame loop. The zero value is ready to use.
type Thinker struct{ running sync.WaitGroup }

// Thought is a job under way. A nil Thought is never done.
type Thought struct {
	done, dropped atomic.Bool
	run           func()
}

// Think starts a job. Its result may be read once the Thought is done.
func (t *Thinker) Think(job Job) *Thought {
	thought := new(Thought)
	thought.run = func() {
		defer t.running.Done()
		for !thought.dropped.Load() {
			if job.Step(sliceDuels) {
				thought.done.Store(true)
				return
			}
			if runtime.GOOS == "js" {
				time.Sleep(time.Millisecond) // the only thread goes back to the browser only when all goroutines wait
			}
		}
	}
	t.rethink(thought)
	return thought
}

// rethink runs the job of a thought that is not under way, and allocates nothing.
func (t *Thinker) rethink(thought *Thought) {
	thought.done.Store(false)
	t.running.Add(1)
	go thought.run()
}

// Wait blocks until every job has finished or been dropped.
func (t *Thinker) Wait() { t.running.Wait() }

// Done reports whether the job has finished.
func (t *Thought) Done() bool { return t != nil && t.done.Load() }

// Pending reports whether there is a job, and it has yet to finish.
func (t *Thought) Pending() bool { return t != nil && !t.done.Load() }

// Drop abandons the job.
func (t *Thought) Drop() {
	if t != nil {
		t.dropped.Store(true)
	}
}
