package sparring

import (
	"math/rand/v2"

	"throne/internal/sound"
	"throne/scenes/internal/gfx/art"
	"throne/scenes/internal/gfx/geom"
	"throne/scenes/internal/gfx/paint"
	"throne/scenes/internal/kingart"
	"throne/scenes/internal/ui"
	"throne/sim/career"
	"throne/sim/dice"
	"throne/sim/duel"
	"throne/sim/kingfile"
	"throne/sim/replay"
)

// corner is the panel in which one of the two Kings is made.
type corner struct {
	career.Contender
	side    duel.Side
	roster  []career.Contender
	chosen  int
	derived duel.King // whom figures is for
	under   *duel.Rules
	figures kingart.Figures

	pickers        [3]ui.Picker
	stats          [duel.StatCount]ui.Picker
	relics, random ui.Button
	copy, paste    ui.Button

	panel, stage, sheet geom.Rect
}

func (c *corner) join(env *ui.Env, g *ui.Group, side duel.Side, roster []career.Contender, openRelics func()) {
	c.side, c.roster = side, roster
	c.choose(0)
	king := &c.King
	c.pickers = [...]ui.Picker{
		ui.NewPicker("King", func() string { return king.Name }, func(by int) { c.choose(ui.Cycle(c.chosen, by, len(roster))) }),
		ui.NewPicker("Element", func() string { return king.Element.Name() },
			func(by int) { king.Element = ui.Cycle(king.Element, by, duel.ElementCount) }),
		ui.NewPicker("Tactic", func() string { return king.Tactic.Name() },
			func(by int) { king.Tactic = ui.Cycle(king.Tactic, by, duel.TacticCount) }),
	}
	for i := range c.pickers {
		c.pickers[i].Join(g)
	}
	for stat := range duel.StatCount {
		p := &c.stats[stat]
		*p = ui.NewPicker(stat.String(), func() string { return kingart.StatText(stat, king.Stats[stat]) },
			func(by int) { king.Stats[stat] += int32(by) })
		p.Less.Icon, p.More.Icon = "minus", "plus"
		p.Join(g)
	}
	c.relics = ui.NewButton("Relics", openRelics)
	c.random = ui.NewButton("Random", func() { c.Contender = stranger() })
	c.relics.Icon, c.random.Icon, c.random.Cue = "relics", "die", sound.Dice
	c.copy = ui.NewButton("Copy code", func() { env.Copy("King code", replay.KingCode(*king)) }).With("copy")
	c.paste = ui.NewButton("Paste code", func() {
		env.Paste(func(text string) {
			if pasted, err := kingfile.Read("the clipboard", []byte(text)); err != nil {
				env.Refuse("Not a King", ui.Sentence(err.Error()))
			} else {
				c.Contender = career.Contender{King: pasted}
			}
		})
	}).With("paste")
	for _, b := range c.buttons() {
		g.Add(&b.Control)
	}
}

func stranger() career.Contender {
	return career.Contender{King: career.RandomKing(dice.Seed(rand.Uint64()), career.FullLoadout)}
}

func (c *corner) buttons() [4]*ui.Button {
	return [...]*ui.Button{&c.relics, &c.random, &c.copy, &c.paste}
}

func (c *corner) choose(i int) { c.chosen, c.Contender = i, c.roster[i] }

// refresh follows any change to the King or the rules, and reports whether there was one.
func (c *corner) refresh(rules *duel.Rules) bool {
	if c.King == c.derived && rules == c.under {
		return false
	}
	c.derived, c.under, c.figures = c.King, rules, kingart.FiguresOf(rules, c.King)
	for stat, points := range c.King.Stats {
		c.stats[stat].Less.Disabled = points == duel.StatFloor
		c.stats[stat].More.Disabled = points == duel.StatCap || c.King.Stats.Total() == duel.StatBudget
	}
	return true
}

func (c *corner) layout(area *geom.Rect, roomy bool) {
	c.panel = ui.Section(area, func(body *geom.Rect) {
		height := 120.0
		if roomy {
			height = geom.Clamp(area.H-ui.PanelHeadHeight-484, 100, 300)
		}
		c.stage, c.sheet = body.CutTop(height, 4), body.CutTop(50, 8)
		for i := range c.pickers {
			c.pickers[i].Layout(body)
		}
		ui.Tile(body, len(c.stats), 150, ui.Target, 2, func(i int, cell geom.Rect) { c.stats[i].Place(cell) })
		body.CutTop(4, 0)
		buttons := c.buttons()
		ui.Tile(body, len(buttons), 146, ui.Target+2, 6, func(i int, cell geom.Rect) { buttons[i].Rect = cell })
	})
}

func (c *corner) draw(canvas *paint.Canvas, effigy *kingart.Effigy, t ui.Time) {
	title := [...]string{"Your side", "The foe"}[c.side]
	ui.TitledPanel(canvas, c.panel, title, ui.Textf("%d of %d points", c.King.Stats.Total(), duel.StatBudget))
	stage, facing := c.stage, kingart.Facing(c.side)
	scale := min(stage.H/(kingart.Height+14), stage.W/620)
	// Each King stands on the outer side of his panel, with his relics before him.
	feet := stage.At(0.5, 1).Off(-facing*(stage.W/2-150*scale), -6*scale)
	art.Glow(canvas, geom.Around(feet.Off(0, -170*scale), 520*scale, 480*scale), effigy.Hues.Mid.Light(0.4))
	effigy.Draw(canvas, scale, kingart.Stand(feet, facing), kingart.Idle(t.Ambient+float64(c.side)))

	width := min(stage.W-310*scale, 4*52)
	shelf := geom.Around(stage.Center().Off(facing*(stage.W-width)/2, 0), width, width/2)
	for i, id := range c.King.Slots() {
		kingart.Slot(canvas, shelf.Row(i/4, 2, 3).Column(i%4+i/6, 4, 3), id, duel.SlotKind(i))
	}
	c.figures.Draw(canvas, c.sheet)
	for i := range c.pickers {
		c.pickers[i].Draw(canvas)
	}
	for i := range c.stats {
		c.stats[i].Draw(canvas)
	}
	for _, b := range c.buttons() {
		b.Draw(canvas)
	}
}
