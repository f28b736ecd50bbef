package scenes

import (
	"errors"
	"strings"

	"throne/internal/input"
	"throne/internal/modes"
	"throne/internal/save"
	"throne/internal/testkit/savetest"
	"throne/scenes/internal/skirmish/play"
	"throne/sim/duel"
	"throne/sim/phalanx"
	"throne/sim/reign"
	"throne/sim/replay"
	"throne/sim/skirmish"
)

// inspect checks all that the monkey has done so far, and leaves it at the title.
func (m *monkey) inspect() {
	m.t.Helper()
	m.checkSteppers()
	m.escape()
	m.Flush()
	m.checkSave()
	m.checkLibrary()
}

// asked reports whether a notice is up.
func (p *player) asked() bool { return p.scene().Controls() != p.scene().Screen.Controls() }

// alarms are the titles of notices that no input should lead to.
var alarms = []string{"Cannot save", "Cannot resume", "Save damaged", "Save restored", "Library damaged", "Caught up", "Not a true result", "No replay"}

func (m *monkey) checkNotice() {
	if !m.asked() {
		return
	}
	words := m.words()
	for _, title := range alarms {
		if strings.Contains(words, title) {
			m.t.Fatalf("the game says %q", words)
		}
	}
}

// escape fails at a dead end: a place from which Back, and agreeing to what is
// asked, does not lead to the title.
func (m *monkey) escape() {
	m.t.Helper()
	for tries := 20 + 8*len(m.Stack.Open()); len(m.Stack.Open()) > 1 || m.asked() || m.Stack.Leaving(); tries-- {
		if m.checkNotice(); tries == 0 {
			m.t.Fatalf("there is no way back from %q", m.words())
		}
		if m.asked() {
			controls := m.scene().Controls().Shown()
			m.scene().Controls().Focus(controls[len(controls)-1])
			m.key(input.Confirm)
		} else if !m.tapIfShown("Leave") {
			m.key(input.Back)
		}
		for m.idle(2); m.Stack.Leaving(); {
			m.idle(4)
		}
		if tries < 10 { // a first draw cannot be hurried
			m.idle(60)
		}
	}
}

func (m *monkey) checkSave() {
	m.t.Helper()
	loaded, err := save.NewStore(m.host.Saves).Load()
	if err == nil && loaded.Damage == nil {
		_, unreadable := save.Archive{Storage: m.host.Saves}.Tournament()
		_, err = savetest.Resume(loaded.Profile)
		err = errors.Join(err, unreadable)
	}
	if err != nil || loaded.Damage != nil || m.Session.Unsaved() {
		m.t.Fatalf("the save is unsound: %v, %v", loaded.Damage, err)
	}
}

// checkLibrary plays each new replay again, which checks its hash, and expects the same code of it.
func (m *monkey) checkLibrary() {
	m.t.Helper()
	library, err := save.Archive{Storage: m.host.Saves}.Library()
	if err != nil {
		m.t.Fatal(err)
	}
	for _, r := range library {
		if m.verified[r.Text] {
			continue
		}
		given, err := ReadInput("", []byte(r.Text))
		var again string
		played, _ := given.contents.(modes.Game)
		switch it := played.Played.(type) {
		case *duel.Fight:
			again = string(replay.DuelFile(it))
		case *phalanx.Ledger:
			again = replay.PhalanxCode(it)
		case *skirmish.Match:
			again = play.Code(it)
		case *reign.Reign:
			again = replay.ReignCode(it)
		}
		if err != nil || again != r.Text || given.daily.Title == "Not a true result" {
			m.t.Errorf("%+v does not verify: %v %s", r, err, given.daily.Text)
		}
		m.verified[r.Text] = true
		m.zoo.replays++
	}
}
