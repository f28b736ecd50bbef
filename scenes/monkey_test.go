package scenes_test

import (
	"flag"
	"fmt"
	"log/slog"
	"maps"
	"runtime"
	"runtime/debug"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"throne/internal/testkit/servertest"
	"throne/scenes"
	"throne/scenes/internal/drive"
	"throne/scenes/internal/enginetest"
	"throne/server"
	"throne/sim/dice"
)

var (
	monkeyTicks = flag.Int("monkey.ticks", 20_000, "how many ticks the monkey plays in all")
	monkeySeed  = flag.Uint64("monkey.seed", 1, "the seed of the monkey's input")
)

// longestVisit is the most ticks that a monkey spends from one opening of a scene.
const longestVisit = 6000

// TestMonkey spends four fifths of its ticks on visits that start from each scene, a
// tenth on one long sitting, and a tenth online. The same flags and a subtest's
// name play it again, though a server, a hurried save or a late graph can change its course.
func TestMonkey(t *testing.T) {
	enginetest.NeedDisplay(t)
	t.Setenv("PATH", "") // or the studio would start ffmpeg at each visit
	z := &zoo{screen: drive.NewScreen(t), seen: map[string]int{}}
	each := *monkeyTicks * 8 / 10 / len(scenes.Catalogue())
	rounds := each/longestVisit + 1
	var first footprint
	for round := range rounds {
		for _, e := range scenes.Catalogue() {
			z.run(t, fmt.Sprintf("%s-%d", e.Name, round), func(t *testing.T, seed dice.Seed) {
				m := z.release(t, seed, e)
				m.play(each/rounds + 1)
				m.inspect()
			})
		}
		now := measureFootprint()
		if round == 0 {
			first = now
		} else {
			now.checkAgainst(t, first)
		}
	}
	z.run(t, "sitting", z.sitting)
	z.run(t, "online", z.online)
	t.Logf("%d ticks, %d frames, %d kills, %d replays verified", z.ticks, z.frames, z.kills, z.replays)
	t.Logf("%d double taps, %d uncommitted texts", z.doubleTaps, z.scribbles)
	for _, kind := range slices.Sorted(maps.Keys(z.seen)) {
		t.Logf("%7d ticks on %s", z.seen[kind], kind)
	}
}

// run turns a panic into a failure, so that one run finds every fault.
func (z *zoo) run(t *testing.T, name string, test func(*testing.T, dice.Seed)) {
	seed := dice.Seed(*monkeySeed)
	for _, letter := range name {
		seed = seed.Split(uint64(letter))
	}
	t.Run(name, func(t *testing.T) {
		defer func() {
			if cause := recover(); cause != nil {
				t.Errorf("panic: %v\n%s", cause, debug.Stack())
			}
		}()
		test(t, seed)
	})
}

// sitting is never killed, so whatever the game fails to let go of adds up.
func (z *zoo) sitting(t *testing.T, seed dice.Seed) {
	const quarters = 4
	m := z.release(t, seed, scenes.Catalogue()[0])
	m.immortal = true
	var first footprint
	for quarter := range quarters {
		for left := *monkeyTicks / 10 / quarters; left > 0; left -= longestVisit {
			m.play(min(left, longestVisit))
			m.inspect()
		}
		now := measureFootprint()
		if quarter == 0 {
			first = now
		} else {
			now.checkAgainst(t, first)
		}
	}
}

// online sets two monkeys on one server. They share a clipboard, and so invitations and link codes.
func (z *zoo) online(t *testing.T, seed dice.Seed) {
	const turn = 100
	var clock servertest.Clock
	s := drive.StartServer(t, server.Config{Now: clock.Now, Dice: servertest.Dice(seed), Log: slog.New(slog.DiscardHandler)})
	pair := []*monkey{z.release(t, seed.Split(0), scenes.Catalogue()[0]), z.release(t, seed.Split(1), scenes.Catalogue()[0])}
	for n := range *monkeyTicks / 10 / turn {
		if n%20 == 0 { // left to themselves, the two would seldom be in the queue together
			ranked := n%40 == 0
			for _, m := range pair {
				m.inspect()
				m.enter(s.URL, ranked)
			}
			for ticks := 0; ranked && ticks < 100; ticks++ {
				pair[ticks%2].idle(2)
				time.Sleep(5 * time.Millisecond)
			}
		}
		m := pair[n%2]
		m.Device.Clipboard = pair[1-n%2].Device.Clipboard
		m.play(turn)
		clock.Advance(time.Duration(m.IntN(4000)) * time.Millisecond)
	}
	for _, m := range pair {
		m.inspect()
	}
	if count, damaged, err := s.VerifyLedgers(t.Context()); err != nil || len(damaged) > 0 {
		t.Errorf("of the server's %d matches, these do not verify: %v, %v", count, damaged, err)
	} else {
		t.Logf("%d matches on the server", count)
	}
}

// footprint is what the process holds on to.
type footprint struct{ heapMB, texturesMB, goroutines int }

func measureFootprint() footprint {
	for range 3 { // an image is freed in the frame after it is collected, and a profile lags by a collection
		runtime.GC()
		enginetest.EndFrame()
	}
	var engine ebiten.DebugInfo
	ebiten.ReadDebugInfo(&engine)
	return footprint{int(liveHeap() >> 20), int(engine.TotalGPUImageMemoryUsageInBytes >> 20), runtime.NumGoroutine()}
}

// liveHeap estimates the heap without the engine's command queues. Those keep the
// size of their largest frame, which here is ten of the game's, and would hide a leak.
func liveHeap() (bytes int64) {
	n, _ := runtime.MemProfile(nil, false)
	records := make([]runtime.MemProfileRecord, n+100)
	n, _ = runtime.MemProfile(records, false)
	queued := func(pc uintptr) bool { return strings.Contains(runtime.FuncForPC(pc).Name(), "/graphicscommand.") }
	for _, r := range records[:n] {
		if !slices.ContainsFunc(r.Stack(), queued) {
			// A small object is sampled once in MemProfileRate bytes.
			bytes += max(r.InUseBytes(), r.InUseObjects()*int64(runtime.MemProfileRate))
		}
	}
	return bytes
}

// checkAgainst allows for caches that fill and empty, and for two pages of the engine's atlas.
func (f footprint) checkAgainst(t *testing.T, first footprint) {
	t.Helper()
	t.Logf("holding %+v, from %+v", f, first)
	if f.heapMB > first.heapMB+64 || f.texturesMB > first.texturesMB+128 || f.goroutines > first.goroutines+16 {
		t.Error("memory is growing")
	}
}
