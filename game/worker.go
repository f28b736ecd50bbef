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

// Worker runs jobs away from the frame loop. The zero value is ready to use.
type Worker struct {
	running sync.WaitGroup
	closed  atomic.Bool
}

// Work is a job under way. A nil Work is never done.
type Work struct {
	done, dropped atomic.Bool
	run           func()
}

// Start starts a job. Its result may be read once the Work is done.
func (w *Worker) Start(job Job) *Work {
	work := new(Work)
	work.run = func() {
		defer w.running.Done()
		for !work.dropped.Load() && !w.closed.Load() {
			if job.Step(sliceDuels) {
				work.done.Store(true)
				return
			}
			if runtime.GOOS == "js" {
				time.Sleep(time.Millisecond) // the only thread goes back to the browser only when all goroutines wait
			}
		}
	}
	w.restart(work)
	return work
}

// restart runs the job of work that is not under way, and allocates nothing.
func (w *Worker) restart(work *Work) {
	work.done.Store(false)
	w.running.Add(1)
	go work.run()
}

// Wait blocks until every job has finished or been dropped.
func (w *Worker) Wait() { w.running.Wait() }

// Close abandons every job. It does not wait, which a browser's event could not.
func (w *Worker) Close() { w.closed.Store(true) }

// Done reports whether the job has finished.
func (w *Work) Done() bool { return w != nil && w.done.Load() }

// Pending reports whether there is a job, and it has yet to finish.
func (w *Work) Pending() bool { return w != nil && !w.done.Load() }

// Drop abandons the job.
func (w *Work) Drop() {
	if w != nil {
		w.dropped.Store(true)
	}
}
