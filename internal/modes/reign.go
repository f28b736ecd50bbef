package modes

import (
	"fmt"

	"throne/decks"
	"throne/internal/chronicle"
	"throne/internal/save"
	"throne/sim/contest"
	"throne/sim/reign"
	"throne/sim/replay"
)

// Reign is the rule of a dynasty, by cards and a die.
var Reign = Mode{
	ID: "reign", Name: "Reign", Icon: "nav-reign", holds: replay.IsReign, read: readReign,
	Records: []chronicle.Record{{Label: "Reigns", Of: chronicle.Reigns}, {Label: "Endings", Of: chronicle.Endings}, {Label: "Best score", Of: chronicle.BestScore}},
	Deeds: []chronicle.Deed{
		{Title: "Anointed", Task: "See a reign to its end", Of: chronicle.Reigns, Goal: 1},
		{Title: "Dynast", Task: "End well as 4 different rulers", Of: chronicle.GoodRulers, Goal: 4},
		{Title: "Chronicler", Task: "See 12 different endings", Of: chronicle.Endings, Goal: 12},
		{Title: "Warlord", Task: "Win each kind of contest", Of: chronicle.ContestKinds, Goal: len(contest.Kinds)},
	},
}

func readReign(text []byte) (Game, error) {
	r, err := replay.ReadReign(text, decks.Released)
	if r == nil {
		return Game{}, err
	}
	game := Game{Hash: fmt.Sprintf("%016x", r.Hash()), Played: r}
	if err != nil {
		return game, err
	}
	if err := contest.Verify(r, decks.Skirmish(), false); err != nil {
		return game, fmt.Errorf("%w: %w", replay.ErrDesync, err)
	}
	game.Summary = fmt.Sprintf("%s, to %d. %s", r.Deck().Title, r.Year(), r.Verdict().Title)
	return game, nil
}

// ReignReplay returns a finished reign as the library keeps it.
func ReignReplay(r *reign.Reign, occasion string) save.Replay {
	d := r.Deck()
	text := replay.ReignCode(r)
	if decks.Released(d.ID, d.Digest) == nil {
		text = string(replay.ReignFile(r))
	}
	first, last := r.Years()
	return save.Replay{Text: text, Mode: Reign.ID, Title: fmt.Sprintf("%s, %d to %d", d.Title, first, last), Occasion: occasion, Result: r.Verdict().Title}
}
