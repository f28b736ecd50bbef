package replay

import (
	"cmp"
	"slices"

	"throne/internal/sound"
	"throne/scenes/internal/duel/stage"
	"throne/scenes/internal/gfx/geom"
	"throne/sim/duel"
)

// Rates is the speeds that the theatre plays at.
var Rates = [...]float64{0.25, 0.5, 1, 2, 4}

var rateNames = [len(Rates)]string{"¼×", "½×", "1×", "2×", "4×"}

const (
	fullSpeed = 2 // among the Rates
	// runUp is how much is shown before a highlight, in real seconds.
	runUp = 1.5
	// aftermath is how far past an action a step stops, so that its blow is seen to land.
	aftermath = 0.12
	// encore is how long the verdict stays up before a loop starts again.
	encore = 2.5
)

// player is where in a show the theatre is, and how it is moving.
type player struct {
	show    *stage.Show
	seconds float64
	rate    int // among the Rates
	// held is set while the handle is being dragged.
	paused, held, looping, calm bool
}

func newPlayer(s *stage.Show, speed float64, usual int) player {
	return player{show: s, rate: slices.Index(Rates[:], cmp.Or(speed, float64(usual)))}
}

func (p *player) end() float64 {
	if p.looping {
		return p.show.Length() + encore
	}
	return p.show.Length()
}

func (p *player) playing() bool { return !p.paused && !p.held && (p.looping || p.seconds < p.end()) }

// after returns the playhead some real seconds on. Below full speed everything
// slows together, effects and all.
func (p *player) after(elapsed float64) stage.Playhead {
	rate := Rates[p.rate]
	if !p.playing() {
		elapsed = 0
	}
	return p.show.Advance(stage.Playhead{Seconds: p.seconds, Speed: max(1, rate), Calm: p.calm}, elapsed*min(1, rate))
}

func (p *player) play(elapsed float64, speakers *sound.Player) {
	before, now := p.after(0), p.after(elapsed)
	p.show.Sounds(before, now, speakers.PlayAt)
	if p.seconds = now.Seconds; p.looping && p.seconds >= p.end() {
		p.seconds = 0
	}
	music := sound.NoMusic
	if p.playing() && p.seconds < p.show.LastBlow() {
		music = sound.ArenaMusic
	}
	speakers.SetMusic(music)
}

func (p *player) seek(seconds float64) { p.seconds = geom.Clamp(seconds, 0, p.show.Length()) }

func (p *player) restart() { p.seconds, p.paused = 0, false }

func (p *player) toggle() {
	if !p.looping && p.seconds >= p.end() {
		p.restart()
	} else {
		p.paused = !p.paused
	}
}

func (p *player) hasten(by int) { p.rate = min(max(p.rate+by, 0), len(Rates)-1) }

// goTo pauses on what happened on a tick.
func (p *player) goTo(t duel.Tick) {
	p.seconds, p.paused = stopAfter(t), true
}

func stopAfter(t duel.Tick) float64 { return float64(t)/float64(duel.Second) + aftermath }

// step pauses on the next action, or the last.
func (p *player) step(way float64) {
	stops := []float64{0}
	for _, e := range p.show.Fight.Events {
		if e.Kind == duel.Acted || e.Kind == duel.Fell {
			stops = append(stops, stopAfter(e.Tick))
		}
	}
	p.moveAmong(append(stops, p.show.Length()), way, 0)
	p.paused = true
}

// jump plays from just before the next highlight, or the last.
func (p *player) jump(way float64) {
	stops := []float64{0}
	for i := range p.show.Highlights {
		stops = append(stops, p.approach(i))
	}
	// Going back passes over a highlight that has only just begun, as music players do.
	p.moveAmong(append(stops, p.show.VerdictAt()), way, Rates[p.rate])
	p.paused = false
}

// approach returns where the run-up to the ith highlight starts.
func (p *player) approach(i int) float64 {
	return max(0, p.show.Highlights[i].Seconds-runUp*min(Rates[p.rate], 2))
}

func (p *player) moveAmong(stops []float64, way, grace float64) {
	const hair = 1e-6
	if way < 0 {
		i, _ := slices.BinarySearch(stops, p.seconds-grace-hair)
		p.seconds = stops[max(0, i-1)]
	} else if i, _ := slices.BinarySearch(stops, p.seconds+hair); i < len(stops) {
		p.seconds = stops[i]
	}
}
