package decks

import (
	"strings"
	"testing"

	"throne/sim/skirmish"
)

func TestTheBuiltInSetsHaveNoWarnings(t *testing.T) {
	var book *skirmish.Book
	for _, name := range SkirmishFiles {
		book, _ = skirmish.Read(book, name, SkirmishSource(name))
		if book.Warnings != nil {
			t.Error(book.Warnings)
		}
	}
}

func TestASetWarnsOfTextThatIsCutOrCannotBeDrawn(t *testing.T) {
	book, err := ReadSet("mine", []byte("skirmish: 1\nid: mine\ntitle: Set #2\ncards:\n  jab: {name: 突き, cost: 1, do: hit 2}\n"))
	if err != nil {
		t.Fatal(err)
	}
	got := book.Warnings.Error()
	if !strings.Contains(got, `mine:3:12: YAML drops "#2"`) || !strings.Contains(got, "mine:5:15: this text cannot be drawn") {
		t.Errorf("got %q", got)
	}
}
