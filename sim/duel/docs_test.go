package duel

import (
	"flag"
	"fmt"
	"os"
	"strings"
	"testing"
)

var updateRelicPage = flag.Bool("update", false, "rewrite docs/relics.md")

const relicPageHead = `# Relics

All 100 relics of Throne Duel. A King carries four actives (strikes, wards, boons, hexes and mends), two passives and
one weapon. King files name a relic by its id. The figures are before potency; [the duel's manual](duel.md) explains
that and the other terms.

To regenerate this page from the rules, run ` + "`go test ./sim/duel -run TestRelicPage -update`" + `.

| Relic | Id | School | Cooldown | Effect |
|---|---|---|---|---|
`

func relicPage(r *Rules) string {
	var page strings.Builder
	page.WriteString(relicPageHead)
	for _, id := range r.Relics() {
		cooldown := "none"
		if id.Kind() == ActiveKind {
			cooldown = r.Cooldown(id).Seconds().String() + " s"
		}
		fmt.Fprintf(&page, "| %s | `%s` | %s | %s | %s |\n", id.Name(), id, id.School(), cooldown, r.Describe(id))
	}
	return page.String()
}

func TestRelicPageIsCurrent(t *testing.T) {
	const path = "../../docs/relics.md"
	want := relicPage(Standard())
	if *updateRelicPage {
		if err := os.WriteFile(path, []byte(want), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	got, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	if strings.ReplaceAll(string(got), "\r\n", "\n") != want { // a Windows checkout may have CRLF
		t.Error("docs/relics.md is stale; run this test with -update")
	}
}
