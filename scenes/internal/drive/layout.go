package drive

import (
	"fmt"
	"slices"
	"strings"
	"sync"

	"throne/game"
	"throne/internal/save"
	"throne/scenes"
	"throne/scenes/internal/gfx/geom"
	"throne/scenes/internal/gfx/paint"
	"throne/scenes/internal/kingart"
	"throne/scenes/internal/sample"
	"throne/scenes/internal/ui"
	"throne/sim/career"
	"throne/sim/duel"
)

// Screens is every size that layouts are checked at, with a notch and a home bar
// where a device of that size could have them.
var Screens = func() (all []game.Viewport) {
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

// LongestName is the widest that the Crucible lets a player type, in real words.
const LongestName = "Wolfram Mahmudow"

// Crowded is a career with the longest name, figures and relics.
var Crowded = sync.OnceValue(func() career.State {
	c := sample.Script{State: sample.Veteran(scenes.SampleSeed), Now: sample.Now}
	c.Do(career.Crown{Name: LongestName})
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

// CheckLayout holds what is on the screen to the rules, at every size.
func (p *Player) CheckLayout(what string) {
	p.T.Helper()
	p.CheckLayoutOn(what, Screens, save.TextSizes)
}

// CheckLayoutOn is CheckLayout for some sizes of screen and of text.
func (p *Player) CheckLayoutOn(what string, screens []game.Viewport, textSizes []int) {
	p.T.Helper()
	found := map[string]bool{}
	for _, textSize := range textSizes {
		p.Session.Set(func(s *save.Settings) { s.TextSize = textSize })
		for _, v := range screens {
			p.Resize(v)
			p.Wait(0.04)
			for _, fault := range Faults(p.Scene()) {
				if kind, _, _ := strings.Cut(fault, ":"); !found[kind] { // once is enough
					found[kind] = true
					p.T.Errorf("%s at %d×%d %v, %d%%: %s", what, v.Width, v.Height, v.Insets, textSize, fault)
				}
			}
		}
	}
	p.Session.Set(func(s *save.Settings) { s.TextSize = 100 })
	p.Resize(Desktop)
	p.Wait(0.04)
}

// Faults returns what is wrong with a layout.
func Faults(scene *ui.Scene) (found []string) {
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
		if text.Cut && !strings.Contains(text.Text, LongestName) {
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
