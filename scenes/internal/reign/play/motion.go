package play

import (
	"slices"

	"throne/scenes/internal/gfx/geom"
	"throne/scenes/internal/gfx/paint"
	"throne/sim/reign"
)

// The lengths of the panel's movements, in seconds. None bounces or repeats.
const (
	tumbleSeconds = 0.24
	flashSeconds  = 0.3
	sweepSeconds  = 0.4
	dealSeconds   = 0.26
	pulseSeconds  = 0.7
)

// motion is where everything that moves has got to. With reduced motion it is
// always at its end.
type motion struct {
	now, lead float64
	calm      bool

	// When each movement began.
	dealtAt, thrownAt, sweptAt float64
	sweeps                     map[*reign.Gauge]sweep
	years                      sweep
}

type sweep struct{ from, to int }

func (m *motion) progress(start, length float64) float64 {
	if m.calm {
		return 1
	}
	return geom.Progress(m.now+m.lead, start, length)
}

func (m *motion) moving() bool { return m.now < max(m.dealtAt, m.sweptAt)+sweepSeconds+pulseSeconds }

// powerUp has every instrument rise from nothing.
func (m *motion) powerUp() { m.sweeps, m.years = map[*reign.Gauge]sweep{}, sweep{} }

// sweepTo sends every instrument from its last reading to r's.
func (m *motion) sweepTo(r *reign.Reign) {
	gauges := slices.Concat(r.Deck().Resources, r.Deck().Realms)
	for _, p := range r.Nameplates() {
		gauges = append(gauges, p.Attributes...)
	}
	for _, g := range gauges {
		last, known := m.sweeps[g]
		if !known {
			last.to = g.Min
		}
		m.sweeps[g] = sweep{last.to, r.Value(g)}
	}
	m.years, m.sweptAt = sweep{m.years.to, r.Year()}, m.now
}

// resolve shows a result: any die first, and then what it changed.
func (m *motion) resolve(r *reign.Reign, rolled bool) {
	m.sweepTo(r)
	m.thrownAt = m.now
	if rolled {
		m.sweptAt += tumbleSeconds
	}
}

func (m *motion) swept() float64 { return geom.EaseOut(m.progress(m.sweptAt, sweepSeconds)) }

func (m *motion) at(s sweep) float64 { return geom.Lerp(float64(s.from), float64(s.to), m.swept()) }

func (m *motion) pulse() float64 {
	return geom.Hop(m.progress(max(m.dealtAt, m.sweptAt)+dealSeconds, pulseSeconds))
}

// rise brings a card up into place. It starts part lit, so that the first frame
// is already the whole composition.
func (m *motion) rise(c *paint.Canvas) {
	if t := geom.EaseOut(m.progress(m.dealtAt, dealSeconds)); t < 1 {
		c.Fade(0.25 + 0.75*t)
		c.Transform(geom.Move(c.Snap(geom.R(0, 14*(1-t), 0, 0)).At(0, 0)))
	}
}

// landed fades in what a die decides, once it has come to rest.
func (m *motion) landed(c *paint.Canvas) { c.Fade(m.progress(m.sweptAt, 0.15)) }
