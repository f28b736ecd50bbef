package scenes_test

import (
	"slices"
	"testing"

	"throne/game"
	"throne/scenes"
	"throne/scenes/internal/drive"
	"throne/scenes/internal/ui"
	"throne/sim/career"
	"throne/sim/duel"
)

func TestEverySceneFitsEveryScreen(t *testing.T) {
	for _, e := range scenes.Catalogue() {
		t.Run(e.Name, func(t *testing.T) {
			for what, state := range map[string]career.State{"the sample": drive.SampleCareer(e), "a crowded career": drive.Crowded()} {
				p := drive.Start(t, drive.HostWith(t, state), e.Name, drive.Desktop)
				if e.Name == "versus" { // it would end by itself before all the sizes were seen
					p.Scene().Screen = frozen{p.Scene().Screen}
				}
				p.Wait(e.Telling)
				p.CheckLayout(what)
			}
		})
	}
}

// frozen is a screen on which no time passes.
type frozen struct{ ui.Screen }

func (frozen) Update(*ui.Input) {}

func TestEveryRelicsCardFitsEveryScreen(t *testing.T) {
	longest := slices.Clone(drive.Crowded().Owned)
	rules := duel.Standard()
	slices.SortFunc(longest, func(a, b duel.RelicID) int { return len(rules.Describe(b)) - len(rules.Describe(a)) })
	miracle, _ := duel.RelicByID("miracle-of-the-first-king")
	p := drive.Start(t, drive.HostWith(t, drive.Crowded()), "reliquary", drive.Phone)
	for _, id := range append(longest[:3], miracle) {
		p.Resize(drive.Phone)
		p.Settle()
		if p.Control("Close") != nil {
			p.Tap("Close")
		}
		p.Tap(id.Name())
		p.CheckLayout(id.Name())
	}
}

func TestNothingScrollsAt1280x720(t *testing.T) {
	forBrowsing := []string{"licences", "chronicle", "gauntlet-review"}
	for _, e := range scenes.Catalogue() {
		p := drive.Start(t, drive.HostWith(t, drive.SampleCareer(e)), e.Name, drive.Desktop)
		if height := p.Scene().View().Bounds.H; height > 720 && !slices.Contains(forBrowsing, e.Name) {
			t.Errorf("%s is %.0f high", e.Name, height)
		}
	}
}

func TestANewcomersHintsFitEveryScreen(t *testing.T) {
	state := drive.CrownedAs(career.Common)
	for _, hint := range []string{"Press FIGHT", "your first relic"} {
		p := drive.Start(t, drive.HostWith(t, state), "hub", drive.Desktop)
		p.Expect(hint)
		p.CheckLayout(hint)
		state.Duels++
	}
}

func TestWhatOpensOverASceneFitsEveryScreen(t *testing.T) {
	p := drive.Start(t, drive.HostWith(t, drive.Crowded()), "hub", drive.Desktop)
	p.Tap("FIGHT")
	p.CheckLayout("a question")

	p = drive.Start(t, drive.HostWith(t, drive.Crowded()), "settings", drive.Desktop)
	p.Tap("Export")
	p.CheckLayout("a notice with a path")

	p = drive.Start(t, drive.HostWith(t, drive.Crowded()), "verdict", drive.Desktop)
	p.Wait(5)
	p.Tap("LOG")
	p.CheckLayout("the log")
	p.Tap("Battle log")
	p.Expect("The arithmetic")
	p.CheckLayout("the arithmetic")
}

func TestTheGamepadReachesEveryControl(t *testing.T) {
	for _, e := range scenes.Catalogue() {
		viewports := []game.Viewport{drive.Desktop, drive.Screens[1], drive.Screens[3]}
		if e.Name == "versus" {
			viewports = viewports[:1]
		}
		for _, v := range viewports {
			p := drive.Start(t, drive.HostWith(t, drive.SampleCareer(e)), e.Name, v)
			p.Wait(min(e.Telling, 5))
			if missed := p.Unreachable(); len(missed) > 0 {
				t.Errorf("%s at %d×%d: cannot reach %q", e.Name, v.Width, v.Height, missed)
			}
		}
	}
}
