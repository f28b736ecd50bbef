package duel_test

import (
	"regexp"
	"strings"
	"testing"

	"throne/internal/modes"
	"throne/scenes"
	"throne/scenes/internal/drive"
	"throne/scenes/internal/duel/arena"
	"throne/scenes/internal/kingart"
	"throne/scenes/internal/sample"
	"throne/sim/career"
	"throne/sim/dice"
	"throne/sim/duel"
)

func TestEquipBreaksATieAgainstStrongerKings(t *testing.T) {
	state := sample.Veteran(scenes.SampleSeed)
	state.TP = 0
	king, drawn := state.King(), drive.Relic("royal-cleave")
	state.LastDraw = career.Draw{Relic: drawn}
	p := drive.Start(t, drive.HostWith(t, state), "ceremony", drive.Phone)
	p.Wait(4)
	p.Tap("Equip")
	p.Wait(0.5)
	p.Expect("the top house kings")
	chances := regexp.MustCompile(`(\d+)% to (\d+)%`).FindStringSubmatch(p.Words())
	if chances == nil || chances[1] == chances[2] {
		t.Fatalf("it does not tell the loadouts apart: %q", p.Words())
	}

	p.Tap("Equip")
	chosen := drive.ChanceAgainst(p.State().King(), state.House[:3])
	for slot := range king.Actives {
		other := king
		other.Loadout = king.With(slot, drawn)
		if chance := drive.ChanceAgainst(other, state.House[:3]); chance > chosen+duel.Percent {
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
	host := drive.HostWith(t, career.New(1))
	w := scenes.NewApp(host, 1)
	screen := arena.New(w.Env, bout, arena.Options{Rematch: func(career.Bout) {}})
	screen.Seek(screen.Show().Length())
	w.Reset(screen)
	p := &drive.Player{Game: w.Game, T: t, Device: host}
	p.Resize(drive.Phone)
	p.Settle()
	_, length, _ := strings.Cut(modes.DuelReplay(bout, "").Result, " won in ")
	if !strings.HasSuffix(length, ".3 s") || !strings.Contains(strings.ToLower(p.Words()), length) {
		t.Errorf("the library says %q, and the verdict %q", length, p.Words())
	}
}
