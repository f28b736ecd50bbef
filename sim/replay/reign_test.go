package replay

import (
	"errors"
	"strings"
	"testing"

	"throne/sim/dice"
	"throne/sim/reign"
)

const heirsDeck = `{format: 1, id: tiny, title: Tiny, resources: {gold: {label: Gold, start: 3}}, realms: {land: {label: Land}},
people: {ann: {name: Ann}, bo: {name: Bo}}, roles: {heir: Heir}, periods: [{from: 1}], imports: {gold: old.gold, land: old.land},
score: gold, endings: [{id: end, title: End, text: End.}],
cards: [{id: war, year: 1, title: War, situation: War., responses: &r [{id: fight, label: Fight, choose: [{role: heir, ask: Who}],
  roll: {commit: gold, failure: {gold: -1}, partial: {land: 1}, success: {gold: 2}}}]},
  {id: again, year: 1, title: Again, situation: War., responses: *r}]}`

// heirsReign has all that a code can hold: a legacy with a gap, points, a naming,
// a roll and a battle.
func heirsReign(t testing.TB, seed dice.Seed) *reign.Reign {
	t.Helper()
	d, err := reign.Read("tiny", []byte(heirsDeck))
	if err != nil {
		t.Fatal(err)
	}
	r := reign.Begin(d, seed, reign.Legacy{"gold": 7})
	a := reign.Answer{Commit: 2, Picks: [2]uint8{2}}
	if err := errors.Join(r.Play(a), r.Answer(a), r.Settle(reign.Partial)); err != nil {
		t.Fatal(err)
	}
	return r
}

func only(d *reign.Deck) func(string, uint32) *reign.Deck {
	return func(string, uint32) *reign.Deck { return d }
}

func TestAReignPlaysAgainFromItsCodeOrItsFile(t *testing.T) {
	for seed := range dice.Seed(20) {
		r := heirsReign(t, seed)
		fromCode, err := ReadReign([]byte("see "+strings.ToUpper(ReignCode(r))+"!"), only(r.Deck()))
		if err != nil || fromCode.Hash() != r.Hash() {
			t.Fatalf("from the code: %v", err)
		}
		file := strings.ReplaceAll(string(ReignFile(r)), "\n", "\r\n")
		fromFile, err := ReadReign([]byte("\ufeff"+file), only(nil))
		if err != nil || fromFile.Hash() != r.Hash() || !IsReign([]byte(file)) {
			t.Fatalf("from the file: %v", err)
		}
	}
}

func TestAReignWithoutItsDeckIsRefused(t *testing.T) {
	r := heirsReign(t, 1)
	edited := strings.Replace(string(ReignFile(r)), "gold: 2", "gold: 3", 1)
	for _, text := range []string{ReignCode(r), edited} {
		if _, err := ReadReign([]byte(text), only(nil)); err == nil || !strings.Contains(err.Error(), "needs the replay's file") {
			t.Errorf("got %v", err)
		}
	}
}

// FuzzReignPayload seals its bytes, or the checksum would turn nearly all away.
func FuzzReignPayload(f *testing.F) {
	r := heirsReign(f, 1)
	payload, _ := find([]byte(ReignCode(r)), reignKind)
	for n := range payload {
		f.Add(payload[:n+1])
	}
	f.Fuzz(func(t *testing.T, payload []byte) {
		if got, err := ReadReign([]byte(seal(reignKind, payload)), only(r.Deck())); err == nil && got.Phase() != reign.Ended {
			t.Error("a reign that has not ended was verified")
		}
	})
}

func TestTheFirstReplayCodeDecidesTheMode(t *testing.T) {
	if chat := []byte(phalanxV1 + " throne1r00u9"); IsReign(chat) || !IsPhalanx(chat) {
		t.Error("a later code decided")
	}
}
