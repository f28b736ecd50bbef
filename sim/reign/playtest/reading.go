package playtest

import (
	"reflect"
	"strings"

	"throne/sim/reign"
)

// oldQuote is how many cards back a memory must go to count as old.
const oldQuote = 5

func (g *reading) read(passages ...string) {
	for _, passage := range passages {
		g.words += len(strings.Fields(passage))
	}
}

// card reads all of a card, with every group opened. Chips are not prose.
func (g *reading) card(r *reign.Reign) {
	face := r.Face()
	g.read(face.Title, face.History, face.Situation)
	for _, recall := range face.Recalls {
		g.read(recall.Text)
		g.quotes++
		if recall.Age >= oldQuote {
			g.oldQuotes++
		}
	}
	g.plates(face.Plates, face.ID)
	if face.Kind == reign.Court {
		for _, rumour := range r.Agenda().Rumours {
			g.read(rumour.Text)
		}
	}
}

func (g *reading) plates(plates []reign.Plate, card string) {
	if len(plates) > reign.MaxPlates {
		g.fault = card + " shows a fourth plate"
	}
	for _, p := range plates {
		g.read(p.Label)
		if p.Members == nil {
			g.read(p.Note)
		}
		g.plates(p.Members, card)
	}
}

func (g *reading) ending(r *reign.Reign) {
	for _, e := range r.Log() {
		g.read(e.Text)
		if e.Kind != reign.Answered {
			g.read(e.Title)
		}
	}
	v := r.Verdict()
	g.read(v.Title, v.Text, v.Sequel)
	for _, fate := range v.Fates {
		g.read(fate.Text)
	}
	if again, err := reign.Resume(r.Deck(), r.Record()); err != nil || !reflect.DeepEqual(again.Log(), r.Log()) {
		g.fault = "the same seed and answers give another log"
	}
}
