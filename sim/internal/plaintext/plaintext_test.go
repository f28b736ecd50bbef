package plaintext

import "testing"

func TestDecode(t *testing.T) {
	for name, saved := range map[string]string{
		"UTF-8":              "{Ж\n",
		"UTF-8 with a mark":  "\xEF\xBB\xBF{Ж\r\n",
		"carriage return":    "{Ж\r",
		"UTF-16 LE":          "\xFF\xFE{\x00\x16\x04\r\x00\n\x00",
		"UTF-16 BE":          "\xFE\xFF\x00{\x04\x16\x00\n",
		"UTF-16 LE, no mark": "{\x00\x16\x04\n\x00",
		"UTF-16 BE, no mark": "\x00{\x04\x16\x00\n",
	} {
		if got := Decode([]byte(saved)); got != "{Ж\n" {
			t.Errorf("%s: got %q", name, got)
		}
	}
}
