package phalanx_test

import (
	"fmt"
	"testing"

	"throne/scenes/internal/drive"
	"throne/sim/career"
	"throne/sim/phalanx"
	"throne/sim/phalanx/bot"
)

func TestDiscardsShowOnlyTheTopOfTheOpponentsGraveyard(t *testing.T) {
	p := drive.Start(t, drive.HostWith(t, career.New(1)), "muster", drive.Phone)
	p.Tap("Random")
	p.Await()
	var theirs int
	for theirs < 2 && !p.Ledger().Over() {
		p.Contest(bot.Greedy, 1)
		p.Await()
		view := p.Ledger().View(phalanx.Host)
		theirs = view.Sides[phalanx.Guest].Graveyard.Len()
	}
	p.Tap("Discards")
	p.Expect("0/2", "Passes in a row", fmt.Sprintf("%d cards have fallen", theirs))
	p.CheckPage("the discards")
	p.Tap("Back", "Rules")
}
