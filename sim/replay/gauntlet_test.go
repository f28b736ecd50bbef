package replay

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"throne/sim/gauntlet"
	"throne/sim/gauntlet/bot"
)

func playRun(t testing.TB, p bot.Player, setup gauntlet.Setup) *gauntlet.Run {
	t.Helper()
	r, err := p.Play(setup)
	if err != nil {
		t.Fatal(err)
	}
	return r
}

// playRace fights the rival whenever it can.
func playRace(t testing.TB, friend *gauntlet.Run) *gauntlet.Run {
	t.Helper()
	r, err := gauntlet.New(friend.Race())
	for err == nil && !r.Phase.Over() {
		a := bot.Tierlist.Choose(r, 0)
		if a.Verb == gauntlet.PickFoe {
			a.Index = uint8(r.FoeCount - 1)
		}
		err = r.Do(a)
	}
	if err != nil {
		t.Fatal(err)
	}
	return r
}

func TestARunComesBackFromItsCode(t *testing.T) {
	friend := playRun(t, bot.Planner, gauntlet.Setup{Seed: 1, Height: 2})
	const chatLimit = 500
	if code := GauntletCode(friend); len(code) > chatLimit {
		t.Errorf("the code has %d characters", len(code))
	}
	for _, r := range []*gauntlet.Run{friend, playRace(t, friend), playRun(t, bot.Random, gauntlet.Daily(20818))} {
		text := []byte("beat this: " + GauntletCode(r) + "!")
		again, err := ReadGauntlet(text)
		if err != nil || !IsGauntlet(text) {
			t.Fatalf("%s: %v", text, err)
		}
		if again.State != r.State || again.Hash() != r.Hash() || GauntletCode(again) != GauntletCode(r) {
			t.Errorf("got %q, want %q", again.Summary(), r.Summary())
		}
	}
}

func TestAChangedGauntletCodeIsRefused(t *testing.T) {
	payload, _ := open(GauntletCode(playRun(t, bot.Tierlist, gauntlet.Setup{Seed: 1, Height: 1})), gauntletKind)
	with := func(at int, b byte) []byte {
		changed := slices.Clone(payload)
		changed[at] = b
		return changed
	}
	for want, changed := range map[string][]byte{
		"lacks Gauntlet rules 9": with(0, 9),
		"the height is 11":       with(1, 11),
		"its hash should end":    with(10, payload[10]+1),
		"the rival is cut short": with(14, 3),
		"there is no action 255": with(15, 255),
		"this is no time to":     append(slices.Clone(payload), 0),
		"the run does not end":   payload[:len(payload)-1],
	} {
		r, err := ReadGauntlet([]byte(seal(gauntletKind, changed)))
		if err == nil || !strings.Contains(err.Error(), want) || errors.Is(err, ErrDesync) != (r != nil) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func FuzzReadGauntlet(f *testing.F) {
	friend := playRun(f, bot.Random, gauntlet.Setup{Seed: 1, Height: 1})
	for _, r := range []*gauntlet.Run{friend, playRace(f, friend)} {
		payload, _ := open(GauntletCode(r), gauntletKind)
		f.Add(payload)
	}
	f.Fuzz(func(t *testing.T, payload []byte) {
		// Sealing takes the fuzzer past the checksum, to the payload's reader.
		r, _ := ReadGauntlet([]byte(seal(gauntletKind, payload)))
		if r == nil || !r.Phase.Over() {
			return
		}
		r.Last().Fight().Narrate()
		if again, err := ReadGauntlet([]byte(GauntletCode(r))); err != nil || again.Hash() != r.Hash() {
			t.Errorf("%x did not come back: %v", payload, err)
		}
	})
}
