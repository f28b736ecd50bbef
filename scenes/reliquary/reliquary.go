// Package reliquary shows all hundred relics, and equips a King from them.
package reliquary

import (
	"fmt"
	"slices"

	"throne/game/sound"
	"throne/scenes/internal/regalia"
	"throne/scenes/internal/ui"
	"throne/sim/career"
	"throne/sim/duel"
)

// Options is whom the Reliquary equips, and where it leads.
type Options struct {
	Tabs           []ui.Tab
	Back, Ceremony func()
	// Sparring, if set, is a King who may take any relic, to face Foe. Otherwise
	// the player's own King is equipped from his collection.
	Sparring, Foe *duel.King

	// Slot and Relic are what is selected at first. Missing starts on that filter.
	Slot    int
	Relic   duel.RelicID
	Missing bool
}

// Screen is the Reliquary.
type Screen struct {
	env     *ui.Env
	options Options
	state   *career.State
	king    duel.King
	leaving bool

	slot    int
	card    regalia.Card
	plan    plan
	current regalia.Odds // of the King as he is
	trial   regalia.Odds // and after the plan

	header   ui.Header
	tabs     ui.Tabs
	slots    slots
	filters  filters
	cells    [duel.RelicCount]ui.Control
	decree   ui.Button
	act      ui.Button
	controls ui.Group

	// Outside the wide form the card has a page of its own.
	cardOpen     bool
	closeCard    ui.Button
	cardControls ui.Group

	layout layout
}

// New returns the Reliquary.
func New(env *ui.Env, o Options) *Screen {
	title := "Reliquary"
	if o.Sparring != nil {
		title = "Sparring relics"
	}
	s := &Screen{env: env, options: o, slot: o.Slot, header: ui.NewHeader(env, title, "relics", o.Back)}
	for i := range s.cells {
		id := duel.RelicID(i + 1)
		s.cells[i] = ui.Control{Name: id.Name(), Do: func() { s.press(id) }}
		s.controls.Add(&s.cells[i])
	}
	s.act = ui.NewButton("Equip", s.carryOut)
	s.act.Kind, s.act.Style = ui.Primary, ui.Title.At(17)
	s.decree = ui.NewButton("Decree a Relic", s.buyDecree)
	s.controls.Add(&s.act.Control, &s.decree.Control)
	s.slots.join(&s.controls, s.pickSlot, s.reorder)
	s.filters.join(&s.controls, o.Missing)
	if o.Sparring == nil {
		s.tabs = ui.NewTabs(o.Tabs, 1)
		s.tabs.Join(&s.controls)
	}
	s.header.Join(&s.controls)

	s.closeCard = ui.NewButton("Close", func() { s.cardOpen = false })
	s.cardControls.OnBack(&s.closeCard.Control)
	s.cardControls.Add(&s.act.Control, &s.closeCard.Control)

	s.state = env.Career.State()
	s.king = s.subject()
	if s.cardOpen = o.Relic != duel.NoRelic; s.cardOpen {
		s.slot = s.vacancyFor(o.Relic)
		s.show(o.Relic)
	} else {
		s.pickSlot(o.Slot)
		s.filters.kind = anyKind
	}
	for id := duel.RelicID(1); o.Missing && s.owns(s.card.Relic) && id <= duel.RelicCount; id++ {
		s.show(id)
	}
	if s.controls.Focus(&s.cells[s.card.Relic-1]); s.cardOpen {
		s.controls.Focus(&s.act.Control)
	}
	return s
}

// Enter implements [ui.Screen].
func (s *Screen) Enter() { s.leaving = false }

func (s *Screen) subject() duel.King {
	if s.options.Sparring != nil {
		return *s.options.Sparring
	}
	return s.state.King()
}

func (s *Screen) foes() []duel.King {
	if s.options.Sparring != nil {
		return []duel.King{*s.options.Foe}
	}
	var foes []duel.King
	for _, place := range s.state.Rivals() {
		foes = append(foes, s.state.House[place].King)
	}
	return foes
}

func (s *Screen) owns(id duel.RelicID) bool { return s.options.Sparring != nil || s.state.Owns(id) }

func (s *Screen) slotOf(id duel.RelicID) int {
	slots := s.king.Slots()
	return slices.Index(slots[:], id)
}

// vacancyFor returns the slot that a relic is in, or else the best one to put it in.
func (s *Screen) vacancyFor(id duel.RelicID) int {
	if slot := s.slotOf(id); slot >= 0 {
		return slot
	}
	best := -1
	for slot, held := range s.king.Slots() {
		if duel.SlotKind(slot) == id.Kind() && (best < 0 || held == duel.NoRelic && s.king.Slots()[best] != duel.NoRelic) {
			best = slot
		}
	}
	return best
}

// pickSlot selects a slot, and with it the relic there or one that could go there.
func (s *Screen) pickSlot(slot int) {
	s.slot = slot
	id := s.king.Slots()[slot]
	for candidate := duel.RelicID(duel.RelicCount); s.king.Slots()[slot] == duel.NoRelic && candidate > 0; candidate-- {
		if candidate.Kind() == duel.SlotKind(slot) && (id == duel.NoRelic || s.owns(candidate) && s.slotOf(candidate) < 0) {
			id = candidate
		}
	}
	if s.show(id); s.layout.view.Form != ui.Wide {
		s.filters.school, s.filters.kind = anySchool, duel.SlotKind(slot)
	} else {
		s.controls.Focus(&s.cells[id-1])
	}
}

