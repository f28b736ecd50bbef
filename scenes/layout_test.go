package scenes

import (
	"fmt"
	"slices"
	"strings"
	"sync"
	"testing"

	"throne/game"
	"throne/internal/save"
	"throne/scenes/internal/gfx/geom"
	"throne/scenes/internal/gfx/paint"
	"throne/scenes/internal/kingart"
	"throne/scenes/internal/sample"
	"throne/scenes/internal/ui"
	"throne/sim/career"
	"throne/sim/duel"
)

// screens is every size that layouts are checked at, with a notch and a home bar
// where a device of that size could have them.
var screens = func() (all []game.Viewport) {
	for _, s := range []game.Viewport{
		{Width: 360, Height: 640, Insets: game.Insets{Top: 24, Bottom: 16}},
		{Width: 375, Height: 812, Insets: game.Insets{Top: 44, Bottom: 34}},
		{Width: 640, Height: 360, Insets: game.Insets{Left: 24, Bottom: 16}},
		{Width: 812, Height: 375, Insets: game.Insets{Left: 44, Right: 44, Bottom: 21}},
		{Width: 768, Height: 1024, Insets: game.Insets{Top: 24, Bottom: 20}},
		{Width: 1024, Height: 768, Insets: game.Insets{Top: 24, Bottom: 20}},
		{Width: 1140, Height: 700},
		{Width: 1280, Height: 720, Insets: game.Insets{Left: 32, Bottom: 16}},
		{Width: 1920, Height: 1080, Insets: game.Insets{Top: 32}},
		{Width: 3840, Height: 2160},
	} {
		s.Density, s.Touch = 1, true
		all = append(all, s, game.Viewport{Width: s.Width, Height: s.Height, Density: 1, Touch: true})
	}
	return slices.Compact(all)
}()

// longestName is the widest that the Crucible lets a player type, in real words.
const longestName = "Wolfram Mahmudow"

// crowded is a career with the longest name, figures and relics.
var crowded = sync.OnceValue(func() career.State {
	c := sample.Diary{State: sample.Veteran(SampleSeed), Now: sample.Now}
	c.Do(career.Crown{Name: longestName})
	c.Owned = nil
	for id := duel.RelicID(1); id < duel.RelicCount; id++ {
		c.Owned = append(c.Owned, id)
	}
	c.Do(career.SetLoadout{Loadout: kingart.Equipped(duel.King{Loadout: duel.Loadout{Tactic: duel.PlayerOrder}},
		"miracle-of-the-first-king", "sanctified-renewal", "overlords-cadence", "crimson-communion", "falcons-discipline", "duelists-instinct", "durandal").Loadout})
	c.Stars, c.Gems, c.Dust, c.Wins, c.Losses = 12345, 12345, 1230, 1234, 1234
	c.InfirmaryEnds = sample.Now + 1199
	return c.State
})

// checkLayout holds what is on the screen to the rules, at every size.
func (p *player) checkLayout(what string) {
	p.t.Helper()
	p.checkLayoutOn(what, screens, save.TextSizes)
}

func (p *player) checkLayoutOn(what string, screens []game.Viewport, textSizes []int) {
	p.t.Helper()
	found := map[string]bool{}
	for _, textSize := range textSizes {
		p.Session.Set(func(s *save.Settings) { s.TextSize = textSize })
		for _, v := range screens {
			p.Resize(v)
			p.wait(0.04)
			for _, fault := range faults(p.scene()) {
				if kind, _, _ := strings.Cut(fault, ":"); !found[kind] { // once is enough
					found[kind] = true
					p.t.Errorf("%s at %d×%d %v, %d%%: %s", what, v.Width, v.Height, v.Insets, textSize, fault)
				}
			}
		}
	}
	p.Session.Set(func(s *save.Settings) { s.TextSize = 100 })
	p.Resize(desktop)
	p.wait(0.04)
}

