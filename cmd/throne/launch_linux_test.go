package main

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"syscall"
	"testing"
	"time"

	"github.com/jezek/xgb"
	"github.com/jezek/xgb/xproto"
)

// BenchmarkLaunch reports the time and the CPU time until the middle of the screen is
// no longer black, and the peak memory some seconds later.
func BenchmarkLaunch(b *testing.B) {
	besideAnEmptyWindow(b, []string{"splash", "arena"}, func(program *exec.Cmd, wait time.Duration) map[string]float64 {
		cpu := cpuTime(program.Process.Pid)
		time.Sleep(4 * time.Second)
		stop(program)
		peakBytes := program.ProcessState.SysUsage().(*syscall.Rusage).Maxrss << 10
		return map[string]float64{"ms": float64(wait.Milliseconds()), "cpu-ms": float64(cpu.Milliseconds()), "MB": float64(peakBytes) / 1e6}
	})
}

// BenchmarkRest reports the share of a core that is used once all idle motion has stopped.
func BenchmarkRest(b *testing.B) {
	const settling, watching = 10 * time.Second, 5 * time.Second
	besideAnEmptyWindow(b, []string{"splash", "phalanx"}, func(program *exec.Cmd, _ time.Duration) map[string]float64 {
		time.Sleep(settling)
		before := cpuTime(program.Process.Pid)
		time.Sleep(watching)
		return map[string]float64{"%cpu": 100 * float64(cpuTime(program.Process.Pid)-before) / float64(watching)}
	})
}

// besideAnEmptyWindow starts each scene and an empty window by turns, on an X display with
// nothing else on it. It calls measure when one can be seen, and reports the medians.
func besideAnEmptyWindow(b *testing.B, scenes []string, measure func(program *exec.Cmd, wait time.Duration) map[string]float64) {
	x, err := xgb.NewConn()
	if err != nil {
		b.Skip("needs an X display:", err)
	}
	defer x.Close()
	if lit(b, x) {
		b.Skip("needs a display with nothing on it, such as xvfb-run's")
	}
	dir := b.TempDir()
	if out, err := exec.Command("go", "build", "-trimpath", "-o", dir, ".", "./testdata/empty").CombinedOutput(); err != nil {
		b.Fatalf("%v\n%s", err, out)
	}
	for _, scene := range scenes {
		b.Run(scene, func(b *testing.B) {
			figures := map[string][]float64{}
			for b.Loop() {
				for _, name := range []string{"empty", "throne"} {
					program := exec.Command(filepath.Join(dir, name), "--size", "1280x720", "--scene", scene, "--data-dir", b.TempDir())
					for unit, value := range measure(program, launch(b, x, program)) {
						figures[name+"-"+unit] = append(figures[name+"-"+unit], value)
					}
					stop(program)
				}
			}
			for unit, values := range figures {
				slices.Sort(values)
				b.ReportMetric(values[len(values)/2], unit)
			}
			b.ReportMetric(0, "ns/op")
		})
	}
}

// launch starts a program, and returns how long it took to show something.
func launch(b *testing.B, x *xgb.Conn, program *exec.Cmd) time.Duration {
	await := func(light bool) {
		for began := time.Now(); lit(b, x) != light; time.Sleep(5 * time.Millisecond) {
			if time.Since(began) > time.Minute {
				b.Fatal("the screen never changed")
			}
		}
	}
	await(false)
	program.Stderr = os.Stderr
	began := time.Now()
	if err := program.Start(); err != nil {
		b.Fatal(err)
	}
	b.Cleanup(func() { stop(program) })
	await(true)
	return time.Since(began)
}

// stop does nothing to a program that has been stopped already.
func stop(program *exec.Cmd) {
	_ = program.Process.Kill()
	_ = program.Wait()
}

func cpuTime(pid int) (sum time.Duration) {
	threads, _ := filepath.Glob(fmt.Sprintf("/proc/%d/task/*/schedstat", pid))
	for _, path := range threads {
		var ran time.Duration
		text, _ := os.ReadFile(path)
		_, _ = fmt.Sscan(string(text), &ran)
		sum += ran
	}
	return sum
}

func lit(b *testing.B, x *xgb.Conn) bool {
	const side = 64
	screen := xproto.Setup(x).DefaultScreen(x)
	middle, err := xproto.GetImage(x, xproto.ImageFormatZPixmap, xproto.Drawable(screen.Root),
		int16(screen.WidthInPixels-side)/2, int16(screen.HeightInPixels-side)/2, side, side, 0xffffff).Reply()
	if err != nil {
		b.Fatal(err)
	}
	return slices.Max(middle.Data) > 0
}
