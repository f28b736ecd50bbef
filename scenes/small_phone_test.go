package scenes

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"throne/game"
	"throne/scenes/internal/gfx/paint"
	"throne/scenes/internal/sample"
	"throne/sim/career"
)

var smallPhone = game.Viewport{Width: 360, Height: 640, Density: 1, Touch: true}

func TestTheHallShowsEnergyOnASmallPhone(t *testing.T) {
	for _, state := range []career.State{sample.Veteran(SampleSeed), crowded()} {
		p := start(t, hostWith(t, state), "hub", smallPhone)
		for _, amount := range []int32{p.state().Energy, p.state().Stars, p.state().Gems} {
			inHeader := func(text paint.TextBox) bool { return text.Text == fmt.Sprint(amount) && text.Box.Bottom() < 52 }
			if !slices.ContainsFunc(p.scene().Text(), inHeader) {
				t.Errorf("the header does not show %d: %q", amount, p.words())
			}
		}
	}
}

// The stage is drawn as a picture, so only text at the screen's own size is found.
func TestTheVerdictNamesBothKingsLegiblyOnAPhone(t *testing.T) {
	for _, v := range []game.Viewport{smallPhone, phone} {
		p := start(t, hostWith(t, career.New(1)), "verdict", v)
		p.wait(6)
		words := strings.ToLower(p.words())
		if !strings.Contains(words, "aurelian victor") || !strings.Contains(words, "maelor slain") {
			t.Errorf("at %d×%d it says %q", v.Width, v.Height, words)
		}
	}
}

func TestTheLongestNameFitsADuelsScreens(t *testing.T) {
	c := sample.Diary{State: sample.Veteran(SampleSeed), Now: sample.Now}
	c.Do(career.Crown{Name: "Wolfram Mahmudow von Hohenwalden"})
	p := start(t, hostWith(t, c.State), "hub", smallPhone)
	p.checkPage("the hall")
	p.tap("FIGHT")
	p.wait(0.6)
	p.checkLayoutOn("the splash", screens, []int{100})
	p.Resize(phone)
	p.watch()
	p.checkLayout("the verdict")
}
