// Package hub is the Throne Hall: the King on his dais, his record, his tactic,
// the ladder, and the way into a duel.
package hub

import (
	"fmt"

	"throne/game"
	"throne/game/input"
	"throne/scenes/internal/regalia"
	"throne/scenes/internal/ui"
	"throne/sim/career"
	"throne/sim/duel"
)

// Exits is where the hall leads.
type Exits struct {
	Back, Crucible func()
	Fight          func(career.Bout)
}

// Screen is the Throne Hall.
type Screen struct {
	career game.Career
	exits  Exits
	// leaving is set once FIGHT is pressed. The hall then stops following the
	// career, or it would give the result away as it fades.
	leaving bool
	sheet   sheet

	header   ui.Header
	crucible ui.Button
	ladder   ladder
	slots    [7]ui.Control
	tactics  [duel.TacticCount]ui.Button
	fight    ui.Button
	controls ui.Group

	// Outside the wide form the ladder opens over the hall.
	openLadder, closeLadder ui.Button
	ladderOpen              bool
	ladderControls          ui.Group

	layout layout
}

// sheet is the career as the hall shows it, worked out once for each change.
type sheet struct {
	state   career.State
	player  career.Contender
	effigy  *regalia.Effigy
	figures regalia.Figures
	tips    [7]ui.Tip
	birth   string
	record  string
	band    string
}

// New returns the hall of a career whose King has been crowned.
func New(c game.Career, exits Exits) *Screen {
	s := &Screen{career: c, exits: exits, header: ui.NewHeader("Duel", "nav-duel", exits.Back)}
	s.fight = ui.NewButton("FIGHT", s.startFight)
	s.fight.Kind = ui.Primary
	s.crucible = ui.NewButton("Crucible", exits.Crucible)
	s.openLadder = ui.NewButton("Ladder", func() { s.ladderOpen = true })
	s.closeLadder = ui.NewButton("Close", func() { s.ladderOpen = false })

	s.controls.Add(&s.fight.Control)
	for tactic := range duel.TacticCount {
		b := &s.tactics[tactic]
		*b = ui.NewButton(tacticCards[tactic].name, func() { c.Send(career.SetTactic{Tactic: tactic}, func(error) {}) })
		b.Icon = tacticCards[tactic].icon
		s.controls.Add(&b.Control)
	}
	s.controls.Add(&s.header.Back.Control, &s.crucible.Control, &s.openLadder.Control)
	for i := range s.slots {
		s.slots[i].Name = fmt.Sprintf("Slot %d", i+1)
		s.controls.Add(&s.slots[i])
	}
	s.ladderControls.Add(&s.closeLadder.Control)
	s.ladder.list.Name = "Standings"
	s.ladder.list.Join(&s.ladderControls)
	s.ladder.inline.Name = "Standings"
	s.ladder.inline.Join(&s.controls)
	return s
}

var tacticCards = [duel.TacticCount]struct{ name, icon, motto string }{
	duel.Brawler:     {"Brawler", "tactic-brawler", "Damage first"},
	duel.Warden:      {"Warden", "tactic-warden", "Survival first"},
	duel.Trickster:   {"Trickster", "tactic-trickster", "Control first"},
	duel.PlayerOrder: {"My order", "tactic-order", "Left to right"},
}

// Enter implements [ui.Screen].
func (s *Screen) Enter() {
	s.leaving = false
	s.read(s.career.State())
	s.controls.Focus(&s.fight.Control)
}

func (s *Screen) read(state career.State) {
	player := state.Player()
	s.sheet = sheet{
		state:   state,
		player:  player,
		effigy:  regalia.Ivory(player.King),
		figures: regalia.FiguresOf(player.King),
		birth:   state.Birth.Tier.Name() + " birth",
		record:  fmt.Sprintf("%s · %d TP · %d W %d L", career.RankAt(state.TP), state.TP, state.Wins, state.Losses),
	}
	rivals := state.Rivals()
	s.sheet.band = fmt.Sprintf("%d–%d TP", state.House[rivals[len(rivals)-1]].TP, state.House[rivals[0]].TP)
	for i, id := range player.King.Slots() {
		s.sheet.tips[i] = ui.NewTip("Empty slot", "", ui.Muted, "Your King has no relic for this slot.")
		if id != duel.NoRelic {
			s.sheet.tips[i] = regalia.RelicTip(id)
		}
	}
	for tactic := range duel.TacticCount {
		s.tactics[tactic].Selected = tactic == player.King.Tactic
	}
	s.ladder.read(state)
}

func (s *Screen) startFight() {
	if s.leaving {
		return
	}
	s.leaving = true
	s.career.Send(career.Fight{}, func(err error) {
		if s.leaving = err == nil; s.leaving {
			bout, _ := s.career.State().LastBout()
			s.exits.Fight(bout)
		}
	})
}

// Update implements [ui.Screen].
func (s *Screen) Update(in *ui.Input) {
	if s.leaving {
		*in.State = input.State{Device: in.Device}
	} else if state := s.career.State(); state.Player() != s.sheet.player {
		s.read(state)
	}
	s.Controls().Update(in)
	switch {
	case !in.Take(input.Back):
	case s.ladderOpen:
		s.ladderOpen = false
	default:
		s.exits.Back()
	}
}

// Controls implements [ui.Screen].
func (s *Screen) Controls() *ui.Group {
	if s.ladderOpen {
		return &s.ladderControls
	}
	return &s.controls
}

// Busy implements [ui.Screen].
func (*Screen) Busy() bool { return false }
