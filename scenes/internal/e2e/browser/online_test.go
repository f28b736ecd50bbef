//go:build chromium

package browser

import (
	"slices"
	"strings"
	"testing"
	"time"

	"throne/game"
	"throne/internal/input"
	"throne/internal/save"
	"throne/internal/testkit/servertest"
	"throne/scenes"
	"throne/scenes/internal/ui"
	ladder "throne/server"
	"throne/sim/career"
	"throne/sim/duel"
)

// desktop is the whole game in this process, worked by taps and never drawn.
type desktop struct {
	*game.Game
	watch *tab // whose patience it shares
}

func (d desktop) scene() *ui.Scene { return d.Top().(*ui.Scene) }

func (d desktop) run(ticks int) {
	for range ticks {
		d.Step(input.State{Device: input.Touch})
		d.Flush()
	}
}

func (d desktop) control(name string) *ui.Control {
	d.run(20)
	for _, c := range d.scene().Controls().Shown() {
		if c.Name == name && !c.Disabled && d.Settled() {
			return c
		}
	}
	return nil
}

func (d desktop) tap(names ...string) {
	d.watch.t.Helper()
	for _, name := range names {
		var c *ui.Control
		d.watch.until("the desktop's "+name, func() bool { c = d.control(name); return c != nil && d.scene().Ready(c) })
		at := d.scene().Locate(c).Center()
		d.Step(input.State{Device: input.Touch, Pointer: input.Pointer{X: at.X, Y: at.Y, Pressed: true, Released: true}})
	}
}

func (p *tab) offers(control string) bool { return slices.Contains(p.look().Controls, control) }

func (p *tab) latestReplay() (text string) {
	p.t.Helper()
	return eval[string](p, `JSON.parse(localStorage.getItem("throne/replays.json") ?? "{}").replays?.[0].text ?? ""`)
}

func TestABrowserAndADesktopMeetThroughTwoReplicas(t *testing.T) {
	skipIfShort(t)
	browser := launch(t)
	site, err := probed()
	if err != nil {
		t.Fatal(err)
	}
	var clock servertest.Clock
	first := servertest.Start(t, ladder.Config{DB: servertest.Postgres(t), Web: site, Now: clock.Now, Dice: servertest.Dice(1), MoveTime: time.Hour})
	second := first.Replica()

	p := newTab(browser, t, phone)
	p.open(first.URL)
	p.tap("Online", "JOIN", "FORGE A KING", "FORGE", "CROWN HIM", "FIGHT", "SKIP", "CONTINUE", "Back", "RANKED MATCH")

	link, err := scenes.ReadInput("", []byte(second.URL))
	if err != nil {
		t.Fatal(err)
	}
	d := desktop{scenes.NewWith(game.Desktop{Saves: new(save.Memory)}, 1, link), p}
	t.Cleanup(d.Close)
	d.Resize(game.Viewport{Width: 1280, Height: 720, Density: 1})
	d.tap("JOIN", "RANKED MATCH", "AUTO-DEPLOY")
	p.tap("AUTO-DEPLOY")
	// The browser attacks and the desktop does not, which soon loses.
	for !p.offers("Leave") {
		var move string
		p.until("a turn", func() bool {
			for _, name := range []string{"Decline", "Pass", "Pass and lose"} {
				if d.control(name) != nil {
					d.tap(name)
				}
			}
			offered := p.look().Controls
			i := slices.IndexFunc(offered, func(name string) bool { return strings.HasPrefix(name, "Column") || name == "Leave" })
			if i >= 0 {
				move = offered[i]
			}
			return i >= 0
		})
		if move != "Leave" {
			p.tap(move, "ATTACK")
		}
	}
	p.expect("VICTORY", "Your rating goes from 1500")
	p.shoot("phone-online-verdict")
	d.tap("Leave")
	if ours, theirs := p.latestReplay(), d.Archive.Library()[0].Text; ours != theirs {
		t.Errorf("the browser kept the match %s, and the desktop %s", ours, theirs)
	}

	d.tap("FORGE A KING", "FORGE", "CROWN HIM")
	p.tap("Leave")
	var name string
	for tries := 0; name == ""; tries++ {
		if tries > 30 {
			t.Fatal("the two Kings are never matched")
		}
		clock.Advance(time.Hour)
		d.Online.Refresh()
		p.until("healing", func() bool { d.run(1); return d.Online.State().InfirmaryLeft(d.Online.Now()) == 0 })
		d.tap("FIGHT", "SKIP", "CONTINUE")
		state := d.Online.State()
		bout, _ := state.LastBout()
		if !slices.ContainsFunc(state.House, func(c career.Contender) bool { return c.King == bout.Sides[duel.B].King }) {
			name = state.Name
		}
	}
	p.tap("Inbox", "Watch 1", "Favourite")
	p.expect(name)
	p.shoot("phone-online-defence")
	if ours, theirs := p.latestReplay(), d.Archive.Library()[0].Text; ours != theirs {
		t.Errorf("the browser watched the duel %s, and the desktop %s", ours, theirs)
	}
}