func faults(scene *ui.Scene) (found []string) {
	view := scene.View()
	report := func(format string, args ...any) { found = append(found, fmt.Sprintf(format, args...)) }
	inside := func(r, frame geom.Rect) bool {
		within := r.Intersect(frame)
		return within.W > r.W-0.6 && within.H > r.H-0.6
	}
	overlap := func(a, b geom.Rect) bool { return !a.Inset(0.3, 0.3).Intersect(b.Inset(0.3, 0.3)).Empty() }

	controls := scene.Controls().Shown()
	for i, c := range controls {
		if !inside(c.Rect, view.Safe) {
			report("control %q is outside the safe area: %v", c.Name, c.Rect)
		}
		if side := min(c.Rect.W, c.Rect.H) * view.Scale; side < ui.Target-0.1 {
			report("control %q is too small to touch: %.1f", c.Name, side)
		}
		for _, other := range controls[:i] {
			if overlap(c.Rect, other.Rect) {
				report("control %q overlaps %q", c.Name, other.Name)
			}
		}
	}
	texts := scene.Text()
	for i, text := range texts {
		if !inside(text.Box, view.Safe) {
			report("text %q is outside the safe area: %v", text.Text, text.Box)
		}
		// A name that cannot fit is the one thing that may end in an ellipsis.
		if text.Cut && !strings.Contains(text.Text, longestName) {
			report("text %q is cut short", text.Text)
		}
		if size := text.Size * view.Scale; size < paint.MinSize-0.1 {
			report("text %q is too small to read: %.1f", text.Text, size)
		}
		for _, other := range texts[:i] {
			if overlap(text.Box, other.Box) {
				report("text %q overlaps %q", text.Text, other.Text)
			}
		}
		for _, c := range controls {
			if c.Rect.Has(text.Box.Center()) && !inside(text.Box, c.Rect) {
				report("text %q spills out of %q", text.Text, c.Name)
			}
		}
	}
	return found
}

func TestEverySceneFitsEveryScreen(t *testing.T) {
	for _, e := range catalogue() {
		t.Run(e.Name, func(t *testing.T) {
			for what, state := range map[string]career.State{"the sample": sampleCareer(e), "a crowded career": crowded()} {
				p := start(t, hostWith(t, state), e.Name, desktop)
				if e.Name == "versus" { // it would end by itself before all the sizes were seen
					p.scene().Screen = frozen{p.scene().Screen}
				}
				p.wait(e.Telling)
				p.checkLayout(what)
			}
		})
	}
}

// frozen is a screen on which no time passes.
type frozen struct{ ui.Screen }

func (frozen) Update(*ui.Input) {}

func TestEveryRelicsCardFitsEveryScreen(t *testing.T) {
	longest := slices.Clone(crowded().Owned)
	rules := duel.Standard()
	slices.SortFunc(longest, func(a, b duel.RelicID) int { return len(rules.Describe(b)) - len(rules.Describe(a)) })
	miracle, _ := duel.RelicByID("miracle-of-the-first-king")
	p := start(t, hostWith(t, crowded()), "reliquary", phone)
	for _, id := range append(longest[:3], miracle) {
		p.Resize(phone)
		if p.settle(); p.control("Close") != nil {
			p.tap("Close")
		}
		p.tap(id.Name())
		p.checkLayout(id.Name())
	}
}

func TestNothingScrollsAt1280x720(t *testing.T) {
	for _, e := range catalogue() {
		p := start(t, hostWith(t, sampleCareer(e)), e.Name, desktop)
		if height := p.scene().View().Bounds.H; height > 720 && e.Name != "licences" && e.Name != "chronicle" { // which are for browsing
			t.Errorf("%s is %.0f high", e.Name, height)
		}
	}
}

func TestANewcomersHintsFitEveryScreen(t *testing.T) {
	state := crownedAs(career.Common)
	for _, hint := range []string{"Press FIGHT", "your first relic"} {
		p := start(t, hostWith(t, state), "hub", desktop)
		p.expect(hint)
		p.checkLayout(hint)
		state.Duels++
	}
}

func TestWhatOpensOverASceneFitsEveryScreen(t *testing.T) {
	p := start(t, hostWith(t, crowded()), "hub", desktop)
	p.tap("FIGHT")
	p.checkLayout("a question")

	p = start(t, hostWith(t, crowded()), "settings", desktop)
	p.tap("Export")
	p.checkLayout("a notice with a path")

	p = start(t, hostWith(t, crowded()), "verdict", desktop)
	p.wait(5)
	p.tap("LOG")
	p.checkLayout("the log")
	p.tap("Battle log")
	p.expect("The arithmetic")
	p.checkLayout("the arithmetic")
}
