package scenes

import (
	"regexp"
	"strings"
	"testing"

	"throne/internal/modes"
	"throne/scenes/internal/duel/arena"
	"throne/scenes/internal/kingart"
	"throne/scenes/internal/sample"
	"throne/sim/career"
	"throne/sim/counsel"
	"throne/sim/dice"
	"throne/sim/duel"
)

func chanceAgainst(king duel.King, foes []career.Contender) duel.Milli {
	var kings []duel.King
	for _, foe := range foes {
		kings = append(kings, foe.King)
	}
	chance := counsel.NewChance(duel.Standard(), king, kings, 1)
	for !chance.Step(1000) {
	}
	return chance.Result()
}

func TestEquipBreaksATieAgainstStrongerKings(t *testing.T) {
	state := sample.Veteran(SampleSeed)
	state.TP = 0
	king, drawn := state.King(), relic("royal-cleave")
	state.LastDraw = career.Draw{Relic: drawn}
	p := start(t, hostWith(t, state), "ceremony", phone)
	p.wait(4)
	p.tap("Equip")
	p.wait(0.5)
	p.expect("the top house kings")
	chances := regexp.MustCompile(`(\d+)% to (\d+)%`).FindStringSubmatch(p.words())
	if chances == nil || chances[1] == chances[2] {
		t.Fatalf("it does not tell the loadouts apart: %q", p.words())
	}

	p.tap("Equip")
	chosen := chanceAgainst(p.state().King(), state.House[:3])
	for slot := range king.Actives {
		other := king
		other.Loadout = king.With(slot, drawn)
		if chance := chanceAgainst(other, state.House[:3]); chance > chosen+duel.Percent {
			t.Errorf("slot %d wins %v against the top kings, and the slot offered %v", slot+1, chance, chosen)
		}
	}
}

func TestTheVerdictAndTheLibraryGiveADuelOneLength(t *testing.T) {
	// A quarter of a second is where rounding halves up and to even part.
	var bout career.Bout
	for seed := dice.Seed(1); seed == 1 || bout.Fight().Result.Ticks%duel.Second != duel.Second/4; seed++ {
		bout = sample.Exhibition(seed, kingart.Aurelian, kingart.Maelor)
	}
	host := hostWith(t, career.New(1))
	w := newApp(host, 1)
	screen := arena.New(w.Env, bout, arena.Options{Rematch: func(career.Bout) {}})
	screen.Seek(screen.Show().Length())
	w.Reset(screen)
	p := &player{Game: w.Game, t: t, host: host}
	p.Resize(phone)
	p.settle()
	_, length, _ := strings.Cut(modes.DuelReplay(bout, "").Result, " won in ")
	if !strings.HasSuffix(length, ".3 s") || !strings.Contains(strings.ToLower(p.words()), length) {
		t.Errorf("the library says %q, and the verdict %q", length, p.words())
	}
}
