package duel_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"throne/game"
	"throne/scenes"
	"throne/scenes/internal/drive"
	"throne/scenes/internal/gfx/paint"
	"throne/scenes/internal/sample"
	"throne/sim/career"
)

var smallPhone = game.Viewport{Width: 360, Height: 640, Density: 1, Touch: true}

func TestTheHallShowsEnergyOnASmallPhone(t *testing.T) {
	for _, state := range []career.State{sample.Veteran(scenes.SampleSeed), drive.Crowded()} {
		p := drive.Start(t, drive.HostWith(t, state), "hub", smallPhone)
		for _, amount := range []int32{p.State().Energy, p.State().Stars, p.State().Gems} {
			inHeader := func(text paint.TextBox) bool { return text.Text == fmt.Sprint(amount) && text.Box.Bottom() < 52 }
			if !slices.ContainsFunc(p.Scene().Text(), inHeader) {
				t.Errorf("the header does not show %d: %q", amount, p.Words())
			}
		}
	}
}

// The stage is drawn as a picture, so only text at the screen's own size is found.
func TestTheVerdictNamesBothKingsLegiblyOnAPhone(t *testing.T) {
	for _, v := range []game.Viewport{smallPhone, drive.Phone} {
		p := drive.Start(t, drive.HostWith(t, career.New(1)), "verdict", v)
		p.Wait(6)
		words := strings.ToLower(p.Words())
		if !strings.Contains(words, "aurelian victor") || !strings.Contains(words, "maelor slain") {
			t.Errorf("at %d×%d it says %q", v.Width, v.Height, words)
		}
	}
}

func TestTheLongestNameFitsADuelsScreens(t *testing.T) {
	c := sample.Script{State: sample.Veteran(scenes.SampleSeed), Now: sample.Now}
	c.Do(career.Crown{Name: "Wolfram Mahmudow von Hohenwalden"})
	p := drive.Start(t, drive.HostWith(t, c.State), "hub", smallPhone)
	p.CheckPage("the hall")
	p.Tap("FIGHT")
	p.Wait(0.6)
	p.CheckLayoutOn("the splash", drive.Screens, []int{100})
	p.Resize(drive.Phone)
	p.Watch()
	p.CheckLayout("the verdict")
}
