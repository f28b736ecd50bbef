package scenes

import (
	"bytes"
	"slices"
	"strings"

	"throne/decks"
	"throne/internal/chronicle"
	"throne/internal/save"
	"throne/scenes/internal/skirmish/menu"
	"throne/scenes/internal/skirmish/play"
	"throne/scenes/internal/skirmish/road"
	"throne/scenes/internal/ui"
	"throne/sim/replay"
	"throne/sim/skirmish"
	"throne/sim/skirmish/campaign"
)

// Skirmish's menu is pushed over the splash, a campaign's road over that, a fight
// over either, and the theatre over a fight.

func (w *wiring) camp() ui.Screen {
	m := menu.NewMenu(w.Env, menu.Exits{
		Back: w.Stack.Pop, Rules: w.toSkirmishRules, SetOut: w.setOut,
		Lesson: func() { w.openFray(play.FirstFight(), w.push) },
		Resume: func() {
			if saved := w.Session.Saved().Skirmish.Duel; saved != nil {
				w.openFray(play.Terms{Fight: *saved, Occasion: play.Duel}, w.push)
			}
		},
		Road: func() {
			if saved := w.Session.Saved().Skirmish.Campaign; saved != nil {
				w.openRoad(*saved)
			}
		},
		Build: func(b *skirmish.Book, class *skirmish.Class, feats int) {
			w.push(menu.NewBuilder(w.Env, b, class, feats, w.Stack.Pop))
		},
		Duel: func(b *skirmish.Book, setup skirmish.Setup, seats []save.Seat, live bool) {
			record := skirmish.Record{Rules: skirmish.Version, Digest: b.Digest, Setup: setup}
			w.beginDuel(save.Fight{Set: save.SetOf(b), Record: record, Seats: seats, Live: live}, w.push)
		},
	})
	m.Header.HomeOf("nav-skirmish")
	return m
}

func (w *wiring) skirmishRules() ui.Screen { return menu.NewRules(w.Env, w.Stack.Pop) }

func (w *wiring) toSkirmishRules() { w.push(w.skirmishRules()) }

// beginDuel deals a fight afresh, in place of any that was saved.
func (w *wiring) beginDuel(f save.Fight, open func(ui.Screen)) {
	if w.Stack.Leaving() { // a second press would replace a duel that is about to be shown
		return
	}
	f.Record.Seed, f.Record.Tape = w.newSeed(), nil
	w.Session.Amend(func(p *save.Profile) { p.Skirmish.Duel = &f }, func(error) {})
	w.openFray(play.Terms{Fight: f, Occasion: play.Duel}, open)
}

func (w *wiring) cannotResume(err error) {
	why, _, _ := strings.Cut(err.Error(), "\n")
	w.Refuse("Cannot resume", ui.Sentence(why)+" The save is left as it is.")
}

func (w *wiring) openFray(terms play.Terms, open func(ui.Screen)) {
	if s, err := w.fray(terms); err != nil {
		w.cannotResume(err)
	} else {
		open(s)
	}
}

func (w *wiring) fray(terms play.Terms) (*play.Screen, error) {
	m, err := play.NewLocal(&w.Worker, terms)
	if err != nil {
		return nil, err
	}
	m.Changed = func() { w.keepFight(m) }
	exits := w.fieldExits(m)
	if terms.Occasion == play.Duel && !terms.Exhibition {
		exits.AgainLabel, exits.Again = "PLAY AGAIN", func() { w.beginDuel(m.Terms().Fight, w.swap) }
	}
	return play.New(w.Env, m, exits), nil
}

// fieldExits returns those that every fight has.
func (w *wiring) fieldExits(m *play.Local) play.Exits {
	return play.Exits{Leave: w.Stack.Pop, Rules: w.toSkirmishRules, Watch: func() { w.push(w.skirmishTheatre(m.Match, 1)) }}
}

// keepFight saves a fight or, if it is over, what comes of it.
func (w *wiring) keepFight(m *play.Local) {
	terms := m.Terms()
	var edit func(*save.Skirmish)
	switch {
	case terms.Exhibition, terms.Occasion == play.Lesson && !m.Over:
		return
	case terms.Occasion == play.Lesson:
		edit = func(s *save.Skirmish) { s.Taught = true }
	case terms.Occasion == play.Encounter:
		edit = keepEncounter(m)
	case !m.Over:
		edit = func(s *save.Skirmish) { s.Duel = &terms.Fight }
	default:
		edit = finishDuel(m)
	}
	if m.Over && terms.Occasion != play.Lesson {
		occasion := map[bool]string{true: "Pass and play", false: "Against a bot"}[m.Shared()]
		if terms.Occasion == play.Encounter {
			occasion = "Campaign"
		}
		w.Archive.Add(skirmishReplay(m.Match, occasion))
	}
	overtaken := false
	w.Session.Amend(func(p *save.Profile) {
		overtaken = terms.Occasion != play.Lesson && !continues(terms, &p.Skirmish)
		if overtaken {
			return
		}
		edit(&p.Skirmish)
		p.Chronicle = chronicle.Marched(p.Chronicle, p.Skirmish.Campaign)
	}, func(err error) {
		if m.Terms().Exhibition || err == nil && !overtaken {
			return
		}
		if err == nil { // the session explains a refusal of its own
			w.Refuse("Caught up", "Another copy of Throne has played on, so your last move here was not applied.")
		}
		m.Disown()
		w.Stack.Pop()
	})
}

