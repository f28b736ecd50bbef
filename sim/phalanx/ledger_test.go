package phalanx

import (
	"bytes"
	"crypto/sha256"
	_ "embed"
	"fmt"
	"strings"
	"testing"

	"throne/sim/dice"
	"throne/sim/phalanx/card"
	"throne/sim/phalanx/combat"
)

// storedV1 has been released: it must read the same for ever.
//
//go:embed testdata/ledger-v1.txt
var storedV1 string

func readLedger(text string) (*Ledger, error) {
	l := new(Ledger)
	return l, l.UnmarshalText([]byte(text))
}

func TestFormat1ReadsForEver(t *testing.T) {
	l, err := readLedger(strings.ReplaceAll("\uFEFF"+storedV1, "\n", "\r\n"))
	if err != nil {
		t.Fatal(err)
	}
	if again, _ := l.MarshalText(); string(again) != storedV1 || !l.Outcome().Decisive() {
		t.Errorf("it ends %+v, and is written as\n%s", l.Outcome(), again)
	}
}

func pinnedMatch(r Rules, seed dice.Seed) *Ledger {
	l, d := open(Setup{r, seed}), dice.New(seed)
	for !l.Over() {
		_, _ = l.Play(wander(&l.match.Position, &d, seed%4 == 3))
	}
	return l
}

// A change here breaks every stored match and replay code: it needs a new Version.
func TestPinnedHashes(t *testing.T) {
	for mode, want := range map[combat.Mode]string{combat.Cumulative: "62f8cb46efd53de2", combat.Classic: "5cfefc9981160bf4"} {
		rules, all := Standard(), sha256.New()
		rules.Mode = mode
		for seed := range dice.Seed(50) {
			hash := pinnedMatch(rules, seed).Hash()
			all.Write(hash[:])
		}
		if got := Hash(all.Sum(nil)).String(); got != want {
			t.Errorf("%s: got %s, want %s", mode, got, want)
		}
	}
}

func TestALedgerCutAnywhereResumesFromItsLastWholeAction(t *testing.T) {
	whole, _ := readLedger(storedV1)
	header := strings.Index(storedV1, "\n")
	stride := 3
	if testing.Short() {
		stride = 41
	}
	for size := 0; size <= len(storedV1); size += stride {
		l, err := readLedger(storedV1[:size])
		if (err != nil) != (size <= header) {
			t.Fatalf("cut at %d: %v", size, err)
		}
		// A line that lacks only its line feed is whole.
		if want := strings.Count(storedV1[:min(size+1, len(storedV1))], "\n") - 1; err == nil && l.Hash() != whole.Rewind(want).Hash() {
			t.Fatalf("cut at %d: resumed after %d actions, want %d", size, len(l.Entries()), want)
		}
	}
}

func TestADamagedLedgerIsRefusedWithItsCause(t *testing.T) {
	lines := strings.SplitAfter(storedV1, "\n")
	second := lines[2]
	otherColumn := fmt.Sprintf("%s%d\n", second[:len(second)-2], (second[len(second)-2]+1)%Columns)
	for _, c := range []struct{ from, to, want string }{
		{"phalanx-ledger", "shopping list", "not a Phalanx ledger"},
		{"ledger 1", "ledger 2", "has format 2 and rules 3"},
		{"rules 3", "rules 4", "has format 1 and rules 4"},
		{"life 20", "life many", "line 1: the header is damaged"},
		{"life 20", "life 0", "life must start from 1 to 500"},
		{"life 20", "life 21", "action 1, "},
		{"cumulative", "gentle", "no damage mode"},
		{second, otherColumn, "does not give the hash that it records"},
		{second, "", "is illegal: it is the other player's move"},
		{second, second[1:], "line 3: an entry starts with a hash"},
		{second, strings.Repeat(" ", maxLedgerSize), "over 1 MiB"},
	} {
		if _, err := readLedger(strings.Replace(storedV1, c.from, c.to, 1)); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%.20q: got %v, want %q", c.to, err, c.want)
		}
	}
}

func TestWhoSeesWhat(t *testing.T) {
	l := table(t, combat.Cumulative, strongHost, weakGuest)
	play(t, l, "0 attack 0")
	shown := func(viewer Seat) string {
		v := l.View(viewer)
		return fmt.Sprintf("%s; %s; %s", v.Sides[Guest].Hand, v.Sides[Guest].Graveyard, top(v.Sides[Guest].Pile))
	}
	for viewer, want := range map[Seat]string{Guest: "7S 8S TS; 2S 3S; ??", Host: "?? ?? ??; ?? 3S; ??", Spectator: "?? ?? ??; ?? 3S; ??"} {
		if v := l.View(viewer); shown(viewer) != want || (v.Legal() != nil) != (viewer == Guest) {
			t.Errorf("viewer %d sees %s, and may %v", viewer, shown(viewer), v.Legal())
		}
	}
	play(t, l, "0 resign")
	if shown(Spectator) != "7S 8S TS; 2S 3S; KC" {
		t.Errorf("once it is over, a spectator sees %s", shown(Spectator))
	}
}

func TestASpectatorRunsThreeTurnsBehind(t *testing.T) {
	whole, _ := readLedger(storedV1)
	for n := range len(whole.Entries()) {
		l := whole.Rewind(n)
		v, events, ok := l.Spectate()
		if ok != (l.match.Turn > 3) {
			t.Fatalf("on turn %d there is a view: %t", l.match.Turn, ok)
		}
		if !ok {
			continue
		}
		last := events[len(events)-1]
		if v.Turn != l.match.Turn-3 || last.Turn != v.Turn || last.Phase >= AttackPhase || top(v.Sides[Host].Hand) != card.None {
			t.Fatalf("on turn %d he sees %+v, after %+v", l.match.Turn, v, last)
		}
	}
	if v, events, _ := whole.Spectate(); !v.Over() || len(events) != len(whole.Events()) {
		t.Error("the end is delayed")
	}
}

func FuzzLedger(f *testing.F) {
	f.Add([]byte(storedV1))
	f.Fuzz(func(t *testing.T, text []byte) {
		l, err := readLedger(string(text))
		if err != nil {
			return
		}
		stored, _ := l.MarshalText()
		again, err := readLedger(string(stored))
		if err != nil {
			t.Fatal(err)
		}
		if restored, _ := again.MarshalText(); !bytes.Equal(restored, stored) {
			t.Errorf("%q came back as %q", stored, restored)
		}
	})
}

func top(s card.Stack) card.Card { return s.Cards()[s.Len()-1] }
