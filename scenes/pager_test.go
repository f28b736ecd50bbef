package scenes

import (
	"strings"
	"testing"

	"throne/internal/input"
	"throne/sim/career"
)

func TestAListOfOnePageHasNoPager(t *testing.T) {
	for _, scene := range []string{"library", "records", "lobby", "bracket"} {
		p := start(t, hostWith(t, crownedAs(career.Common)), scene, desktop)
		if words := p.words(); strings.Contains(words, "1 of 1 ") || p.control("Page more") != nil || p.control("Part more") != nil {
			t.Errorf("%s has a pager, and says %q", scene, words)
		}
	}
}

func TestAPhonesLibraryTellsEachResult(t *testing.T) {
	sample, err := NewSample("library", SampleSeed)
	if err != nil {
		t.Fatal(err)
	}
	p := &player{Game: sample.Game, t: t}
	p.Resize(phone)
	p.settle()
	for _, r := range p.Archive.Library()[:2] {
		p.expect(r.Result)
	}
}

func TestTheFocusMovesOnFromALastRowThatIsRemoved(t *testing.T) {
	p := start(t, hostWith(t, career.New(1)), "lobby", desktop)
	for p.control("Remove 3") != nil {
		p.tap("Remove 1")
	}
	p.scene().Controls().Focus(p.control("Remove 2"))
	p.press(input.Keyboard, input.Confirm)
	p.settle()
	if p.control("Remove 2") != nil || !p.control("Hide all names").Focused() {
		t.Errorf("the focus has not moved on, and the screen says %q", p.words())
	}
}
