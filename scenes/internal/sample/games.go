package sample

import (
	"throne/decks"
	"throne/internal/save"
	"throne/sim/contest"
	"throne/sim/dice"
	"throne/sim/phalanx"
	"throne/sim/phalanx/bot"
	"throne/sim/reign"
	"throne/sim/reign/playtest"
	"throne/sim/skirmish"
	skirmishbot "throne/sim/skirmish/bot"
	"throne/sim/skirmish/campaign"
)

// FirstDeck returns the deck that a new player meets first.
func FirstDeck() *reign.Deck { return decks.BuiltIn(decks.IDs()[0]) }

// HistoryUntil returns the first deck, played as history went until stop holds, or to its end if that is nil.
func HistoryUntil(seed dice.Seed, stop func(*reign.Reign) bool) *reign.Reign {
	r, mind := reign.Begin(FirstDeck(), seed, nil), playtest.Historical.Begin(seed)
	for r.Phase() != reign.Ended && (stop == nil || !stop(r)) {
		_ = r.Play(mind.Choose(r)) // a player gives only legal answers
	}
	return r
}

// AtRebellion is a few cards in, at a major event that quotes a memory.
func AtRebellion(r *reign.Reign) bool {
	return r.Card().Major && len(r.Moves()) > 3 && len(r.Face().Recalls) > 0
}

// Fightable returns an answer to the card that can be fought as a kind of contest, or as any if that is empty.
func Fightable(r *reign.Reign, kind contest.Kind) (reign.Answer, bool) {
	for _, a := range r.Answers(nil) {
		if fight := contest.Kind(r.Card().Responses[a.Response].Fight); fight != "" && (kind == "" || fight == kind) {
			return a, true
		}
	}
	return reign.Answer{}, false
}

// PhalanxMatch returns a match of Greedy, as the host, against Veteran. It is played
// to the end, or until stop holds of the host's view on his turn.
func PhalanxMatch(seed dice.Seed, stop func(*phalanx.View) bool) *phalanx.Ledger {
	l, _ := phalanx.Open(phalanx.Setup{Rules: phalanx.Standard(), Seed: seed}) // the rules are valid
	for host := l.View(phalanx.Host); !l.Over() && (stop == nil || !host.ToMove() || !stop(&host)); host = l.View(phalanx.Host) {
		view, level := l.View(l.Awaited()), [...]bot.Level{bot.Greedy, bot.Veteran}[l.Awaited()]
		_, _ = l.Play(level.Choose(&view, bot.MoveSeed(seed, len(l.Entries())))) // a bot's action is legal
	}
	return l
}

// SkirmishMatch plays a fight between Marshals to its end, or until stop holds while the first side is awaited.
func SkirmishMatch(setup skirmish.Setup, stop func(*skirmish.Fight) bool) *skirmish.Match {
	m, _ := skirmish.NewMatch(decks.Skirmish(), setup)
	for !m.Over && (stop == nil || m.Awaited() != 0 || !stop(&m.Fight)) {
		view := m.View(m.Awaited())
		if m.Scenario.IsEncounter() && m.Awaited() == skirmish.GM {
			_, _ = m.Play(m.Script())
		} else {
			_, _ = m.Play(skirmishbot.Marshal.Plan(&view, setup.Seed)[0])
		}
	}
	return m
}

// SkirmishSetup returns a duel between the champions of some classes. It is legal, as are a bot's actions.
func SkirmishSetup(scenario string, seed dice.Seed, classes ...string) skirmish.Setup {
	book, setup := decks.Skirmish(), skirmish.Setup{Scenario: scenario, Mode: skirmish.Duel, Seed: seed}
	for _, id := range classes {
		setup.Sheets = append(setup.Sheets, book.Champion(book.Class(id)))
	}
	return setup
}

// Campaign returns a party of four that has won some encounters, and has yet to honour the last.
func Campaign(seed dice.Seed, encounters int) *campaign.Campaign {
	party := SkirmishSetup("", seed, "knight", "archer", "huscarl", "bishop").Sheets
	for i, name := range [...]string{"Aldith", "Wulfric", "Maud", "Odo"} {
		party[i].Name = name
	}
	c, _ := campaign.Begin(decks.Skirmish(), "usurpers-road", party, seed)
	for i := range encounters {
		_ = c.Honour(0, c.Book.Feats()[i].ID) // refused before the first
		setup, _ := c.March()
		m := SkirmishMatch(setup, nil)
		_ = c.Conclude(&m.Fight, campaign.Retell(m))
		_ = c.TakeSpoil(i, c.Book.Gear[i+1].ID)
	}
	return c
}

// Annals returns a dynasty that is a few cards old.
func Annals(seed dice.Seed) save.Annals {
	reigning := save.ReignOf(HistoryUntil(seed, AtRebellion))
	return save.Annals{}.With(save.Dynasty{}.Succeeded(reigning))
}