// savedFight returns a duel or an encounter as the profile has it, or nil if it has ended there.
func savedFight(terms play.Terms, s *save.Skirmish) *save.Fight {
	saved := s.Duel
	if terms.Occasion == play.Encounter {
		saved = nil
		if s.Campaign != nil {
			saved = s.Campaign.Fight
		}
	}
	if saved == nil || saved.Record.Seed != terms.Record.Seed {
		return nil
	}
	return saved
}

// continues reports whether a fight goes on from the saved one, which another copy of the
// game may have played on or ended.
func continues(terms play.Terms, s *save.Skirmish) bool {
	saved := savedFight(terms, s)
	return saved != nil && bytes.HasPrefix(terms.Record.Tape, saved.Record.Tape)
}

func finishDuel(m *play.Local) func(*save.Skirmish) {
	counts, won, drawn := !m.Shared(), m.Won[0], !slices.Contains(m.Won[:], true)
	return func(s *save.Skirmish) {
		switch s.Duel = nil; {
		case !counts:
		case won:
			s.Tally.Won++
		case drawn:
			s.Tally.Drawn++
		default:
			s.Tally.Lost++
		}
	}
}

// keepEncounter ends a campaign's fight in the same save as its last action.
func keepEncounter(m *play.Local) func(*save.Skirmish) {
	fight, end := m.Terms().Fight, m.Fight
	var moments []campaign.Moment
	if end.Over {
		moments = campaign.Retell(m.Match)
	}
	return func(s *save.Skirmish) {
		saved := *s.Campaign
		saved.Fight = &fight
		if c, err := campaign.Resume(end.Book, saved.State); err == nil && c.Conclude(&end, moments) == nil {
			saved.State, saved.Fight = c.State, nil
		}
		s.Campaign = &saved
	}
}

func (w *wiring) setOut(b *skirmish.Book, road string, party []skirmish.Sheet, humanGM bool) {
	if w.Stack.Leaving() {
		return
	}
	c, err := campaign.Begin(b, road, party, w.newSeed())
	if err != nil {
		w.Refuse("Cannot set out", ui.Sentence(err.Error()))
		return
	}
	saved := save.Campaign{Set: save.SetOf(b), State: c.State, HumanGM: humanGM}
	w.Session.Amend(func(p *save.Profile) { p.Skirmish.Campaign = &saved }, func(error) {})
	w.openRoad(saved)
}

func (w *wiring) road(saved save.Campaign, exhibition bool) (*road.Screen, error) {
	return road.New(w.Env, saved, exhibition, func(c save.Campaign) {
		w.openFray(play.Terms{Fight: *c.Fight, Occasion: play.Encounter, Exhibition: exhibition}, w.push)
	}, w.Stack.Pop)
}

func (w *wiring) openRoad(saved save.Campaign) {
	if s, err := w.road(saved, false); err != nil {
		w.cannotResume(err)
	} else {
		w.push(s)
	}
}

func (w *wiring) skirmishTheatre(m *skirmish.Match, speed float64) *play.Theatre {
	return play.NewTheatre(w.Env, m, speed, w.Stack.Pop)
}

func readSkirmish(text []byte) (*skirmish.Match, error) {
	return replay.ReadSkirmish(text, decks.ReleasedSkirmish, decks.ReadSet)
}

// skirmishReplay returns a fight as the library keeps it.
func skirmishReplay(m *skirmish.Match, occasion string) save.Replay {
	n, title := skirmish.Narrator{Fight: &m.Fight, Sheets: m.Setup().Sheets}, m.Scenario.Name
	if m.Heroes == 2 && !m.Scenario.IsEncounter() {
		title = m.Figures[0].Class.Name + " vs " + m.Figures[1].Class.Name
	}
	return save.Replay{Text: play.Code(m), Mode: "skirmish", Title: title, Occasion: occasion, Result: n.Verdict()}
}

func (w *wiring) backInFray(m play.Bookmark) ui.Screen {
	s, err := w.fray(m.Terms)
	if err != nil {
		return nil
	}
	record := &w.Session.Saved().Skirmish
	if !m.Exhibition && m.Occasion != play.Lesson && !s.Match().Over && !continues(m.Terms, record) {
		saved := savedFight(m.Terms, record)
		if saved == nil {
			return nil
		}
		return w.backInFray(play.Bookmark{Terms: play.Terms{Fight: *saved, Occasion: m.Occasion}})
	}
	s.Restore(m)
	return s
}

func (w *wiring) backAtBench(b menu.Bookmark) ui.Screen {
	book, err := save.BookOf(b.Set)
	if err != nil || book.Class(b.Class) == nil || b.Feats < menu.ForTheRoad {
		return nil
	}
	return menu.NewBuilder(w.Env, book, book.Class(b.Class), b.Feats, w.Stack.Pop)
}

func (w *wiring) backOnRoad(j road.Bookmark) ui.Screen {
	saved := j.Exhibition
	if saved == nil {
		saved = w.Session.Saved().Skirmish.Campaign
	}
	if saved != nil {
		if s, err := w.road(*saved, j.Exhibition != nil); err == nil {
			return s
		}
	}
	return nil
}

func (w *wiring) backInSkirmishTheatre(p play.ReplayBookmark) ui.Screen {
	m, err := readSkirmish([]byte(p.Code))
	if err != nil {
		return nil
	}
	s := w.skirmishTheatre(m, 1)
	s.Restore(p)
	return s
}
