package modes

import (
	"fmt"
	"strings"

	"throne/internal/chronicle"
	"throne/internal/save"
	"throne/sim/phalanx"
	"throne/sim/phalanx/bot"
	"throne/sim/replay"
)

// Phalanx is the column battle with playing cards.
var Phalanx = Mode{
	ID: "phalanx", Name: "Phalanx", Icon: "nav-phalanx", holds: replay.IsPhalanx, read: readPhalanx,
	Records: []chronicle.Record{{Label: "Wins", Of: chronicle.WinsOver(bot.Random)}, {Label: "Over Master", Of: chronicle.WinsOver(bot.Master)}},
	Deeds: []chronicle.Deed{
		{Title: "Line breaker", Task: "Beat any bot", Of: chronicle.WinsOver(bot.Random), Goal: 1},
		{Title: "Strategos", Task: "Beat Master", Of: chronicle.WinsOver(bot.Master), Goal: 1},
		{Title: "Old guard", Task: "Beat Veteran or Master 10 times", Of: chronicle.WinsOver(bot.Veteran), Goal: 10},
	},
}

func readPhalanx(text []byte) (Game, error) {
	l, err := replay.ReadPhalanx(text)
	if l == nil {
		return Game{}, err
	}
	ending := strings.TrimSuffix(l.Outcome().Narrate([2]string{"Player 1", "Player 2"}), ".")
	return Game{Hash: l.Hash().String(), Summary: fmt.Sprintf("%s (turn %d)", ending, l.Outcome().Turn), Played: l}, err
}

// PhalanxReplay returns a match as the library keeps it.
func PhalanxReplay(l *phalanx.Ledger, names [2]string, occasion string) save.Replay {
	r := save.Replay{Text: replay.PhalanxCode(l), Mode: Phalanx.ID, Title: versus(names[0], names[1]), Occasion: occasion, Names: names, Missed: l.Missed()}
	outcome := l.Outcome()
	switch {
	case outcome.Decisive():
		r.Result = fmt.Sprintf("%s won on turn %d", names[outcome.Winner], outcome.Turn)
	case l.Over():
		r.Result = "A draw"
	default:
		r.Result = "Unfinished"
	}
	return r
}
