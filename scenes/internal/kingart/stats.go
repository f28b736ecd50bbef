package kingart

import (
	"fmt"
	"math"
	"strings"

	"throne/scenes/internal/gfx/art"
	"throne/scenes/internal/gfx/geom"
	"throne/scenes/internal/gfx/paint"
	"throne/scenes/internal/ui"
	"throne/sim/duel"
)

// RadarMargin is the room that a radar's labels need beyond its radius.
var RadarMargin = geom.V(34, 18)

// StatText returns a stat with its points, such as "ATT 7".
func StatText(stat duel.Stat, points int32) string { return ui.Textf(statFormats[stat], points) }

var statFormats = [duel.StatCount]string{"ATT %d", "AGI %d", "VIT %d", "INT %d", "DEX %d", "LUC %d"}

// Radar draws six stats on their axes. Fractions let it grow smoothly.
func Radar(c *paint.Canvas, at geom.Vec, radius float64, stats [duel.StatCount]float64, color paint.Color) {
	c.Picture(art.Picture("badge/radar"), at, radius/55, paint.White)
	var corners [duel.StatCount]geom.Vec
	for stat, points := range stats {
		angle := float64(stat) * math.Pi / 3
		corners[stat] = at.Add(geom.Polar(angle, radius*0.91*(0.16+0.84*points/duel.StatCap)))
		label := geom.Polar(angle, radius+10)
		style := ui.Label.Tracked(0.04).In(ui.Cream).Anchored(0.5 - 0.5*math.Round(label.X/radius))
		c.Text(StatText(duel.Stat(stat), int32(points+0.5)), at.Add(label), style)
	}
	for i, corner := range corners { // a spread can be too spiky to fill as one shape
		c.Fill(color.Fade(0.45).Flat(), at, corner, corners[(i+1)%len(corners)])
	}
	c.Loop(color.Flat(), 1.5, corners[:]...)
	for _, corner := range corners {
		c.Disc(corner, 2.2, paint.White.Flat())
	}
}

// Spread returns stats as a radar takes them.
func Spread(stats duel.Stats) (spread [duel.StatCount]float64) {
	for stat, points := range stats {
		spread[stat] = float64(points)
	}
	return spread
}

// Figures is a King's derived numbers, ready to draw.
type Figures [5]string

var figureLabels = Figures{"HP", "DEF", "AP", "Tempo", "Crit"}

// FiguresOf derives k's numbers.
func FiguresOf(rules *duel.Rules, k duel.King) Figures {
	s := rules.Sheet(k)
	return Figures{
		s.HP.String(), s.DEF.Tenths().String(), s.AP.Tenths().String(),
		fmt.Sprintf("%d/s", s.Tempo.Round()), fmt.Sprintf("%d%%", (s.Crit * 100).Round()),
	}
}

// Draw draws the figures side by side in a well.
func (f *Figures) Draw(c *paint.Canvas, r geom.Rect) {
	ui.Well(c, r)
	for i, figure := range f {
		cell := r.Column(i, len(f), 0)
		if i > 0 {
			c.Rect(geom.Around(cell.At(0, 0.5), 1, cell.H-20), ui.BrassDark.Fade(0.55).Flat())
		}
		c.Text(figure, cell.Center().Off(0, -8), ui.Number.Centered().Fit(cell.W-6))
		c.Text(figureLabels[i], cell.Center().Off(0, 13), ui.Label.At(12).Centered())
	}
}

// Lore is what an element does, in words.
type Lore struct {
	Buff  string // "+10% ATT"
	Wheel string // "Beats Grass, fears Water"
}

// LoreOf words an element's buff and its place on the wheel, from the rules.
var LoreOf = art.Memo(func(e duel.Element) Lore {
	var l Lore
	buff := duel.Standard().BirthBuff(e)
	for stat, share := range buff {
		if share == 0 {
			continue
		}
		what := duel.Stat(stat).String()
		if buff[0] == buff[1] && buff[0] != 0 {
			what = "all stats"
		}
		l.Buff = strings.Replace(fmt.Sprintf("%+d%% %s", share/duel.Percent, what), "-", "−", 1)
	}
	var beats, fears []string
	for other := range duel.ElementCount {
		if e.Beats(other) {
			beats = append(beats, other.Name())
		} else if other.Beats(e) {
			fears = append(fears, other.Name())
		}
	}
	l.Wheel = "Beats " + strings.Join(beats, ", ")
	if len(beats) > 2 {
		l.Wheel = "Beats all but " + strings.Join(fears, ", ")
	} else if len(fears) > 0 {
		l.Wheel += " · fears " + strings.Join(fears, ", ")
	}
	return l
})

// RelicTip explains a relic.
func RelicTip(id duel.RelicID) ui.Tip {
	rules, note := duel.Standard(), id.School().String()
	if id.Kind() == duel.ActiveKind {
		note += " · every " + rules.Cooldown(id).Seconds().String() + " seconds"
	}
	return ui.NewTip(id.Name(), note, SchoolColor(id.School()), rules.Describe(id))
}
