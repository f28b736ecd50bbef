package modes

import (
	"fmt"

	"throne/internal/chronicle"
	"throne/internal/save"
	"throne/sim/career"
	"throne/sim/duel"
	"throne/sim/replay"
)

// Duel is the fight between two Kings.
var Duel = Mode{
	ID: "duel", Name: "Duel", Icon: "nav-duel", read: readDuel,
	Records: []chronicle.Record{{Label: "Duels", Of: duelsAndTrials}, {Label: "Relics", Of: relics}},
	Deeds: []chronicle.Deed{
		{Title: "Blooded", Task: "Fight 10 ranked duels", Of: duels, Goal: 10},
		{Title: "Kingmaker", Task: "Reach the rank of Rook", Of: reached(career.Rook), Goal: 1},
		{Title: "Sovereign", Task: "Reach the highest rank", Of: reached(career.Sovereign), Goal: 1},
		{Title: "Antiquary", Task: "Own all 100 relics", Of: relics, Goal: len(duel.Standard().Relics())},
	},
}

func duels(p *save.Profile) int { return int(p.Career.Duels) }

func relics(p *save.Profile) int { return len(p.Career.Owned) }

func duelsAndTrials(p *save.Profile) int { return duels(p) + chronicle.Trials(p) }

func reached(piece career.Piece) chronicle.Measure {
	return func(p *save.Profile) int { return min(1, max(0, 1+int(p.Career.PeakRank)-int(piece))) }
}

func readDuel(text []byte) (Game, error) {
	if replay.IsGauntlet(text) {
		return readGauntlet(text)
	}
	fight, err := replay.ReadDuel(text)
	if fight == nil {
		return Game{}, err
	}
	end := fight.Result
	names := SeatNames(fight.Kings)
	summary := fmt.Sprintf("%s beats %s in %s s, under %s rules", names[end.Winner], names[end.Winner.Other()], end.Ticks.Text(), fight.Rules.Name())
	return Game{Hash: end.Hash.String(), Summary: summary, Played: fight}, err
}

// SeatNames returns the Kings' names with their seats, as names can be shared.
func SeatNames(kings [2]duel.King) [2]string {
	return [2]string{kings[duel.A].Name + " (A)", kings[duel.B].Name + " (B)"}
}

// DuelReplay returns a bout as the library keeps it.
func DuelReplay(b career.Bout, occasion string) save.Replay {
	f := b.Fight()
	return save.Replay{
		Text: string(replay.DuelFile(f)), Mode: Duel.ID, Title: BoutTitle(b), Occasion: occasion,
		Result: fmt.Sprintf("%s won in %s s", f.Kings[f.Result.Winner].Name, f.Result.Ticks.Text()),
	}
}

// BoutTitle names a bout by its Kings.
func BoutTitle(b career.Bout) string {
	return versus(b.Sides[duel.A].King.Name, b.Sides[duel.B].King.Name)
}

// BoutOccasion says what a bout was fought for.
func BoutOccasion(b career.Bout) string {
	switch {
	case b.Requiem:
		return "Requiem"
	case b.Ranked:
		return "Ranked"
	default:
		return "Friendly"
	}
}
