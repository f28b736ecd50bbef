package stage

import (
	"throne/scenes/internal/gfx/geom"
	"throne/scenes/internal/gfx/paint"
)

// Uncovered is the part of [Tall] that video apps leave bare. Their own words and
// buttons take the top 15%, the bottom quarter and the right 12%.
var Uncovered = geom.R(0, 0.15*Tall.H, 0.88*Tall.W, 0.6*Tall.H)

// tallLayout is where things go in a tall picture. Places are heights in [Tall].
type tallLayout struct {
	// margin is kept clear at each side.
	margin                       float64
	vitals, clock, score, banner float64
	clockScale                   float64
	chips, chipScale             float64
	mostChips                    int
	callouts, calloutScale       float64
	// ruleScale keeps a boss's rule above the Kings' faces.
	ruleScale float64
	// numbers moves those of the left King, and the others to match.
	numbers     geom.Vec
	numberScale float64
	tags        tagPlace
	// drop lowers the hall and the Kings, and verdictDrop does so under the verdict's card.
	drop, verdictDrop float64
}

var (
	phoneLayout = tallLayout{
		margin: 14, vitals: 74, clock: 160, clockScale: 1.1, score: 244, banner: 270,
		chips: 216, chipScale: 1.25, mostChips: 3, callouts: 690, calloutScale: 1.3, numbers: geom.V(0, 20), numberScale: 1.25,
		ruleScale: 1.3, tags: tagPlace{lift: 24},
	}
	// filmLayout keeps all that tells the fight within [Uncovered].
	filmLayout = tallLayout{
		margin: 66, vitals: 168, clock: 240, clockScale: 0.94, score: 314, banner: 336,
		chips: 298, chipScale: 1, mostChips: 2, callouts: 610, calloutScale: 1.1, numbers: geom.V(34, 120), numberScale: 1,
		ruleScale: 0.85, tags: tagPlace{lift: 88, inward: true}, drop: 10, verdictDrop: 36,
	}
)

// DrawTall fills [Tall] with the fight and its K.O., for an upright phone.
func (s *Show) DrawTall(c *paint.Canvas, p Playhead) {
	f := s.frame(c, p)
	f.drawTall(&phoneLayout)
	f.drawTallKO(geom.V(Tall.W/2, 296), 1.3)
}

// DrawTallVerdict draws the victor and the fallen King in [Tall], with the K.O. above the latter.
func (s *Show) DrawTallVerdict(c *paint.Canvas, p Playhead) {
	s.DrawTallScene(c, p)
	f := s.frame(c, p)
	loser := &f.sides[f.Fight.Result.Winner.Other()]
	f.drawTallKO(geom.V(Tall.W/2-loser.facing*142, 512), 1.1)
}

// DrawTallFilm fills [Tall] with a frame of a 9:16 video.
func (s *Show) DrawTallFilm(c *paint.Canvas, p Playhead, b Billing) {
	f := s.frame(c, p)
	f.filmed = true
	f.drawTall(&filmLayout)
	if f.verdict > 0 {
		b.Note = ""
	}
	f.within(1.3, 0, 92, func() { Billing{}.draw(c, geom.Around(geom.V(Stage.W/2, 0), 200, 44)) })
	c.Text(b.words(), geom.V(Tall.W/2, 156), billingType.At(16).Centered().Fit(Tall.W-2*filmLayout.margin))
	f.drawTallKO(geom.V(Tall.W/2, geom.Lerp(290, 214, f.verdict)), 1.15)
	if f.verdict > 0 {
		f.drawTallCard()
	}
}

func (f *frame) drawTall(l *tallLayout) {
	c := f.c
	saved := c.Save()
	c.Rect(geom.R(0, 0, Tall.W, l.verdictDrop), night.Flat())
	c.Transform(geom.Move(geom.V(0, geom.Lerp(l.drop, l.verdictDrop, f.verdict))))
	f.drawTallScene(l)
	c.Restore(saved)
	if f.verdict < 1 {
		saved = c.Save()
		c.Fade(1 - geom.Progress(f.verdict, 0, 0.5))
		f.drawTallHUD(l)
		c.Restore(saved)
	}
	if flash := 1 - geom.Progress(f.after, 0, 0.22); f.after >= 0 && flash > 0 && !f.calm {
		c.Rect(Tall, paint.White.Light(0.4*flash).Flat())
	}
}

func (f *frame) drawTallKO(at geom.Vec, scale float64) {
	if f.after < 0 {
		return
	}
	defer f.c.Restore(f.c.Save())
	f.c.Zoom(at, scale)
	f.drawKO(geom.Vec{})
}

// drawTallCard draws a video's verdict, and the timeline at the foot of the picture.
func (f *frame) drawTallCard() {
	c := f.c
	defer c.Restore(c.Save())
	f.within(1.25, 0, 258+24*(1-f.verdict), func() {
		c.Fade(f.verdict)
		f.drawCard(geom.R(Stage.W/2-160, 0, 320, CardHeight))
	})
	const scale, top = 1.15, 826
	c.Zoom(geom.V(0, top), scale)
	timeline := f.Timeline(f.raiseStrip(geom.R(0, 0, Tall.W/scale, (Tall.H-top)/scale)).Inset(10, 6))
	timeline.Draw(c, -1)
}
