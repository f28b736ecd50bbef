package save

import (
	"strings"
	"testing"
)

func TestAProfilesFaultIsToldInPlainWords(t *testing.T) {
	sound := string(mustRead(t, Dir("."), "testdata/profile-v2.json"))
	edited := func(old, with string) string { return strings.Replace(sound, old, with, 1) }
	for text, want := range map[string]string{
		sound[:100]:                                  "it is cut off at line 7",
		`[1]`:                                        "it is not a JSON object",
		edited(`"version": 2,`, `"version": 2`):      "it stops being JSON at line 3",
		edited(`"version": 2`, `"version": "2"`):     `"version" must be a whole number`,
		edited(`"energy": 10`, `"energy": 1e99`):     `"career.energy" must be a whole number`,
		edited(`"decreed": false`, `"decreed": 0`):   `"career.decreed" must be true or false`,
		edited(`"owned": [`, `"owned": 4, "x": [`):   `"career.owned" must be a list`,
		edited(`"seed": "`, `"seed": "x`):            "seed",
		edited(`"tapes": [`, `"tapes": ["!",`):       "moves of a saved game",
		edited(`"rolled": {`, `"rolled": 4, "x": {`): "must be an object",
		edited(`"att": `, `"att": "x", "y": `):       `"career.birth.rolled.att" must be`,
	} {
		_, err := Decode([]byte(text))
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
			continue
		}
		for _, jargon := range []string{"json:", "Go ", "strconv", "invalid character", "base64"} {
			if strings.Contains(err.Error(), jargon) {
				t.Errorf("%q is in Go's words", err)
			}
		}
	}
}
