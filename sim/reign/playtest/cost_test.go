package playtest

import (
	"fmt"
	"strings"
	"testing"

	"throne/sim/reign"
)

func longDeck(t testing.TB, cards int) *reign.Deck {
	t.Helper()
	var text strings.Builder
	head, _, _ := strings.Cut(farm, "cards: [")
	text.WriteString(head + "cards: [")
	for i := range cards {
		fmt.Fprintf(&text, `{id: c%d, year: 1, title: Rats, situation: Rats, responses: [
			{id: cat, label: Cat, do: {corn: -1}}, {id: wait, label: Wait, tags: [thrift], do: {corn: 1}}]},`, i)
	}
	d, err := reign.Read("long", []byte(text.String()+"]}"))
	if err != nil {
		t.Fatal(err)
	}
	return d
}

func TestThePlannerLooksNoFurtherInALongerDeck(t *testing.T) {
	r := reign.Begin(longDeck(t, 1000), 1, nil)
	var f foresight
	f.imagine(r, r.Answers(nil)[0], 1)
	if f.future.Phase() == reign.Ended || f.future.Occasion() != horizon {
		t.Errorf("it imagined more than %d answers", horizon)
	}
}

// BenchmarkPlanner shows that cost grows no faster than the deck: compare ns/card.
func BenchmarkPlanner(b *testing.B) {
	for _, cards := range []int{500, 1990} {
		d := longDeck(b, cards)
		b.Run(fmt.Sprint(cards), func(b *testing.B) {
			for b.Loop() {
				Planner.Begin(1).Finish(reign.Begin(d, 1, nil)).Hindsight()
			}
			b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(b.N*cards), "ns/card")
		})
	}
}
