package reign_test

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"throne/sim/reign"
)

func sampleDeck(t *testing.T, name string) string {
	t.Helper()
	data, err := os.ReadFile(filepath.Join("testdata", name))
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

// verdictOn returns a deck's errors or warnings, one to a line.
func verdictOn(text string) string {
	errs, warnings := reign.Check("d", []byte(text))
	if errs != nil {
		return "error " + errs.Error()
	}
	return warnings.Error()
}

func TestTheSampleDecksAreExplainedAtTheirLine(t *testing.T) {
	for name, want := range map[string]string{
		"deck-hash.yaml":     `^d:18:33: YAML drops "#2 and the seed.* in quotes`,
		"deck-japanese.yaml": `^d:18:16: this text cannot be drawn.*屋`,
		"deck-dialogue.yaml": `^error d:18:16: .*put the whole text in quotes`,
	} {
		if got := verdictOn(sampleDeck(t, name)); !regexp.MustCompile(want).MatchString(got) {
			t.Errorf("%s: got %q", name, got)
		}
	}
}

func TestProseThatYAMLWouldCutIsPointedOut(t *testing.T) {
	const situation, result = "Rats are in loft #2 and the seed corn is there.", "They breed."
	deck := sampleDeck(t, "deck-hash.yaml")
	for _, c := range []struct{ situation, result, want string }{
		{"Loft # 2 is full.", result, `^d:18:.*drops "# 2 is full."`},
		{"Rats are in\n      loft #2.", result, `^d:19:.*drops "#2."`},
		{"Rats are in loft\n      #2.", result, `^d:19:.*drops "#2."`},
		{"&c. are here.", result, `^d:18:.*drops the first word, &c\.`},
		{"Rats.", "&co breed.", `^d:21:.*drops the first word, &co`},
		{"!Rats are here.", result, `^d:18:.*starts with !`},
		{"!!! Rats.", result, `^d:18:.*starts with !`},
		{"Rats 🐀", result, `^d:18:.*cannot be drawn`},

		{"#1 rat", result, `^error d:18:.*starts with # or & in quotes`},
		{"&co", result, `^error d:18:.*starts with # or & in quotes`},
		{"& so on", result, `^error d:18:.*starts with & in quotes`},
		{"*sigh* Rats.", result, `^error d:18:.*starts with \*, put it in quotes`},
		{"- Rats, he says.", result, `^error d:18:.*starts with - in quotes`},
		{"> Rats.", result, `^error d:18:.*starts with > in quotes`},
		{"[Aside] Rats.", result, `^error d:18:.*starts with \[ in quotes`},
		{"{year} is bad.", result, `^error d:18:.*starts with \{ in quotes`},
		{`"Rats", he says.`, result, `^error d:18:16.*whole text in quotes`},
		{`"Rats," he says: "go."`, result, `^error d:18:.*whole text in quotes`},
		{`'Tis rats.`, result, `^error d:18:16.*whole text in quotes`},
		{`'Tis rats.`, "It's bad.", `^error d:18:16.*whole text in quotes`},
		{`'The reeve's cat'`, result, `^error d:18:16.*apostrophe twice`},
		{`"C:\q"`, result, `^error d:18:.*backslash twice`},
		{"Rats.", `"Oh," he says.`, `^error d:21:.*whole text in quotes`},
		{"Rats.", "Loft #2 is lost.", `^error d:21:.*has a # in quotes`},

		{`'"Rats," says the reeve, in loft #2.'`, result, `^$`},
		{">\n      Loft #2 & more", result, `^$`},
		{"Rats. # a comment", result, `^$`},
		{"Rats.  # 2 drafts on", result, `^$`},
		{"Rats.\n    #history: Old.", result, `^$`},
		{"C# and R&D!", result, `^$`},
		{"&told Rats.", "*told ", `^$`},
		{"!!str Rats.", result, `^$`},
		{"Крысы, ποντίκια, chuột — “rats”…", result, `^$`},
	} {
		text := strings.NewReplacer(situation, c.situation, result, c.result).Replace(deck)
		if got := verdictOn(text); !regexp.MustCompile(c.want).MatchString(got) {
			t.Errorf("%q and %q: got %q, want %s", c.situation, c.result, got, c.want)
		}
	}
}

func TestAStrayMarkAnywhereIsReportedWithinTheFile(t *testing.T) {
	deck := sampleDeck(t, "deck-hash.yaml")
	lines := strings.Count(deck, "\n") + 2
	marks := []string{`"`, "'", " #x", "& ", "*", "!", "[", "}", "\\", "\u2028", "é"}
	for i := range len(deck) {
		mark := marks[i%len(marks)]
		for _, text := range []string{deck[:i] + mark, deck[:i] + mark + deck[i:]} {
			errs, warnings := reign.Check("d", []byte(text))
			for _, p := range append(errs, warnings...) {
				if p.Line < 0 || p.Line > lines+1 {
					t.Errorf("%q: %v", text, p)
				}
			}
		}
	}
}
