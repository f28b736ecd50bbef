package duel_test

import (
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"throne/sim/career"
	"throne/sim/dice"
	"throne/sim/duel"
	"throne/sim/replay"
	"throne/sim/rulefile"
)

// fingerprints hashes each kind of thing that players hold and that depends on the relics.
func fingerprints(t *testing.T) map[string]string {
	texts := map[string]string{}
	for id := range duel.RelicID(duel.RelicCount + 1) {
		texts["numbers and ids"] += fmt.Sprintln(uint8(id), id, id.School())
	}
	for _, rules := range []*duel.Rules{duel.Standard(), duel.Tourney()} {
		texts["digests"] += fmt.Sprintln(rules.Digest())
		texts["rule files"] += string(rulefile.Write(rules))
		for _, d := range rules.Dials() {
			texts["rule files"] += fmt.Sprintln(d.Relic, d.Name, d.Value)
		}
		for seed := range dice.Seed(50) {
			a, b := career.RandomKing(seed, duel.SlotCount), career.RandomKing(seed+50, duel.SlotCount)
			fight := duel.Record(rules, a, b, seed)
			texts["codes"] += replay.KingCode(a) + replay.DuelCode(fight)
			texts["hashes"] += fight.Result.Hash.String()
		}
	}
	state := career.New(7)
	for range 200 {
		state.Charges = 1
		var err error
		state, err = state.Apply(career.Redeem{}, state.Clock)
		if err != nil {
			t.Fatal(err)
		}
		texts["draws"] += state.LastDraw.Relic.String()
	}
	saved, err := json.Marshal([]any{state.Owned, state.Loadout, career.HouseOf(7, 1)})
	if err != nil {
		t.Fatal(err)
	}
	texts["saves"] = string(saved)
	for kind, text := range texts {
		texts[kind] = fmt.Sprintf("%.6x", sha256.Sum256([]byte(text)))
	}
	return texts
}

func TestANewRelicChangesNothingReleased(t *testing.T) {
	released := map[string]string{ // as the first release computes them
		"codes": "e5cbfcbd46f3", "digests": "4c33f3b0929c", "draws": "0a9fcfac3501", "hashes": "a34f8406bc82",
		"numbers and ids": "ec9e6054f6e3", "rule files": "ae87953dcec1", "saves": "f669d7a28444",
	}
	if got := fingerprints(t); !maps.Equal(got, released) {
		t.Fatalf("before the new relic: %#v", got)
	}
	duel.AddRelic(t)
	if got := fingerprints(t); !maps.Equal(got, released) {
		t.Errorf("after the new relic: %#v", got)
	}
}

func TestANewRelicPlaysOnlyUnderRulesThatListIt(t *testing.T) {
	id, grown := duel.AddRelic(t)
	king := career.RandomKing(1, 0)
	king.Equip(id)
	if found, _ := duel.RelicByID("cinder"); found != id || id.Name() != "Cinderfall" {
		t.Errorf("relic %d is %s, and its id finds %d", id, id.Name(), found)
	}
	if _, err := replay.ReadKing([]byte(replay.KingCode(king))); err == nil || duel.Tourney().Validate(king) == nil {
		t.Error("the released rules accept the new relic")
	}
	custom, err := rulefile.Read("mine", []byte("format: 1\nbase: grown\nrelics: {cinder: {power: 3}}"))
	if err != nil {
		t.Fatal(err)
	}
	for _, rules := range []*duel.Rules{grown, custom} {
		fight, err := replay.ReadDuel(replay.DuelFile(duel.Record(rules, king, career.RandomKing(2, 0), 3)))
		if err != nil {
			t.Fatal(err)
		}
		burns := slices.ContainsFunc(fight.Narrate(), func(l duel.Line) bool {
			return strings.Contains(l.Text, "Cinderfall") && strings.Contains(l.Text, "burns")
		})
		if !burns || fight.Rules.Digest() != rules.Digest() {
			t.Errorf("%s: read back as %s; the relic burns: %t", rules.Name(), fight.Rules.Name(), burns)
		}
	}
}

func TestEveryBuiltInSetListsTheReleasedRelics(t *testing.T) {
	for _, rules := range duel.BuiltIn() {
		for _, id := range duel.Standard().Relics() {
			if !slices.Contains(rules.Relics(), id) {
				t.Errorf("%s lacks %s", rules.Name(), id)
			}
		}
	}
}
