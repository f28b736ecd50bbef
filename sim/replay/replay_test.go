package replay

import (
	"errors"
	"slices"
	"strings"
	"testing"
	"unicode/utf16"

	"pgregory.net/rapid"

	"throne/internal/plaintext"
	"throne/sim/career"
	"throne/sim/dice"
	"throne/sim/duel"
)

// These codes have been released: they must read the same for ever.
const (
	duelV1 = "throne1d06f8brr6000000000000e9mxyc1090j1840gc89p7n2np221ens6av39c5q7pnah4871a1rp8s4p61j2db1vcwkessa6jy0u9"
	kingV1 = "throne1kfdan28ge2m3hchj9cc344tp3pss6wznnrwjgu9"
	hashV1 = duel.Hash(0x164e6d05269df302)
)

func TestVersion1ReadsForEver(t *testing.T) {
	want := duel.King{
		Name: "Björn", Element: duel.Light, Stats: duel.Stats{5, 5, 5, 1, 2, 2}, Face: 3,
		Loadout: duel.Loadout{Tactic: duel.PlayerOrder},
	}
	for id := range strings.FieldsSeq("widows-kiss aegis-of-ages viper-jab parry-stance mothwing-veil thorn-covenant dainsleif") {
		relic, _ := duel.RelicByID(id)
		want.Equip(relic)
	}
	if got, err := ReadKing([]byte(kingV1)); err != nil || got != want {
		t.Errorf("ReadKing = %+v, %v; want %+v", got, err, want)
	}
	f, err := ReadDuel([]byte(duelV1))
	if err != nil {
		t.Fatal(err)
	}
	if f.Kings[duel.A].Name != "Aurelian" || f.Kings[duel.B] != want || f.Seed != 7 || f.Result.Hash != hashV1 {
		t.Errorf("ReadDuel = %+v, seed %d, %+v", f.Kings, f.Seed, f.Result)
	}
}

var kings = rapid.Custom(func(t *rapid.T) duel.King {
	k := career.RandomKing(dice.Seed(rapid.Uint64().Draw(t, "seed")), career.FullLoadout)
	k.Name = rapid.StringMatching(`[A-Za-zà-öА-яẠ-ỹ][a-z '’А-яẠ-ỹ]{0,31}`).Draw(t, "name")
	k.Actives[rapid.IntRange(0, 3).Draw(t, "gap")] = duel.NoRelic
	return k
})

func TestCodesRoundTrip(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		a, b := kings.Draw(t, "a"), kings.Draw(t, "b")
		if got, err := ReadKing([]byte(KingCode(a))); err != nil || got != a {
			t.Fatalf("ReadKing = %+v, %v", got, err)
		}
		want := duel.Record(duel.Standard(), a, b, dice.Seed(rapid.Uint64().Draw(t, "seed")))
		got, err := ReadDuel([]byte(DuelCode(want)))
		if err != nil || got.Kings != want.Kings || got.Seed != want.Seed || got.Result != want.Result {
			t.Fatalf("ReadDuel = %+v, %v", got, err)
		}
	})
}

func TestOrdinaryDuelsFitInChat(t *testing.T) {
	for name, want := range map[string]int{"Maximilianus": 121, "Константинос": 160} {
		k := career.RandomKing(1, career.FullLoadout)
		k.Name = name
		if got := len(DuelCode(duel.Record(duel.Standard(), k, k, 1))); got != want {
			t.Errorf("%s: %d characters, want %d", name, got, want)
		}
	}
}

func TestCodesReadAsPeoplePasteThem(t *testing.T) {
	notepad := []byte{0xFF, 0xFE}
	for _, unit := range utf16.Encode([]rune(duelV1 + "\r\n")) {
		notepad = append(notepad, byte(unit), byte(unit>>8))
	}
	for name, text := range map[string]string{
		"capitals":   strings.ToUpper(duelV1),
		"wrapped":    "\uFEFF" + duelV1[:4] + "\r\n" + duelV1[4:60] + "-\r\n> " + duelV1[60:90] + "\u200B" + duelV1[90:],
		"link":       "https://example.com/throne/?replay=" + duelV1[:50] + "%0A" + duelV1[50:] + "&t=3",
		"chat":       "[12:00] bob: Throne 1 deserves this, see `" + duelV1 + "` lol " + kingV1,
		"repeated":   duelV1 + " " + duelV1,
		"resent":     duelV1[:40] + " oops " + duelV1,
		"lookalikes": duelV1[:8] + strings.NewReplacer("0", "O", "1", "l").Replace(duelV1[8:]),
		"UTF-16":     string(notepad),
	} {
		if f, err := ReadDuel([]byte(text)); err != nil || f.Result.Hash != hashV1 {
			t.Errorf("%s: %v", name, err)
		}
	}
}

func TestEverySlipIsNamed(t *testing.T) {
	checkSlips(t, duelV1, func(text []byte) error { _, err := ReadDuel(text); return err })
	checkSlips(t, kingV1, func(text []byte) error { _, err := ReadKing(text); return err })
	checkSlips(t, kingV1, func(text []byte) error {
		for s := range ScanKings(string(text)) {
			return s.Err
		}
		return ErrNoCode
	})
}

