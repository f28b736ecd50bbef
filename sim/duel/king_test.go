package duel

import (
	"encoding/json"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

func TestRelicsAreFoundByID(t *testing.T) {
	for id, name := range map[string]string{
		"widows-kiss": "Widow's Kiss", "dainsleif": "Dáinsleif", "fortune-touched": "Fortune-Touched",
		"miracle-of-the-first-king": "Miracle of the First King",
	} {
		if relic, ok := RelicByID(id); !ok || relic.Name() != name {
			t.Errorf("%s found %q, want %q", id, relic.Name(), name)
		}
	}
	for _, id := range []string{"", "royal-strike", "Excalibur"} {
		if relic, ok := RelicByID(id); ok {
			t.Errorf("%q found %s", id, relic.Name())
		}
	}
}

func TestCleanNameTidiesWhatPeopleType(t *testing.T) {
	for typed, want := range map[string]string{
		"  Harald \t Fairhair\r\n": "Harald Fairhair",
		"Rene\u0301":               "René",
		"Æthelred\u00a0II":         "Æthelred II",
		"Ярослав":                  "Ярослав",
		"Αλέξανδρος":               "Αλέξανδρος",
		"Lê Lợi":                   "Lê Lợi",
		"O’Neill":                  "O’Neill",
		strings.Repeat("ж", 32):    strings.Repeat("ж", 32),
	} {
		if got, err := CleanName(typed); got != want || err != nil {
			t.Errorf("%q became %q, %v; want %q", typed, got, err, want)
		}
	}
}

func TestCleanNameSaysWhyItRefuses(t *testing.T) {
	for typed, reason := range map[string]string{
		" \t":                   "needs a name",
		strings.Repeat("a", 33): "33 characters",
		"王":                     "U+738B",
		"ملك":                   "U+0645",
		"King 👑":                "U+1F451",
		"a\x1b[2J":              "U+001B",
		"a\u202eb":              "U+202E",
		"q\u0336":               "U+0336",
		"\u0301q":               "needs a letter",
		"q\u0301\u0301\u0301":   "at most 2",
		"\xff":                  "U+FFFD",
	} {
		if _, err := CleanName(typed); err == nil || !strings.Contains(err.Error(), reason) {
			t.Errorf("%q: got %v, want a mention of %q", typed, err, reason)
		}
	}
}

func TestValidateNamesTheFault(t *testing.T) {
	legal := parseBuild(t, warbringer+" sunder titanblood excalibur").King
	if err := legal.Validate(); err != nil {
		t.Fatal(err)
	}
	for reason, spoil := range map[string]func(k *King){
		"needs a name":        func(k *King) { k.Name = "" },
		"no element 5":        func(k *King) { k.Element = ElementCount },
		"face is 6":           func(k *King) { k.Face = Faces },
		"LUC is 0":            func(k *King) { k.Stats[LUC] = 0 },
		"ATT is 11":           func(k *King) { k.Stats = Stats{11, 1, 1, 1, 1, 1} },
		"add up to 21":        func(k *King) { k.Stats[INT]++ },
		"no tactic 4":         func(k *King) { k.Tactic = TacticCount },
		"no relic 101":        func(k *King) { k.Weapon = RelicCount + 1 },
		"not the active slot": func(k *King) { k.Actives[1] = k.Weapon },
		"equipped twice":      func(k *King) { k.Actives[3] = k.Actives[0] },
	} {
		k := legal
		spoil(&k)
		if err := k.Validate(); err == nil || !strings.Contains(err.Error(), reason) {
			t.Errorf("got %v, want a mention of %q", err, reason)
		}
	}
}

func TestEquipRefusesASecondCopyAndAFullSlot(t *testing.T) {
	l := parseBuild(t, "sunder excalibur").Loadout
	before := l
	for _, id := range []string{"sunder", "tizona", ""} {
		if relic, _ := RelicByID(id); l.Equip(relic) || l != before {
			t.Errorf("%q was equipped: %v", id, l)
		}
	}
}

func TestAKingSurvivesJSON(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		want := anyKing.Draw(t, "king")
		data, err := json.Marshal(want)
		if err != nil {
			t.Fatal(err)
		}
		var got King
		if err := json.Unmarshal(data, &got); err != nil || got != want {
			t.Fatalf("%s became %+v, %v", data, got, err)
		}
	})
}

func TestUnknownWordsInJSONAreNamed(t *testing.T) {
	for data, reason := range map[string]string{
		`{"element": "ice"}`:  `no element "ice"`,
		`{"tactic": "flee"}`:  `no tactic "flee"`,
		`{"weapon": "spoon"}`: `no relic "spoon"`,
	} {
		if err := json.Unmarshal([]byte(data), new(King)); err == nil || !strings.Contains(err.Error(), reason) {
			t.Errorf("%s: got %v, want a mention of %s", data, err, reason)
		}
	}
}
