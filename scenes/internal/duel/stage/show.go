// Package stage draws a recorded duel. A frame is a function of the fight, a
// [Playhead] and nothing else, so live play, seeking and screenshots are one
// path, at any size. Units are those of the 960×540 stage.
package stage

import (
	"math"
	"sort"

	"throne/scenes/internal/duel/effect"
	"throne/scenes/internal/gfx/geom"
	"throne/scenes/internal/gfx/paint"
	"throne/scenes/internal/kingart"
	"throne/scenes/internal/ui"
	"throne/sim/career"
	"throne/sim/counsel"
	"throne/sim/duel"
)

// Stage is the arena's logical size.
var Stage = geom.R(0, 0, 960, 540)

// Playhead is a moment of a show.
type Playhead struct {
	// Seconds is the fight's own clock up to the last blow. From there on it is
	// real time, because the K.O. is never hurried.
	Seconds float64
	// Speed is how fast the fight is running: 1, 2 or 4. Effects are cut to suit.
	Speed float64
	// Calm is reduced motion: no shake, lunge, zoom, flash, particles or slow motion.
	Calm bool
	// Bare leaves out the hall, for a picture that is to be laid over another.
	Bare bool
}

// hurriedSpeed is the speed from which effects and sounds are thinned out.
const hurriedSpeed = 4

// The K.O., in real seconds after the last blow.
const (
	freezeSeconds = 0.2
	slowSeconds   = 1.2
	slowRate      = 0.2
	verdictAt     = freezeSeconds + slowSeconds + 0.7
	verdictSlide  = 0.55
)

// Show is a bout, prepared for drawing.
type Show struct {
	Bout  career.Bout
	Fight *duel.Fight
	// Highlights is the moments worth seeing again, in order. They are picked
	// again once the fight has been charted.
	Highlights []Highlight
	// Award, if it has a title, stands in the verdict where the TP would.
	Award Award
	// Series is set for a game of a tournament.
	Series Series
	// Tempers is that of each King's relics, in the Gauntlet.
	Tempers [2][duel.SlotCount]duel.Temper

	sides   [2]side
	end     float64 // of the fight, in seconds
	verdict verdict
	chart   chart

	finisher  finisher
	lightCues []lightCue
	art       effect.Art
	// advantage is the note on a hit that the wheel raised.
	advantage  string
	decreeText string
	// unranked hides the Kings' ranks, and rule is the lines of a boss's rule.
	unranked bool
	rule     []string
}

// Award is what comes of a duel that was fought for something other than TP.
type Award struct {
	Title string `json:"title"`
	Note  string `json:"note"`
}

// side is one King's part in the show.
type side struct {
	duel.Side
	king       *duel.King
	effigy     *kingart.Effigy
	facing     float64 // 1 for the King on the left, who faces right
	acts       []act
	callouts   []callout
	losses     []loss
	flourishes []flourish
	// Numbers are merged at the highest speed, so there are two sets.
	numbers, mergedNumbers []number
}

// New prepares the show of a bout.
func New(bout career.Bout) *Show { return newShow(bout, bout.Fight()) }

func newShow(bout career.Bout, f *duel.Fight) *Show {
	s := &Show{Bout: bout, Fight: f, end: seconds(f.Result.Ticks), advantage: "×" + f.Rules.Advantage().String()}
	s.decreeText = f.Rules.DecreeText()
	effigies := kingart.Pair(bout.Sides)
	triggers := f.Triggers()
	for i := range s.sides {
		who := duel.Side(i)
		s.sides[i] = side{
			Side: who, king: &f.Kings[i], effigy: effigies[i], facing: kingart.Facing(who),
			acts: actsOf(f, who, triggers), flourishes: flourishesOf(who, triggers), callouts: calloutsOf(f, who), losses: lossesOf(f, who),
			numbers: numbersOf(f, who, 0), mergedNumbers: numbersOf(f, who, mergeSeconds*hurriedSpeed),
		}
	}
	s.verdict, s.Highlights = verdictOf(bout, f), highlightsOf(f, counsel.Curve{})
	s.finisher = finisherOf(f, &s.sides[f.Result.Winner])
	s.lightCues = lightCuesOf(f.Rules, &s.sides)
	s.gatherArt()
	return s
}

func seconds(t duel.Tick) float64 { return float64(t) / float64(duel.Second) }

func points(m duel.Milli) float64 { return float64(m) / float64(duel.One) }

// Advance returns the playhead after some real seconds.
func (s *Show) Advance(p Playhead, elapsed float64) Playhead {
	fighting := geom.Clamp((s.end-p.Seconds)/p.Speed, 0, elapsed)
	p.Seconds += fighting*p.Speed + elapsed - fighting
	return p
}

// LastBlow returns the playhead's seconds at the end of the fight.
func (s *Show) LastBlow() float64 { return s.end }

// VerdictAt returns the playhead's seconds when the verdict starts to come in.
func (s *Show) VerdictAt() float64 { return s.end + verdictAt }

// Length returns the playhead's seconds from which nothing more changes.
func (s *Show) Length() float64 { return s.VerdictAt() + 1.6 }

