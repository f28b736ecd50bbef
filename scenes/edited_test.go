package scenes_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"maps"
	"os"
	"runtime/debug"
	"slices"
	"testing"
	"time"

	"throne/internal/daily"
	"throne/internal/input"
	"throne/internal/save"
	"throne/scenes"
	"throne/scenes/internal/drive"
	"throne/sim/career"
)

// spoil calls try with each part of some JSON made absurd in turn. Of a list it takes only the ends.
func spoil(path string, value any, set func(any), try func(edit string)) {
	absurd := []any{nil}
	switch it := value.(type) {
	case map[string]any:
		for _, key := range slices.Sorted(maps.Keys(it)) {
			spoil(path+"."+key, it[key], func(v any) { it[key] = v }, try)
		}
	case []any:
		absurd = append(absurd, slices.Repeat(it, 5))
		if len(it) > 0 {
			for _, i := range slices.Compact([]int{0, len(it) - 1}) {
				spoil(fmt.Sprintf("%s[%d]", path, i), it[i], func(v any) { it[i] = v }, try)
			}
		}
	case json.Number:
		absurd = []any{-1, 100}
	case string:
		absurd = append(absurd, "////")
	case bool:
		absurd = []any{!it}
	}
	for _, v := range absurd {
		set(v)
		try(fmt.Sprintf("%s as %.20v", path, v))
	}
	set(value)
}

// Loading does not play the games in a profile, so the screens meet whatever an editor has left there.
func TestNoEditToAModesSaveCrashesItsScreens(t *testing.T) {
	data, err := os.ReadFile("../internal/save/testdata/profile-v2.json")
	if err != nil {
		t.Fatal(err)
	}
	sound, _ := save.Decode(data)
	var sections map[string]any
	decoder := json.NewDecoder(bytes.NewReader(data))
	decoder.UseNumber()
	if decoder.Decode(&sections) != nil {
		t.Fatal("the fixture is not JSON")
	}
	host := drive.HostWith(t, career.New(1))
	host.Time = daily.Day(sound.Daily.Day).Start().Add(time.Hour)
	for section, routes := range map[string][][]string{
		"annals":    {{"reign"}, {"monarchs", "Continue tiny", "To the battle"}},
		"phalanx":   {{"muster", "Resume match"}},
		"skirmish":  {{"camp", "Resume duel"}, {"camp", "CONTINUE", "TO THE FIGHT"}},
		"daily":     {{"daily", "Play Reign"}, {"daily", "Play Phalanx"}, {"daily", "Play Skirmish"}},
		"chronicle": {{"chronicle"}},
	} {
		t.Run(section, func(t *testing.T) {
			edited := map[string]any{"version": sections["version"], "career": career.New(1), section: sections[section]}
			try := func(edit string) {
				defer func() {
					if cause := recover(); cause != nil {
						t.Errorf("with %s: %v\n%s", edit, cause, debug.Stack())
					}
				}()
				data, _ := json.Marshal(edited)
				if _, err := save.Decode(data); err != nil && edit != "" {
					return
				}
				for _, route := range routes {
					host.Saves = new(save.Memory)
					_ = host.Saves.Write("profile.json", data)
					if stuck := follow(t, host, route); stuck != "" && edit == "" {
						t.Errorf("%q stops at %s", route, stuck)
					}
				}
			}
			try("")
			spoil(section, sections[section], func(v any) { edited[section] = v }, try)
		})
	}
}

// follow opens a scene and presses some controls, and says where it stopped if one is missing.
func follow(t *testing.T, host *drive.Host, route []string) (stuck string) {
	g, _ := scenes.New(host, scenes.SampleSeed, route[0])
	p := &drive.Player{Game: g, T: t, Device: host}
	defer p.Close()
	p.Resize(drive.Desktop)
	for next := route[1:]; ; next = next[1:] {
		for p.Stack.Leaving() {
			p.Step(input.State{})
		}
		p.Stack.Reveal()
		p.Step(input.State{})
		words := p.Words()
		if len(next) == 0 {
			return ""
		} else if !p.Offers(next[0]) {
			return words
		}
		p.Control(next[0]).Do()
	}
}
