package plaintext

import (
	"errors"
	"testing"
)

func TestDecode(t *testing.T) {
	for name, saved := range map[string]string{
		"UTF-8":             "{Ж\n",
		"UTF-8 with a mark": "\xEF\xBB\xBF{Ж\r\n",
		"carriage return":   "{Ж\r",
		"UTF-16 LE":         "\xFF\xFE{\x00\x16\x04\r\x00\n\x00",
		"UTF-16 BE":         "\xFE\xFF\x00{\x04\x16\x00\n",
	} {
		if got, err := Decode([]byte(saved)); got != "{Ж\n" || err != nil {
			t.Errorf("%s: got %q, %v", name, got, err)
		}
	}
}

func TestWhatIsNotTextIsRefused(t *testing.T) {
	for name, saved := range map[string]string{
		"UTF-16 LE, no mark": "{\x00\x16\x04\n\x00",
		"UTF-16 BE, no mark": "\x00{\x04\x16\x00\n",
		"UTF-32":             "\xFF\xFE\x00\x00{\x00\x00\x00",
		"a picture":          "\x89PNG\r\n\x1a\n\x00\x00\x00\rIHDR",
	} {
		if got, err := Decode([]byte(saved)); !errors.Is(err, ErrNotText) {
			t.Errorf("%s: got %q, %v", name, got, err)
		}
	}
}

func TestDamageIsLeftForTheCaller(t *testing.T) {
	for _, saved := range []string{"", "a", "caf\xe9", "a log that a crash has torn\n\x00\x00"} {
		if got, err := Decode([]byte(saved)); got != saved || err != nil {
			t.Errorf("%q: got %q, %v", saved, got, err)
		}
	}
}