// Verdict returns how far the verdict has come in, from 0 to 1.
func (s *Show) Verdict(p Playhead) float64 {
	if p.Calm { // a cut, and no slide
		return math.Ceil(geom.Progress(p.Seconds, s.VerdictAt(), verdictSlide))
	}
	return geom.EaseInOut(geom.Progress(p.Seconds, s.VerdictAt(), verdictSlide))
}

// Tick returns the last tick that has been played at p.
func (s *Show) Tick(p Playhead) duel.Tick {
	return min(duel.Tick(p.Seconds*float64(duel.Second)+1e-6), s.Fight.Result.Ticks)
}

// Clock formats a time in the fight without allocating. The format takes the seconds
// and the tenths: "%d.%d".
func Clock(format string, t duel.Tick) string { return ui.Textf(format, t.Tenths()/10, t.Tenths()%10) }

// frame is a show at one playhead, while it is being drawn.
type frame struct {
	*Show
	c     *paint.Canvas
	speed float64
	calm  bool
	bare  bool
	now   float64 // on the fight's clock, which stops at the last blow
	after float64 // real seconds since the last blow, or less than 0
	// slowed is how far effects have moved on since the last blow.
	slowed float64
	// time drives flames and breathing, at a pace that ignores the speed.
	time     float64
	verdict  float64
	standing [2]duel.Standing
	// filmed is set in a video, and tall in one that is 9:16.
	filmed, tall bool
	// demo is set if it shows a relic alone, and no fight.
	demo  bool
	light lighting
}

func (s *Show) frame(c *paint.Canvas, p Playhead) frame {
	// Rounding drops the error that adding up ticks gathers, so that playing to a
	// moment and seeking to it give the same frame.
	p.Seconds = math.Round(p.Seconds*60_000) / 60_000
	f := frame{
		Show: s, c: c, speed: p.Speed, calm: p.Calm, bare: p.Bare, now: min(p.Seconds, s.end), after: p.Seconds - s.end,
		verdict: s.Verdict(p), standing: s.Fight.At(s.Tick(p)),
	}
	f.slowed = geom.Clamp(f.after-freezeSeconds, 0, slowSeconds)*slowRate + max(0, f.after-freezeSeconds-slowSeconds)
	f.time = f.now/f.speed + f.slowed
	if f.calm {
		f.time, f.slowed = 0, max(0, f.after)
	}
	f.light = f.lighting()
	return f
}

// since returns the real seconds since a time on the fight's clock, less the
// K.O.'s slow motion. It is negative for a time still to come.
func (f *frame) since(at float64) float64 { return (f.now-at)/f.speed + f.slowed }

// motion is since for the Kings' own movements, which quicken with the speed
// but by less, so that a lunge can still be seen at 4×.
func (f *frame) motion(at float64) float64 { return (f.now-at)/f.speed*(0.7+0.3*f.speed) + f.slowed }

// entrance returns how far something has come in, from 0 to 1. When calm, it is
// simply there.
func (f *frame) entrance(age, length float64) float64 {
	if f.calm && age >= 0 {
		return 1
	}
	return geom.Progress(age, 0, length)
}

// hurried reports whether the fight is too fast for the finer effects.
func (f *frame) hurried() bool { return f.speed >= hurriedSpeed }

// lasting returns how long something stays up that would last d at 1×.
func (f *frame) lasting(d float64) float64 { return max(0.55, d/f.speed) }

// passed returns how many of n times, which are in order, have come by now.
func passed(now float64, n int, at func(i int) float64) int {
	return sort.Search(n, func(i int) bool { return at(i) > now+1e-9 })
}

// x mirrors a position on the left half of the stage onto this side's half.
func (k *side) x(left float64) float64 { return Stage.W/2 + k.facing*(left-Stage.W/2) }

func (k *side) at(left, y float64) geom.Vec { return geom.V(k.x(left), y) }

func (k *side) rect(left, y, w, h float64) geom.Rect {
	return geom.Between(k.at(left, y), k.at(left+w, y+h))
}

// outer anchors text at the side's outer edge, so that it runs inwards.
func (k *side) outer(style paint.Style) paint.Style { return style.Anchored((1 - k.facing) / 2) }

func (k *side) inner(style paint.Style) paint.Style { return style.Anchored((1 + k.facing) / 2) }

// Framing is what surrounds the stage.
type Framing uint8

const (
	// Whole has the verdict on the stage, with room below it for the timeline.
	Whole Framing = iota
	// Inset is for a stage too small to read a verdict on. The caller draws it.
	Inset
)

// Draw draws the stage at p. Shake and the K.O. reach a little outside [Stage],
// so clip to it.
func (s *Show) Draw(c *paint.Canvas, p Playhead, framing Framing) {
	f := s.frame(c, p)
	f.draw(framing)
}

func (f *frame) draw(framing Framing) {
	c := f.c
	f.drawScene(framing)
	if f.verdict < 1 {
		saved := c.Save()
		c.Fade(1 - geom.Progress(f.verdict, 0, 0.5))
		f.drawHUD()
		f.drawDeck()
		f.drawDecreeBanner()
		f.drawRule()
		for i := range f.sides {
			f.drawTags(&f.sides[i], tagPlace{})
			f.drawCallout(&f.sides[i])
			f.drawNumbers(&f.sides[i])
		}
		c.Restore(saved)
	}
	f.drawKnockout(framing)
}
