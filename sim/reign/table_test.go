package reign_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"throne/sim/dice"
	"throne/sim/reign"
)

// isles is what the tests' decks have besides their cards: two realms, two
// heirs and four one-year turns.
const isles = `format: 1
id: isles
title: The Isles
resources:
  gold: {label: Gold, start: 5}
  men: {label: Men, start: 5}
realms:
  north: {label: North, start: 3}
  south: {label: South, start: 3}
people:
  ann: {name: Ann, deck: isles, attributes: {wit: {label: Wit, start: 1}}}
  bo: {name: Bo, attributes: {wit: {label: Wit, start: 2}}}
roles: {heir: Heir, spare: Spare}
memories: {kind: You were kind, cruel: You were cruel}
periods: [{from: 1}, {from: 2}, {from: 3}, {from: 4}]
travel:
  - {id: go_south, to: south, label: Go south}
  - {id: go_north, to: north, label: Go north}
score: total
sums: {total: {label: Total, terms: [{label: Gold, value: gold}, {label: North, value: north}]}}
endings:
  - {id: rich, title: Rich, if: gold >= 8, good: true, text: Rich., heirs: [heir, ann]}
  - {id: poor, title: Poor, text: Poor., heirs: [ann]}
`

// card returns a card in the north. keys, if any, ends with a comma.
func card(id string, year int, keys string, responses ...string) string {
	if year > 0 {
		keys += fmt.Sprintf(" year: %d,", year)
	}
	return fmt.Sprintf("  - {id: %s, title: %[1]s, situation: Well?, realm: north, %s responses: [%s]}\n", id, keys, strings.Join(responses, ", "))
}

// response is labelled with its id.
func response(id, keys string) string { return fmt.Sprintf("{id: %s, label: %[1]s, %s}", id, keys) }

var pass = response("pass", "do: {text: Passed.}")

func source(cards ...string) string { return isles + "cards:\n" + strings.Join(cards, "") }

func read(t testing.TB, text string) *reign.Deck {
	t.Helper()
	d, err := reign.Read("deck.yaml", []byte(text))
	if err != nil {
		t.Fatal(err)
	}
	return d
}

// table is a reign that is played by the ids of its responses.
type table struct {
	*reign.Reign
	t *testing.T
}

func sit(t *testing.T, text string) table {
	t.Helper()
	return table{reign.Begin(read(t, text), 1, nil), t}
}

func (g table) answer(id string) reign.Answer {
	g.t.Helper()
	i := slices.IndexFunc(g.Card().Responses, func(r *reign.Response) bool { return r.ID == id })
	if i < 0 {
		g.t.Fatalf("%s has no response %q", g.Card().ID, id)
	}
	return reign.Answer{Response: uint8(i)}
}

func (g table) must(err error) {
	g.t.Helper()
	if err != nil {
		g.t.Fatal(err)
	}
}

func (g table) play(ids ...string) {
	g.t.Helper()
	for _, id := range ids {
		g.must(g.Play(g.answer(id)))
	}
}

// fight gives a rolled response, and settles it without the die.
func (g table) fight(id string, band reign.Band) {
	g.t.Helper()
	g.must(g.Answer(g.answer(id)))
	g.must(g.Settle(band))
}

// finish gives the first legal answer to the end, and returns the cards that came.
func (g table) finish() (dealt []string) {
	for g.Phase() != reign.Ended {
		if g.Card().Kind != reign.Court {
			dealt = append(dealt, g.Card().ID)
		}
		g.must(g.Play(g.Answers(nil)[0]))
	}
	return dealt
}

// expect checks gold, men, the north and the south.
func (g table) expect(want ...int) {
	g.t.Helper()
	var got []int
	for _, gauge := range slices.Concat(g.Deck().Resources, g.Deck().Realms) {
		got = append(got, g.Value(gauge))
	}
	equal(g.t, "gold, men, north and south", got, want)
}

func (g table) plate(label string) reign.Plate {
	g.t.Helper()
	for _, p := range g.Face().Plates {
		for _, member := range append(p.Members, p) {
			if member.Label == label {
				return member
			}
		}
	}
	g.t.Fatalf("there is no plate %q", label)
	return reign.Plate{}
}

func words(chips []reign.Chip) (texts []string) {
	for _, c := range chips {
		texts = append(texts, c.Text)
	}
	return texts
}

func equal(t testing.TB, what string, got, want any) {
	t.Helper()
	if fmt.Sprintf("%+v", got) != fmt.Sprintf("%+v", want) {
		t.Errorf("%s: got %+v, want %+v", what, got, want)
	}
}

// playAtRandom ends a reign with answers drawn from a seed.
func playAtRandom(t testing.TB, r *reign.Reign, seed dice.Seed) {
	whims := dice.New(seed)
	var answers []reign.Answer
	for r.Phase() != reign.Ended {
		answers = r.Answers(answers[:0])
		if err := r.Play(answers[whims.Roll(int32(len(answers)))]); err != nil {
			t.Fatal(err)
		}
	}
}
