package film

import (
	"fmt"
	"image"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"throne/internal/testkit/videotest"
	"throne/internal/video"
	"throne/scenes/internal/enginetest"
	"throne/sim/career"
	"throne/sim/dice"
	"throne/sim/duel"
)

// BenchmarkExport times a 4× duel as an MP4, beside its two halves: drawing the
// frames for an ffmpeg that throws them away, and ffmpeg encoding them from a file.
func BenchmarkExport(b *testing.B) {
	ffmpeg := videotest.Need(b, "ffmpeg")
	film := Film{Parts: []Part{Duel{Bout: brawl()}}, Size: image.Pt(1280, 720), Speed: 4}
	frames := 60 * film.Seconds()
	report := func(b *testing.B) { b.ReportMetric(frames*float64(b.N)/b.Elapsed().Seconds(), "frames/s") }
	const leaveAFile = `; for last; do :; done; echo >"${last#file:}"`

	b.Run("whole", func(b *testing.B) {
		for b.Loop() {
			export(b, film, video.MP4)
		}
		report(b)
	})
	b.Run("drawing", func(b *testing.B) {
		videotest.StandIn(b, "libx264 aac", "cat >/dev/null"+leaveAFile)
		for b.Loop() {
			export(b, film, video.MP4)
		}
		report(b)
	})
	b.Run("ffmpeg", func(b *testing.B) {
		dir := b.TempDir()
		videotest.StandIn(b, "libx264 aac", fmt.Sprintf(`printf '%%s\n' "$@" >'%[1]s/args'; cat >'%[1]s/frames'`, dir)+leaveAFile)
		export(b, film, video.MP4)
		lines, _ := os.ReadFile(filepath.Join(dir, "args"))
		args := strings.Split(strings.TrimSpace(string(lines)), "\n")
		args[len(args)-1] = filepath.Join(dir, "alone.mp4")
		for b.Loop() {
			frames, _ := os.Open(filepath.Join(dir, "frames"))
			cmd := exec.Command(ffmpeg, args...)
			cmd.Stdin = frames
			if out, err := cmd.CombinedOutput(); err != nil {
				b.Fatalf("%v: %s", err, out)
			}
			frames.Close()
		}
		report(b)
	})
}

// BenchmarkStep gives how long the window is held up, under a budget of 8 ms.
func BenchmarkStep(b *testing.B) {
	var steps []time.Duration
	for b.Loop() {
		job, _ := start(b, Film{Parts: []Part{Duel{Bout: brawl()}}, Size: image.Pt(640, 360), Speed: 4}, video.MOV)
		for done := false; !done; time.Sleep(8 * time.Millisecond) {
			began := time.Now()
			done = job.Step(8 * time.Millisecond)
			steps = append(steps, time.Since(began))
		}
	}
	slices.Sort(steps)
	b.ReportMetric(steps[len(steps)/2].Seconds()*1000, "median-ms")
	b.ReportMetric(steps[len(steps)-1].Seconds()*1000, "worst-ms")
}

// BenchmarkMemory gives the most live heap in films of few and of many bouts. Run it
// alone, or it counts what the engine has kept from the others.
func BenchmarkMemory(b *testing.B) {
	for _, bouts := range []int{2, 16} {
		film := Film{Size: wide, Speed: 4, Highlights: true}
		for seed := range dice.Seed(bouts) {
			sides := brawl().Sides
			sides[duel.A].King.Name = fmt.Sprint("King ", seed)
			film.Parts = append(film.Parts, Duel{Bout: career.Spar(sides, seed)})
		}
		b.Run(fmt.Sprint(bouts, "-bouts"), func(b *testing.B) {
			var peak uint64
			for b.Loop() {
				for job, _ := start(b, film, video.GIF); !job.Step(200 * time.Millisecond); {
					var heap runtime.MemStats
					runtime.GC()
					runtime.ReadMemStats(&heap)
					peak = max(peak, heap.HeapAlloc)
				}
			}
			b.ReportMetric(float64(peak)/1e6, "peak-MB")
		})
	}
}

// slowFile takes its time over each frame, without using a core.
type slowFile struct {
	*video.File
	video.Stream
	wait time.Duration
}

func (s slowFile) Create(name string) (_ video.Stream, err error) {
	s.Stream, err = s.File.Create(name)
	return s, err
}

func (s slowFile) Write(p []byte) (int, error) {
	if len(p) > 1000 { // less is a header
		time.Sleep(s.wait)
	}
	return s.Stream.Write(p)
}

// BenchmarkOverlap shows that drawing goes on while a frame is being written, even
// with no core to spare: a wait shorter than a frame's drawing adds little to it.
func BenchmarkOverlap(b *testing.B) {
	enginetest.NeedDisplay(b)
	film := Film{Parts: []Part{Duel{Bout: brawl()}}, Size: image.Pt(320, 180), Speed: 4}
	for _, wait := range []time.Duration{0, 15 * time.Millisecond} {
		b.Run(fmt.Sprint("wait-", wait), func(b *testing.B) {
			for b.Loop() {
				job, err := Start(film, video.MOV, slowFile{File: &video.File{Path: filepath.Join(b.TempDir(), "a.mov")}, wait: wait})
				for done := err != nil; !done; {
					done = job.Step(time.Second)
				}
				if err == nil {
					_, err = job.Result()
				}
				if err != nil {
					b.Fatal(err)
				}
			}
			b.ReportMetric(b.Elapsed().Seconds()*1000/float64(b.N)/(60*film.Seconds()), "ms/frame")
		})
	}
}
