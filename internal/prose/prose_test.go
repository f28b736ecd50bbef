package prose

import "testing"

func TestWords(t *testing.T) {
	for _, c := range [][2]string{
		{Capital(""), ""},
		{Capital("élan"), "Élan"},
		{Sentence("no such card"), "No such card."},
		{Sentence("it ends here."), "It ends here."},
		{List(nil), ""},
		{List([]string{"a"}), "a"},
		{List([]string{"a", "b", "c"}), "a, b and c"},
		{Count(0, "card"), "0 cards"},
		{Count(1, "card"), "1 card"},
	} {
		if c[0] != c[1] {
			t.Errorf("got %q, want %q", c[0], c[1])
		}
	}
}