func checkSlips(t *testing.T, code string, read func([]byte) error) {
	refused := func(text string, want error) {
		t.Helper()
		if err := read([]byte(text)); !errors.Is(err, want) {
			t.Errorf("%s: got %v, want %v", text, err, want)
		}
	}
	for i := headerLength; i < len(code); i++ {
		refused(code[:i], errCutOff)
		refused(code[:i]+" what a fight you guys", errCutOff)
	}
	for i := headerLength; i < len(code)-len(closing); i++ {
		refused(code[:i]+code[i+1:], errMistyped)
		for _, typo := range "2zu!é" {
			refused(code[:i]+string(typo)+code[i:], errMistyped)
			if typo != rune(code[i]) {
				refused(code[:i]+string(typo)+code[i+1:], errMistyped)
			}
		}
	}
	refused("throne2"+code[7:], errMistyped)
	refused("throne1r"+code[8:], errMistyped)
	refused(sealText("throne2"+code[7:len(code)-checksumLength-len(closing)]), ErrNewer)
	refused("Throne 1 is a good game", ErrNoCode)
	refused("playing throne 1st time today", ErrNoCode)
	refused("throne 1k viewers! manu9: wow", ErrNoCode)
}

// altered returns duelV1 with one bit of its payload flipped and a good checksum.
func altered(t *testing.T, offset int, bit byte) string {
	t.Helper()
	payload, err := open(duelV1, duelKind)
	if err != nil {
		t.Fatal(err)
	}
	payload[offset] ^= bit
	return seal(duelKind, payload)
}

func TestSoundCodesThatCannotBePlayed(t *testing.T) {
	const rulesVersion, rulesDigest, hash, firstStats = 0, 1, 13, 18
	for name, c := range map[string]struct {
		text string
		is   error
		says string
	}{
		"newer format": {sealText("throne2d0123"), ErrNewer, "update the game"},
		"newer mode":   {sealText("throne1z0123"), ErrNewer, "update the game"},
		"newer rules":  {altered(t, rulesVersion, 2), ErrNewer, "rule set 3/"},
		"other rules":  {altered(t, rulesDigest, 1), ErrNewer, "custom rules"},
		"desync":       {altered(t, hash, 1), ErrDesync, "279df302"},
		"too short":    {seal(duelKind, []byte{1}), errLayout, ""},
		"illegal King": {altered(t, firstStats, 0x10), nil, `"Aurelian": the stats add up to 21`},
		"King code":    {kingV1, nil, "this is a King code, not a replay code"},
		"two codes":    {duelV1 + altered(t, hash, 1), nil, "more than one replay code"},
		"too large":    {duelV1 + strings.Repeat(" ", MaxSize), nil, "over 1 MiB"},
	} {
		f, err := ReadDuel([]byte(c.text))
		if err == nil || c.is != nil && !errors.Is(err, c.is) || !strings.Contains(err.Error(), c.says) {
			t.Errorf("%s: got %v", name, err)
		}
		if (f != nil) != errors.Is(err, ErrDesync) {
			t.Errorf("%s: a fight should come with a desync and no other error", name)
		}
	}
}

func TestAReplayNamesItsRuleSet(t *testing.T) {
	want := duel.Record(duel.Tourney(), career.RandomKing(1, 7), career.RandomKing(2, 7), 3)
	for _, text := range [][]byte{[]byte(DuelCode(want)), DuelFile(want)} {
		if got, err := ReadDuel(text); err != nil || got.Rules != duel.Tourney() || got.Result != want.Result || len(text) > 160 {
			t.Errorf("%s: %v", text, err)
		}
	}
}

func customFight(t testing.TB) *duel.Fight {
	rules, err := duel.Tourney().Tuned("Frail", []duel.Dial{{Name: "base-hp", Value: 50 * duel.One}})
	if err != nil {
		t.Fatal(err)
	}
	return duel.Record(rules, career.RandomKing(1, 7), career.RandomKing(2, 7), 3)
}

func TestAFileCarriesCustomRules(t *testing.T) {
	want := customFight(t)
	file := string(DuelFile(want))
	for _, text := range []string{file, "\uFEFF" + strings.ReplaceAll(file, "\n", "\r\n")} {
		if got, err := ReadDuel([]byte(text)); err != nil || got.Rules.Name() != "Frail" || got.Result != want.Result {
			t.Errorf("%s: %v", text, err)
		}
	}
	for text, says := range map[string]string{
		DuelCode(want): "custom rules, which come in the replay's file",
		strings.Replace(file, "hp: 50", "hp: 51", 1): "not those that the duel was fought under",
		strings.Replace(file, "hp: 50", "hp: 5", 1):  "its rules:6:12: base-hp must be from",
	} {
		if _, err := ReadDuel([]byte(text)); err == nil || !strings.Contains(err.Error(), says) {
			t.Errorf("got %v, want %q", err, says)
		}
	}
}

func FuzzRead(f *testing.F) {
	for _, code := range []string{duelV1, kingV1} {
		payload, _ := open(code, kindOf(code))
		f.Add([]byte(code))
		f.Add(payload)
	}
	f.Add(DuelFile(customFight(f)))
	f.Fuzz(func(t *testing.T, data []byte) {
		// Sealing takes the fuzzer past the checksum, to the payload's reader.
		for _, text := range []string{string(data), seal(kingKind, data), seal(duelKind, data)} {
			if k, err := ReadKing([]byte(text)); err == nil {
				if again, err := ReadKing([]byte(KingCode(k))); err != nil || again != k {
					t.Errorf("%+v came back as %+v, %v", k, again, err)
				}
				if !slices.ContainsFunc(slices.Collect(ScanKings(plaintext.Head([]byte(text), MaxSize))), func(s Sighting) bool { return s.King == k }) {
					t.Errorf("a scan of %q misses its King", text)
				}
			}
			if fight, _ := ReadDuel([]byte(text)); fight != nil {
				if again, err := ReadDuel(DuelFile(fight)); err != nil || again.Result != fight.Result {
					t.Errorf("%q did not come back: %v", text, err)
				}
			}
		}
	})
}
