package scenes_test

import (
	"slices"
	"strings"
	"testing"

	"throne/game"
	"throne/scenes/internal/drive"
	"throne/scenes/internal/kingart"
	"throne/scenes/internal/sample"
	"throne/scenes/internal/ui"
	"throne/sim/career"
	"throne/sim/duel"
)

func TestTheModesAreATapApart(t *testing.T) {
	for _, v := range []game.Viewport{drive.Desktop, drive.Phone} {
		p := drive.Start(t, drive.HostWith(t, drive.CrownedAs(career.Common)), "hub", v)
		for _, step := range []struct{ mode, says string }{{"Phalanx", "Challenge a bot"}, {"Duel", "GAUNTLET"}, {"Reign", "Choose a ruler"}} {
			p.Tap("Go to " + step.mode)
			p.Expect(step.says)
		}
		p.Tap("Back")
		if !slices.Equal(p.Screens(), []string{"*title.Screen"}) {
			t.Errorf("Back leads to %v", p.Screens())
		}
	}
}

func TestAServersHallLeadsToNoOtherMode(t *testing.T) {
	p := drive.Start(t, drive.HostWith(t, drive.Crowded()), "online", drive.Desktop)
	p.Tap("ENTER THE HALL")
	if !p.Offers("FIGHT") || p.Offers("Go to Reign") {
		t.Errorf("the hall says %q", p.Words())
	}
}

func TestAPhonesArenaHasItsLogOrAButtonForIt(t *testing.T) {
	p := drive.Start(t, drive.HostWith(t, career.New(1)), "arena", game.Viewport{Width: 375, Height: 812, Density: 1})
	if !p.Offers("Battle log") || p.Offers("LOG") {
		t.Errorf("a tall phone says %q", p.Words())
	}
	p.Resize(game.Viewport{Width: 360, Height: 640, Density: 1})
	p.Settle()
	if p.Offers("Battle log") {
		t.Error("the log hides the fight on a short phone")
	}
	p.Tap("LOG")
	p.Expect("Battle log")
	p.CheckLayout("a phone's log")
}

func TestANewRelicIsOfferedWhereItDoesMostGood(t *testing.T) {
	c := sample.Script{State: career.New(8), Now: sample.Now} // whose King would miss his first active most
	c.Do(career.Forge{}, career.Crown{Name: "Maelor"})
	state := c.State
	drawn := drive.Relic("gilded-comet")
	state.Owned = slices.Compact(slices.Sorted(slices.Values(append(state.Owned, drawn))))
	state.Draws, state.LastDraw = 1, career.Draw{Relic: drawn}
	p := drive.Start(t, drive.HostWith(t, state), "ceremony", drive.Desktop)
	p.Wait(4)
	p.Tap("Equip", "Equip")

	chance := func(king duel.King) int {
		var odds kingart.Odds
		foes := []duel.King{state.NextRival().King}
		odds.Ask(&ui.Env{Game: p.Game}, duel.Standard(), king, foes)
		p.Worker.Wait()
		percent, _ := odds.Percent()
		return percent
	}
	chosen := p.State().King()
	if slices.Index(chosen.Actives[:], drawn) < 1 {
		t.Fatalf("the actives are %v", chosen.Actives)
	}
	for slot := range chosen.Actives {
		other := state.King()
		other.Loadout = other.With(slot, drawn)
		if chance(other) > chance(chosen) {
			t.Errorf("slot %d wins %d%%, and the one offered %d%%", slot+1, chance(other), chance(chosen))
		}
	}
}

func TestTheLessonLightsWhatToTouch(t *testing.T) {
	p := drive.Start(t, drive.HostWith(t, career.New(1)), "lesson", drive.Phone)
	p.Tap("CONTINUE")
	p.Wait(2)
	for _, step := range []struct{ says, lit string }{{"PICK A CARD", "King of Hearts"}, {"PICK A COLUMN", "Column 1"}} {
		p.Expect(step.says)
		shown := p.Scene().Controls().Shown()
		i := slices.IndexFunc(shown, (*ui.Control).Lit)
		if i < 0 || !strings.HasSuffix(shown[i].Name, step.lit) {
			t.Fatalf("%s is not lit", step.lit)
		}
		p.Tap(shown[i].Name)
	}
}
