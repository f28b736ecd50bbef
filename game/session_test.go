package game

import (
	"errors"
	"testing"

	"throne/internal/input"
	"throne/internal/save"
)

func amend(g *Game, edit func(*save.Profile)) (err error) {
	g.Session.Amend(edit, func(refused error) { err = refused })
	g.Flush()
	return err
}

func TestAnOpenScreenCannotOverwriteGamesThatASettingBroughtIn(t *testing.T) {
	for _, leftToTitle := range []bool{false, true} {
		host, title := newHost(), new(probe)
		stale, ahead := start(host, title), start(host, new(probe))
		stale.Stack.Reset(title, new(probe))
		if err := amend(ahead, func(p *save.Profile) { p.Phalanx.Taught = true }); err != nil {
			t.Fatal(err)
		}
		stale.ToggleMute()
		stale.Flush()
		if leftToTitle {
			stale.Stack.Reset(title)
			stale.Step(input.State{})
		}
		writeBack := func(p *save.Profile) { p.Phalanx = save.Phalanx{} }
		if err := amend(stale, writeBack); errors.Is(err, save.ErrStale) == leftToTitle || stale.Session.Saved().Phalanx.Taught == leftToTitle {
			t.Errorf("having left to the title (%v), the amendment gave %v", leftToTitle, err)
		}
		if err := amend(stale, writeBack); err != nil {
			t.Errorf("the next amendment gave %v", err)
		}
	}
}
