package phalanx_test

import (
	"fmt"
	"log"

	"throne/sim/dice"
	"throne/sim/phalanx"
	"throne/sim/phalanx/bot"
)

// Each player sees only a View, and the ledger refuses an illegal action.
func Example() {
	ledger, err := phalanx.Open(phalanx.Setup{Rules: phalanx.Standard(), Seed: 7})
	if err != nil {
		log.Fatal(err)
	}
	bots := [2]bot.Level{bot.Greedy, bot.Random}
	for move := dice.Seed(0); !ledger.Over(); move++ {
		seat := ledger.Awaited()
		view := ledger.View(seat)
		if _, err := ledger.Play(bots[seat].Choose(&view, move)); err != nil {
			log.Fatal(err)
		}
	}
	fmt.Println(ledger.Outcome().Narrate([2]string{"Greedy", "Random"}))
	// Output: Greedy wins: Random has no life left.
}
