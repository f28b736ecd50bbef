package input

import "testing"

func TestLetterKeysFollowALatinLayoutAndOtherwiseTheirPlace(t *testing.T) {
	const none = actionCount
	for _, c := range []struct {
		layout, typed, place string
		commanding           bool
		want                 Action
	}{
		{"QWERTY", "v", "V", true, Paste},
		{"QWERTY", "v", "V", false, none},
		{"Caps Lock", "S", "S", false, Skip},
		{"Dvorak", "v", "Period", true, Paste},
		{"Dvorak", "c", "I", true, Copy},
		{"Dvorak", "k", "V", true, none},
		{"Dvorak", "k", "V", false, Pause},
		{"Dvorak", "s", "Semicolon", false, Skip},
		{"Dvorak", "o", "S", false, none},
		{"AZERTY", "l", "L", false, Log},
		{"Bépo", ".", "V", true, none},
		{"Neo", "ä", "C", true, none},
		{"Russian", "м", "V", true, Paste},
		{"Greek", "σ", "S", false, Skip},
		{"Thai", "ิ", "V", true, Paste},
		{"unknown", "", "C", true, Copy},
		{"any", "Shift", "ShiftLeft", false, none},
		{"any", "", "Space", false, none},
	} {
		got, ok := LetterAction(c.typed, c.place, c.commanding)
		if !ok {
			got = none
		}
		if got != c.want {
			t.Errorf("%+v gives action %d", c, got)
		}
	}
}
