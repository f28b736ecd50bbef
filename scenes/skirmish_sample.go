package scenes

import (
	"slices"

	"throne/decks"
	"throne/internal/save"
	"throne/scenes/internal/skirmish/menu"
	"throne/scenes/internal/skirmish/play"
	"throne/scenes/internal/ui"
	"throne/sim/dice"
	"throne/sim/skirmish"
	"throne/sim/skirmish/bot"
	"throne/sim/skirmish/campaign"
)

// The samples' setups are legal, and so are a bot's actions, so nothing here can fail.

// fought plays a fight between Marshals to its end, or until stop holds while the first side is awaited.
func fought(setup skirmish.Setup, stop func(*skirmish.Fight) bool) *skirmish.Match {
	m, _ := skirmish.NewMatch(decks.Skirmish(), setup)
	for !m.Over && (stop == nil || m.Awaited() != 0 || !stop(&m.Fight)) {
		if view := m.View(m.Awaited()); m.Scenario.IsEncounter() && m.Awaited() == skirmish.GM {
			_, _ = m.Play(m.Script())
		} else {
			_, _ = m.Play(bot.Marshal.Plan(&view, setup.Seed)[0])
		}
	}
	return m
}

func sampleSetup(scenario string, seed dice.Seed, classes ...string) skirmish.Setup {
	book, setup := decks.Skirmish(), skirmish.Setup{Scenario: scenario, Mode: skirmish.Duel, Seed: seed}
	for _, id := range classes {
		setup.Sheets = append(setup.Sheets, book.Champion(book.Class(id)))
	}
	return setup
}

func underFire(f *skirmish.Fight) bool {
	a, open := f.Pending()
	return open && f.Round > 3 && f.Book.Cards[a.Card].Has(skirmish.Shoot) && a.To == skirmish.None &&
		f.Figures[a.Figure].Zone != f.Figures[0].Zone && f.Figures[0].Hand.Len() > 3 &&
		min(f.Figures[0].Health, f.Figures[1].Health) > 8
}

func fromRound(round int16) func(*skirmish.Fight) bool {
	return func(f *skirmish.Fight) bool {
		_, open := f.Pending()
		return f.Round >= round && !open
	}
}

// frayAt opens an exhibition part of the way through. With shared, a person has every side.
func frayAt(scenario string, shared bool, stop func(*skirmish.Fight) bool, classes ...string) func(*wiring) ui.Screen {
	return func(w *wiring) ui.Screen {
		m := fought(sampleSetup(scenario, w.seed, classes...), stop)
		for n := uint64(0); n < 60 && m.Over && stop != nil; n++ { // that deal had no such moment
			m = fought(sampleSetup(scenario, w.seed.Split(n), classes...), stop)
		}
		seats := slices.Repeat([]save.Seat{{Person: shared, Bot: bot.Marshal}}, int(m.Sides))
		seats[0].Person = true
		s, _ := w.fray(play.Terms{Fight: save.Fight{Record: m.Record(), Seats: seats}, Occasion: play.Duel, Exhibition: true})
		return s
	}
}

// sampleCampaign returns a party of four that has won some encounters, and has yet to honour the last.
func sampleCampaign(seed dice.Seed, encounters int) *campaign.Campaign {
	party := sampleSetup("", seed, "knight", "archer", "huscarl", "bishop").Sheets
	for i, name := range menu.HeroNames {
		party[i].Name = name
	}
	c, _ := campaign.Begin(decks.Skirmish(), "usurpers-road", party, seed)
	for i := range encounters {
		_ = c.Honour(0, c.Book.Feats()[i].ID) // refused before the first
		setup, _ := c.March()
		m := fought(setup, nil)
		_ = c.Conclude(&m.Fight, campaign.Retell(m))
		_ = c.TakeSpoil(i, c.Book.Gear[i+1].ID)
	}
	return c
}

func roadAfter(encounters int, rested bool) func(*wiring) ui.Screen {
	return func(w *wiring) ui.Screen {
		c := sampleCampaign(w.seed, encounters)
		if rested {
			_ = c.Honour(0, "last-stand")
		}
		s, _ := w.road(save.Campaign{State: c.State}, true)
		return s
	}
}

func (w *wiring) sampleEncounter() ui.Screen {
	c := sampleCampaign(w.seed, 0)
	setup, _ := c.March()
	setup.Scenario = "the-usurper"
	fight := save.Fight{Record: fought(setup, fromRound(2)).Record(), Seats: []save.Seat{{Person: true}, {}}}
	s, _ := w.fray(play.Terms{Fight: fight, Occasion: play.Encounter, Exhibition: true})
	return s
}

func (w *wiring) firstFight() ui.Screen {
	s, _ := w.fray(play.FirstFight())
	return s
}

func (w *wiring) sampleBuilder() ui.Screen {
	return w.backAtBench(menu.Bookmark{Class: "knight", Feats: 1})
}

func (w *wiring) sampleSkirmishTheatre() ui.Screen {
	s := w.skirmishTheatre(fought(sampleSetup("trial-at-the-ford", w.seed, "huscarl", "bishop"), nil), 1)
	s.Seek(30)
	return s
}
