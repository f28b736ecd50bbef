package modes

import (
	"fmt"

	"throne/decks"
	"throne/internal/chronicle"
	"throne/internal/save"
	"throne/sim/replay"
	"throne/sim/skirmish"
)

// Skirmish is the card combat over zones.
var Skirmish = Mode{
	ID: "skirmish", Name: "Skirmish", Icon: "nav-skirmish", holds: replay.IsSkirmish, read: readSkirmish,
	Records: []chronicle.Record{{Label: "Wins", Of: chronicle.SkirmishWins}, {Label: "Best campaign", Of: chronicle.Encounters}},
	Deeds: []chronicle.Deed{
		{Title: "First ground", Task: "Win a duel against a bot", Of: chronicle.SkirmishWins, Goal: 1},
		{Title: "Champion", Task: "Win 10 duels against bots", Of: chronicle.SkirmishWins, Goal: 10},
		{Title: "Usurper's bane", Task: "Win 4 encounters in a campaign", Of: chronicle.Encounters, Goal: 4},
	},
}

func readSkirmish(text []byte) (Game, error) {
	m, err := replay.ReadSkirmish(text, decks.ReleasedSkirmish, decks.ReadSet)
	if m == nil {
		return Game{}, err
	}
	game := Game{Hash: fmt.Sprintf("%016x", m.Hash()), Played: m}
	if err == nil {
		game.Summary = fmt.Sprintf("%s, to round %d. %s", m.Scenario.Name, m.Round, verdictOf(m))
	}
	return game, err
}

func verdictOf(m *skirmish.Match) string {
	return skirmish.Narrator{Fight: &m.Fight, Sheets: m.Setup().Sheets}.Verdict()
}

// SkirmishReplay returns a fight as the library keeps it.
func SkirmishReplay(m *skirmish.Match, occasion string) save.Replay {
	title := m.Scenario.Name
	if m.Heroes == 2 && !m.Scenario.IsEncounter() {
		title = versus(m.Figures[0].Class.Name, m.Figures[1].Class.Name)
	}
	return save.Replay{Text: replay.SkirmishText(m, decks.ReleasedSkirmish), Mode: Skirmish.ID, Title: title, Occasion: occasion, Result: verdictOf(m)}
}
