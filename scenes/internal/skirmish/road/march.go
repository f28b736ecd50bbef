package road

import (
	"fmt"
	"strings"

	"throne/scenes/internal/gfx/geom"
	"throne/scenes/internal/skirmish/board"
	"throne/scenes/internal/ui"
	"throne/scenes/internal/ui/page"
)

// askToMarch marches at once, unless that would end a rest that can still do some good.
func (s *Screen) askToMarch() {
	var heroes []page.Option
	for hero := range s.Heroes {
		if s.CanUseRest(hero) {
			heroes = append(heroes, page.Option{Name: s.heroName(hero), Icon: "helm", Note: s.condition(hero), Do: func() { s.openHero(hero, false) }})
		}
	}
	if heroes == nil {
		s.march()
		return
	}
	s.Open("End the rest?", 480, func(f *page.Form, body *geom.Rect) {
		f.Text(body, ui.Prose.At(14).In(ui.Cream), "Nobody can heal, repair or swap gear until after the fight. Choose a hero to do it now.", 8)
		f.Options(body, 400, heroes...)
		row := body.CutTop(ui.Target+2, 0)
		f.Button("Stay", row.Column(0, 2, 6), s.Shut)
		f.Primary("March on", row.Column(1, 2, 6), func() {
			s.Shut()
			s.march()
		})
	}).Focus("Stay")
}

// condition says what a rest could do for a hero.
func (s *Screen) condition(hero int) string {
	sheet := s.Heroes[hero]
	health := s.Book.Class(sheet.Class).Health
	parts := []string{fmt.Sprintf("Health %d of %d", health-sheet.Wounds, health), fmt.Sprintf("Supplies %d", sheet.Story.Supplies)}
	for _, item := range sheet.Gear {
		if item.Worn > 0 {
			parts = append(parts, s.Book.Item(item.ID).Name+" damaged")
		}
	}
	for _, item := range sheet.Story.Spare {
		if item.Worn == 0 {
			parts = append(parts, s.Book.Item(item.ID).Name+" not put on")
		}
	}
	return strings.Join(parts, " · ")
}

// layRest puts the party's wounds and Supplies above MARCH, since on a phone the
// party itself is off the screen below it.
func (s *Screen) layRest(body *geom.Rect) {
	var wounded []string
	var supplies int16
	for hero, sheet := range s.Heroes {
		supplies += sheet.Story.Supplies
		if sheet.Wounds > 0 {
			health := s.Book.Class(sheet.Class).Health
			wounded = append(wounded, fmt.Sprintf("%s %d of %d", s.Name(hero), health-sheet.Wounds, health))
		}
	}
	text := "Nobody is wounded."
	if wounded != nil {
		text = "Wounded: " + strings.Join(wounded, ", ") + "."
	}
	board.Entry(&s.Form, body, "heart", "At rest", fmt.Sprintf("%s Unspent Supplies: %d.", text, supplies))
}

// askToHonourNobody asks first if a feat could have been granted.
func (s *Screen) askToHonourNobody() {
	moveOn := func() {
		s.do(s.MoveOn())
		s.Focus(s.wayOn())
	}
	if len(s.Moments) == 0 {
		moveOn()
		return
	}
	s.Env.Ask("Honour nobody?", "No hero gains a feat for this fight, and its deeds are not offered again.", "Move on", moveOn)
}
