package kingfile

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"throne/sim/career"
	"throne/sim/dice"
	"throne/sim/duel"
	"throne/sim/replay"
)

const clean = `{
"name": "Björn", "element": "fire",
"stats": {"att": 8, "agi": 2, "vit": 4, "int": 1, "dex": 4, "luc": 1},
"actives": ["widows-kiss", "", "sunder"],
"passives": ["titanblood"],
"weapon": "dainsleif", "tactic": "order"
}`

var bjorn = duel.King{
	Name: "Björn", Element: duel.Fire, Stats: duel.Stats{8, 2, 4, 1, 4, 1}, Face: 3,
	Loadout: duel.Loadout{
		Actives: [4]duel.RelicID{14, 0, 2}, Passives: [2]duel.RelicID{61}, Weapon: 99, Tactic: duel.PlayerOrder,
	},
}

func edited(pairs ...string) string { return strings.NewReplacer(pairs...).Replace(clean) }

func TestFilesReadAsPeopleSaveThem(t *testing.T) {
	notepad, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(edited("\n", "\r\n"))
	if err != nil {
		t.Fatal(err)
	}
	for name, text := range map[string]string{
		"clean":         clean,
		"marked":        "\uFEFF" + clean,
		"UTF-16":        notepad,
		"capitals":      strings.Replace(strings.ToUpper(clean), "BJÖRN", "Björn", 1),
		"display names": edited("widows-kiss", "Widow’s Kiss", "dainsleif", " Dáinsleif", "order", "Player order"),
		"loose name":    edited("Björn", ` Bjo\u0308rn `),
		"loose numbers": edited("8", `"8"`, "2", "2.0"),
		"null slots":    edited(`""`, "null", `"weapon"`, `"face": null, "weapon"`),
		"from the web":  "```json\n" + edited("\n", "\n\u00A0\u00A0") + "\n```\n",
		"code":          "my King: " + replay.KingCode(bjorn) + "\n",
	} {
		if got, err := Read("k.json", []byte(text)); err != nil || got != bjorn {
			t.Errorf("%s: got %+v, %v", name, got, err)
		}
	}
}

func TestErrorsNameThePlaceAndTheCause(t *testing.T) {
	for _, c := range []struct{ text, want string }{
		{edited(`"fire"`, `"fier"`), `:2:29: there is no element "fier"; the nearest is "fire"`},
		{edited("sunder", "Cleave"), `:4:32: there is no relic "Cleave"; the nearest is "royal-cleave"`},
		{edited("order", "brawer"), `:6:34: there is no tactic "brawer"; the nearest is "brawler"`},
		{edited("passives", "pasives"), `:5:1: there is no key "pasives"; the nearest is "passives"`},
		{edited("luc", "luck"), `:3:61: there is no stat "luck"; the nearest is "luc"`},
		{edited("tactic", "Weapon"), `:6:24: the key "weapon" is given twice`},
		{edited(`"weapon"`, `"weapon": null, "weapon"`), `:6:17: the key "weapon" is given twice`},
		{edited(`, "luc": 1`, ""), `:3:10: the stat "luc" is missing`},
		{edited(` "element": "fire",`, ""), `:1:1: the key "element" is missing`},
		{edited("8", "11"), ":3:18: ATT is 11; a stat must be from 1 to 10"},
		{edited("8", "7.5"), ":3:18: ATT must be a whole number from 1 to 10, not 7.5"},
		{edited("8", "9"), ":3:10: the stats add up to 21"},
		{edited("sunder", "excalibur"), ":4:32: Excalibur belongs in the weapon slot"},
		{edited("sunder", "Widow's Kiss"), ":4:32: Widow's Kiss is equipped twice"},
		{edited(`"titanblood"`, `"titanblood", "regicide", "unbowed"`), `:5:40: "unbowed" is one too many: a King has 2 passive slots`},
		{edited(`["titanblood"]`, `"titanblood"`), ":5:13: passives must be a list"},
		{edited(`"titanblood"`, `[["titanblood"]]`), ":5:14: the relic must be a name in quotes"},
		{edited(`"weapon"`, `"face": 6, "weapon"`), ":6:9: face must be a whole number from 0 to 5"},
		{edited("Björn", "王"), ":2:9: a name takes Latin, Greek or Cyrillic letters"},
		{edited("ö", "\xF6"), ":2:12: this character is not UTF-8"},
		{edited(`"order"`, `"order",`), ":7:1: remove the comma before this }"},
		{edited(`"fire",`, `"fire"`), ":3:1: a comma or colon is missing"},
		{edited(`"fire"`, "“fire”"), ":2:29: JSON needs straight double quotes"},
		{edited(`"fire"`, "water"), ":2:29: 'w' cannot start a key or a value"},
		{edited(`"fire"`, `"fire`), ":2:35: a closing quote is missing"},
		{"// mine\n" + clean, ":1:1: JSON cannot have comments"},
		{clean[:len(clean)-1], ":7:1: the file ends too soon"},
		{clean + "\n" + clean, ":8:1: there is more after the King's closing }"},
		{"[" + clean + "]", ":1:1: a King file holds one JSON object"},
		{`{"name":` + strings.Repeat("[", 20000), "exceeded max depth"},
		{replay.KingCode(bjorn)[:30], "is cut off"},
		{" \r\n", ": the file is empty"},
		{clean + strings.Repeat(" ", MaxSize), ": a King file can be at most 64 KiB"},
	} {
		_, err := Read("k.json", []byte(c.text))
		if got := fmt.Sprint(err); !strings.HasPrefix(got, "k.json:") || !strings.Contains(got, c.want) {
			t.Errorf("got  %s\nwant %s", got, c.want)
		}
	}
}

func TestEveryRelicReadsByIDAndByName(t *testing.T) {
	for id := duel.RelicID(1); id <= duel.RelicCount; id++ {
		for _, typed := range []string{id.String(), id.Name()} {
			if row, err := relics.lookUp(typed); err != nil || duel.RelicID(row+1) != id {
				t.Errorf("%q: got row %d, %v", typed, row, err)
			}
		}
	}
}

func TestAKingsOwnJSONIsAKingFile(t *testing.T) {
	for seed := range dice.Seed(50) {
		want := career.RandomKing(seed, int(seed)%(career.FullLoadout+1))
		data, err := json.Marshal(want)
		if err != nil {
			t.Fatal(err)
		}
		if got, err := Read("k.json", data); err != nil || got != want {
			t.Errorf("%s: got %+v, %v", data, got, err)
		}
	}
}

func FuzzRead(f *testing.F) {
	f.Add([]byte(clean))
	f.Add([]byte(replay.KingCode(bjorn)))
	f.Fuzz(func(t *testing.T, data []byte) {
		k, err := Read("k.json", data)
		if err == nil {
			if err := k.Validate(); err != nil {
				t.Errorf("read an illegal King: %v", err)
			}
		} else if message := err.Error(); !strings.HasPrefix(message, "k.json:") || strings.ContainsAny(message, "\n\x1b") {
			t.Errorf("the message is not one plain line that names the file: %q", message)
		}
	})
}
