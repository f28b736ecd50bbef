package measure

import (
	"image"
	"slices"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"throne/game"
)

// Timings is the cost of one frame.
type Timings struct {
	// Frame and Blank are the process's CPU time for a frame of the subject and
	// for a frame of an empty window. With software rendering they include it.
	Frame, Blank time.Duration
	// Game is the time spent in the subject's own Update and Draw.
	Game time.Duration
}

// The two kinds of frame alternate in blocks, so that a noisy machine disturbs
// both alike. Each block starts with frames that are not counted, while the
// other kind drains from the pipeline.
const (
	rounds       = 13
	blockFrames  = 16
	settleFrames = 3
)

// Bench plays s from some seconds in, one tick to a frame and as fast as it will
// go, and returns the median of each timing. With repaint, each frame is drawn in
// full, as in a scroll or a fade.
func Bench(s Subject, size image.Point, from float64, repaint bool) (Timings, error) {
	b := &bench{subject: s, size: size, repaint: repaint}
	s.Resize(game.Viewport{Width: size.X, Height: size.Y, Density: 1})
	s.Play(from)
	ebiten.SetVsyncEnabled(false)
	ebiten.SetTPS(ebiten.SyncWithFPS)
	if err := (game.Window{Size: size}).Run(b); err != nil {
		return Timings{}, err
	}
	return Timings{Frame: median(b.blocks[0]), Blank: median(b.blocks[1]), Game: median(b.own)}, nil
}

type bench struct {
	subject Subject
	size    image.Point
	repaint bool
	warm    bool // the subject's art is ready
	frame   int

	blockStart time.Duration
	blocks     [2][]time.Duration // per frame: the subject's, then the blank ones
	updating   time.Duration
	own        []time.Duration
}

func (b *bench) blank() bool { return b.frame/blockFrames%2 == 1 }

func (b *bench) Update() error {
	if b.warm {
		if b.frame%blockFrames == blockFrames-1 {
			kind := &b.blocks[b.frame/blockFrames%2]
			*kind = append(*kind, (cpuTime()-b.blockStart)/(blockFrames-1-settleFrames))
		}
		b.frame++
		if b.frame%blockFrames == settleFrames {
			b.blockStart = cpuTime()
		}
	}
	if b.frame == 2*rounds*blockFrames {
		return ebiten.Termination
	}
	if b.warm && !b.blank() {
		start := time.Now()
		b.subject.Play(game.Tick)
		b.updating = time.Since(start)
	}
	return nil
}

func (b *bench) Draw(screen *ebiten.Image) {
	if b.blank() || b.repaint {
		b.subject.Repaint()
	}
	if b.blank() {
		screen.Clear() // as the engine does for a game that draws nothing
		return
	}
	start := time.Now()
	b.subject.Draw(screen)
	if b.warm {
		b.own = append(b.own, b.updating+time.Since(start))
	}
	b.warm = b.warm || b.subject.Complete()
}

func (b *bench) Layout(int, int) (int, int) { return b.size.X, b.size.Y }

func median(samples []time.Duration) time.Duration {
	if len(samples) == 0 { // the window was closed early
		return 0
	}
	slices.Sort(samples)
	return samples[len(samples)/2]
}
