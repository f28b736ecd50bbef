package scenes_test

import (
	"errors"
	"strings"

	"throne/internal/daily"
	"throne/internal/input"
	"throne/internal/modes"
	"throne/internal/save"
	"throne/internal/testkit/savetest"
	"throne/scenes/internal/skirmish/play"
	"throne/sim/duel"
	"throne/sim/gauntlet"
	"throne/sim/phalanx"
	"throne/sim/reign"
	"throne/sim/replay"
	"throne/sim/skirmish"
)

// inspect checks all that the monkey has done so far, and leaves it at the title.
func (m *monkey) inspect() {
	m.T.Helper()
	m.CheckSteppers()
	m.escape()
	m.Flush()
	m.checkSave()
	m.checkLibrary()
}

// alarms are the titles of notices that no input should lead to.
var alarms = []string{"Cannot save", "Cannot resume", "Save damaged", "Save restored", "Library damaged", "Caught up", "Not a true result", "No replay"}

func (m *monkey) checkNotice() {
	if !m.Asked() {
		return
	}
	words := m.Words()
	for _, title := range alarms {
		if strings.Contains(words, title) {
			m.T.Fatalf("the game says %q", words)
		}
	}
}

// escape fails at a dead end: a place from which Back, and agreeing to what is
// asked, does not lead to the title.
func (m *monkey) escape() {
	m.T.Helper()
	for tries := 20 + 8*len(m.Stack.Open()); len(m.Stack.Open()) > 1 || m.Asked() || m.Stack.Leaving(); tries-- {
		m.checkNotice()
		if tries == 0 {
			m.T.Fatalf("there is no way back from %q", m.Words())
		}
		if m.Asked() {
			controls := m.Scene().Controls().Shown()
			m.Scene().Controls().Focus(controls[len(controls)-1])
			m.key(input.Confirm)
		} else if !m.tapIfShown("Leave") {
			m.key(input.Back)
		}
		m.idle(2)
		for m.Stack.Leaving() {
			m.idle(4)
		}
		if tries < 10 { // a first draw cannot be hurried
			m.idle(60)
		}
	}
}

func (m *monkey) checkSave() {
	m.T.Helper()
	loaded, err := save.NewStore(m.Device.Saves).Load()
	if err == nil && loaded.Damage == nil {
		_, unreadable := save.Archive{Storage: m.Device.Saves}.Tournament()
		_, err = savetest.Resume(loaded.Profile)
		err = errors.Join(err, unreadable)
	}
	if err != nil || loaded.Damage != nil || m.Session.Unsaved() {
		m.T.Fatalf("the save is unsound: %v, %v", loaded.Damage, err)
	}
}

// checkLibrary plays each new replay again, which checks its hash, and expects the same code of it.
func (m *monkey) checkLibrary() {
	m.T.Helper()
	library, err := save.Archive{Storage: m.Device.Saves}.Library()
	if err != nil {
		m.T.Fatal(err)
	}
	for _, r := range library {
		if m.verified[r.Text] {
			continue
		}
		played, err := modes.Read([]byte(r.Text))
		if _, untrue := daily.Verify(played.Played); !errors.Is(untrue, daily.ErrNotDaily) {
			err = errors.Join(err, untrue)
		}
		var again string
		switch it := played.Played.(type) {
		case *duel.Fight:
			again = string(replay.DuelFile(it))
		case *gauntlet.Run:
			again = replay.GauntletCode(it)
		case *phalanx.Ledger:
			again = replay.PhalanxCode(it)
		case *skirmish.Match:
			again = play.Code(it)
		case *reign.Reign:
			again = replay.ReignCode(it)
		}
		if err != nil || again != r.Text {
			m.T.Errorf("%+v does not verify: %v", r, err)
		}
		m.verified[r.Text] = true
		m.zoo.replays++
	}
}
