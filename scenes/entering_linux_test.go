package scenes_test

import (
	"runtime"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
	"golang.org/x/sys/unix"

	"throne/game"
	"throne/internal/input"
	"throne/scenes"
	"throne/scenes/internal/enginetest"
)

// threadTime leaves out whatever runs beside the frame loop, such as saves and bots.
func threadTime() time.Duration {
	var now unix.Timespec
	_ = unix.ClockGettime(unix.CLOCK_THREAD_CPUTIME_ID, &now) // every Linux has this clock
	return time.Duration(now.Nano())
}

// BenchmarkEntering opens each scene from the title and plays it for a second. It reports
// the CPU time of making the screen, which includes playing any sample game, of the longest
// frame in the dark of the transition, and of the longest that can be seen.
func BenchmarkEntering(b *testing.B) {
	enginetest.NeedDisplay(b)
	scenes.ReadAhead()
	screen := ebiten.NewImage(1280, 720)
	defer screen.Deallocate()
	for _, e := range scenes.Catalogue()[1:] {
		b.Run(e.Name, func(b *testing.B) {
			runtime.LockOSThread()
			defer runtime.UnlockOSThread()
			var opening, dark, seen time.Duration
			var darkFrames int
			for b.Loop() {
				host, _ := scenes.SampleHost(e, scenes.SampleSeed) // it is in memory
				w := scenes.NewApp(host, scenes.SampleSeed)
				w.Resize(game.Viewport{Width: 1280, Height: 720, Density: 1})
				w.Reset()
				for !w.Complete() {
					w.Draw(screen)
					enginetest.EndFrame()
				}
				w.Stack.Reveal()
				began := threadTime()
				w.Push(e.Open(w))
				opening = max(opening, threadTime()-began)
				for title, shown := w.Top(), 0; shown < ebiten.DefaultTPS; {
					began := threadTime()
					w.Step(input.State{})
					hidden := w.Top() != title && shown == 0 && !w.Complete()
					w.Draw(screen)
					took := threadTime() - began
					if hidden {
						dark, darkFrames = max(dark, took), darkFrames+1
						time.Sleep(time.Second / ebiten.DefaultTPS)
					} else {
						seen = max(seen, took)
						if w.Top() != title {
							shown++
						}
					}
					enginetest.EndFrame()
				}
				w.Close()
				w.Canvas.Release()
			}
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(float64(darkFrames)/float64(b.N), "dark-frames")
			b.ReportMetric(opening.Seconds()*1000, "open-ms")
			b.ReportMetric(dark.Seconds()*1000, "dark-ms")
			b.ReportMetric(seen.Seconds()*1000, "seen-ms")
		})
	}
}
