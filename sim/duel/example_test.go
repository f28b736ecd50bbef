package duel_test

import (
	"fmt"
	"log"

	"throne/sim/career"
	"throne/sim/duel"
	"throne/sim/replay"
)

// A duel is decided by its rules, its Kings and its seed, which its code carries.
func Example() {
	king := duel.King{Name: "Aldric", Element: duel.Fire, Stats: duel.Stats{5, 4, 5, 2, 2, 2}}
	lash, _ := duel.RelicByID("ember-lash")
	king.Equip(lash)
	if err := king.Validate(); err != nil {
		log.Fatal(err)
	}

	fight := duel.Record(duel.Standard(), king, career.RandomKing(1, 1), 7)
	lines := fight.Narrate()
	fmt.Println(lines[len(lines)-1].Text)

	again, err := replay.ReadDuel([]byte(replay.DuelCode(fight)))
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(again.Result == fight.Result)
	// Output:
	// Peredur falls. Aldric wins!
	// true
}

func ExampleOdds() {
	start := duel.NewMatch(duel.Tourney(), career.RandomKing(1, duel.SlotCount), career.RandomKing(2, duel.SlotCount), 0)
	fmt.Println(duel.Odds(&start, 7, 0, 1000).Wins)
	// Output: [984 16]
}
