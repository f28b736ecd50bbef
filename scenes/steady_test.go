package scenes_test

import (
	"runtime"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"throne/game"
	"throne/internal/input"
	"throne/scenes"
	"throne/scenes/internal/drive"
	"throne/scenes/internal/enginetest"
)

// ownAllocations returns, by function, how many allocations our own code has made.
// The profile must be recording every one.
func ownAllocations() map[string]int64 {
	runtime.GC()
	runtime.GC() // the profile lags by a cycle
	n, _ := runtime.MemProfile(nil, true)
	records := make([]runtime.MemProfileRecord, n+1000)
	n, _ = runtime.MemProfile(records, true)
	counts := map[string]int64{}
	for _, r := range records[:n] {
		var own string
		for frames, more := runtime.CallersFrames(r.Stack()), true; more; {
			var f runtime.Frame
			f, more = frames.Next()
			switch {
			case own == "" && strings.Contains(f.Function, "hajimehoshi/ebiten"):
				more = false
			case own == "" && strings.HasPrefix(f.Function, "throne/"):
				own = f.Function
			case strings.HasSuffix(f.Function, ".steadyFrame"):
				counts[own] += r.AllocObjects
			}
		}
	}
	return counts
}

// BenchmarkSteadyFrame counts the allocations of our own code in a frame of each scene
// at its telling moment. With -v it names the functions.
func BenchmarkSteadyFrame(b *testing.B) {
	enginetest.NeedDisplay(b)
	screen := ebiten.NewImage(drive.Desktop.Width, drive.Desktop.Height)
	defer screen.Deallocate()
	defer func(rate int) { runtime.MemProfileRate = rate }(runtime.MemProfileRate)
	for _, name := range scenes.Names() {
		b.Run(name, func(b *testing.B) {
			runtime.MemProfileRate = 0
			s, _ := scenes.NewSample(name, scenes.SampleSeed) // it is in the catalogue
			s.Resize(drive.Desktop)
			s.Play(s.Telling)
			for !s.Top().Draw(screen, game.Frame{}) {
				runtime.Gosched()
			}
			steadyFrame(s, screen)
			before, total := ownAllocations(), int64(0)
			runtime.MemProfileRate = 1
			for b.Loop() {
				steadyFrame(s, screen)
			}
			for function, after := range ownAllocations() {
				if made := after - before[function]; made > 0 && testing.Verbose() {
					b.Logf("%s: %d", function, made)
				}
				total += after - before[function]
			}
			b.ReportMetric(0, "ns/op") // recording every allocation makes it meaningless
			b.ReportMetric(float64(total)/float64(b.N), "own-allocs/frame")
			screen.At(0, 0) // so that drawing does not pile up
		})
	}
}

func steadyFrame(s scenes.Sample, screen *ebiten.Image) {
	s.Step(input.State{})
	s.Top().Draw(screen, game.Frame{})
}