// press shows a relic. Pressing the one that is already on show equips it;
// taking one off is left to the button, since a double click would do it unseen.
func (s *Screen) press(id duel.RelicID) {
	s.controls.Focus(&s.cells[id-1])
	switch {
	case s.layout.view.Form != ui.Wide || id != s.card.Relic:
		s.show(id)
		s.cardOpen = true
		s.cardControls.Focus(&s.act.Control)
	case s.act.Disabled:
	case s.slotOf(id) == s.slot:
		s.controls.Focus(&s.act.Control)
	default:
		s.carryOut()
	}
}

func (s *Screen) show(id duel.RelicID) {
	if duel.SlotKind(s.slot) != id.Kind() {
		s.slot = s.vacancyFor(id)
	}
	s.card = regalia.NewCard(id)
	s.replan()
}

// plan is what the main button would do with the relic on show.
type plan struct {
	loadout duel.Loadout
	claim   bool
}

func (s *Screen) replan() {
	id, held := s.card.Relic, s.king.Slots()[s.slot]
	s.plan, s.act.Disabled = plan{loadout: s.king.With(s.slot, id)}, false
	s.card.Notes[1] = regalia.Note{}
	if held != duel.NoRelic && held != id {
		s.card.Notes[1] = regalia.Note{Label: "Replaces", Value: held.Name()}
	}
	switch {
	case !s.owns(id) && s.state.Decreed && s.state.Charges > 0:
		s.plan.claim, s.act.Label = true, "CLAIM IT"
	case !s.owns(id):
		s.act.Label, s.act.Disabled = "NOT YET FOUND", true
	case held == id:
		s.plan.loadout, s.act.Label = s.king.With(s.slot, duel.NoRelic), "UNEQUIP"
	case s.slotOf(id) >= 0:
		s.act.Label = fmt.Sprintf("MOVE TO SLOT %d", s.slot+1)
	default:
		s.act.Label = fmt.Sprintf("EQUIP IN SLOT %d", s.slot+1)
	}
	changed, foes := s.king, s.foes()
	changed.Loadout = s.plan.loadout
	s.current.Ask(s.env, s.king, foes)
	s.trial.Ask(s.env, changed, foes)
}

func (s *Screen) carryOut() {
	if id := s.card.Relic; s.plan.claim {
		s.env.Ask("Claim "+id.Name()+"?", "This spends your Decree and one candle.", "Claim", func() {
			s.env.Send(career.Redeem{Pick: id}, func() {
				s.leaving, s.cardOpen = true, false
				s.options.Ceremony()
			})
		})
		return
	}
	s.cardOpen = false
	s.controls.ToTop()
	s.equip(s.plan.loadout)
}

func (s *Screen) equip(l duel.Loadout) {
	s.env.Sound.Play(sound.Equip)
	if s.options.Sparring != nil {
		s.options.Sparring.Loadout = l
	} else {
		s.env.Send(career.SetLoadout{Loadout: l}, nil)
	}
}

// reorder moves an active to another slot, and shifts those in between.
func (s *Screen) reorder(from, to int) {
	l := s.king.Loadout
	moved := l.Actives[from]
	l.Actives = [4]duel.RelicID(slices.Insert(slices.Delete(l.Actives[:], from, from+1), to, moved))
	s.slot = to
	s.equip(l)
}

func (s *Screen) buyDecree() {
	s.env.Ask("Decree a Relic?", fmt.Sprintf("Spend %d dust. Your next redeem is then any relic that you lack, of your own choosing.", career.DecreeDust),
		"Decree", func() {
			s.env.Send(career.BuyDecree{}, func() { s.filters.ownership = missing })
		})
}

// Update implements [ui.Screen].
func (s *Screen) Update(in *ui.Input) {
	if s.leaving {
		return
	}
	s.Controls().Update(in)
	if state := s.env.Career.State(); !s.leaving && (state != s.state || s.subject() != s.king) {
		s.state = state
		s.king = s.subject()
		s.show(s.card.Relic)
	}
	// The card follows the keys across the grid, as it would follow clicks.
	for i := range s.cells {
		if id := duel.RelicID(i + 1); s.cells[i].Lit() && s.card.Relic != id && !s.cardOpen {
			s.show(id)
		}
	}
	s.card.Notes[0] = regalia.Note{Label: "Win chance", Value: "…"}
	if s.slotOf(s.card.Relic) == s.slot {
		s.card.Notes[0].Label = "Without it"
	}
	if before, ok := s.current.Percent(); ok {
		if after, ok := s.trial.Percent(); ok {
			s.card.Notes[0].Value, s.card.Notes[0].Trend = ui.Textf("%d%% to %d%%", before, after), after-before
		}
	}
}

// Controls implements [ui.Screen].
func (s *Screen) Controls() *ui.Group {
	if s.cardOpen && s.layout.view.Form != ui.Wide {
		return &s.cardControls
	}
	return &s.controls
}

// Busy implements [ui.Screen].
func (s *Screen) Busy() bool { return s.current.Busy() || s.trial.Busy() }
