package replay

import (
	"errors"
	"reflect"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"throne/decks"
	"throne/internal/testkit/must"
	"throne/sim/dice"
	"throne/sim/skirmish"
	"throne/sim/skirmish/bot"
	"throne/sim/skirmish/playtest"
)

// This code has been released: it must read the same for ever.
const skirmishV1 = "throne1s054d8v1n000000000000000700109a20xm00j2gb1g6gw3rg0420c2000g0000016400468t3ce1t7gz401g61g80020000004t0000100200087000g0101040gp000040g0001002gc001zr40a0012c0g60800062hrxdgu9"

func readSkirmish(text string) (*skirmish.Match, error) {
	return ReadSkirmish([]byte(text), decks.ReleasedSkirmish, decks.ReadSet)
}

func randomFight(book *skirmish.Book, seed dice.Seed) *skirmish.Match {
	d := dice.New(seed)
	scenario := book.Scenarios[d.Roll(int32(len(book.Scenarios)))]
	setup := skirmish.Setup{Scenario: scenario.ID, Mode: skirmishModes[d.Roll(2)], Seed: seed, Menace: int16(d.Roll(7))}
	for range 2 + d.Roll(int32(scenario.Most-1)) {
		sheet := playtest.RandomSheet(book, book.Classes[d.Roll(4)], &d)
		sheet.Wounds, sheet.Gear[skirmish.Kit].Worn, sheet.Feats[0].Spent = int16(d.Roll(9)), int16(d.Roll(2)), d.Roll(2) == 0
		setup.Sheets = append(setup.Sheets, sheet)
	}
	m, _ := skirmish.NewMatch(book, setup)
	for !m.Over {
		view := m.View(m.Awaited())
		_, _ = m.Play(bot.Random.Plan(&view, seed.Split(uint64(len(m.Steps()))))[0])
	}
	return m
}

func TestASkirmishCodeOfVersion1ReadsForEver(t *testing.T) {
	chat := kingV1 + " see `" + strings.ToUpper(skirmishV1[:40]) + "\r\n" + skirmishV1[40:] + "`"
	m, err := readSkirmish(chat)
	if err != nil || !IsSkirmish([]byte(chat)) || IsSkirmish([]byte(duelV1+skirmishV1)) || SkirmishCode(m) != skirmishV1 {
		t.Fatal(err)
	}
}

func TestSkirmishCodesRoundTrip(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		want := randomFight(decks.Skirmish(), dice.Seed(rapid.Uint64().Draw(t, "seed")))
		if got, err := readSkirmish(SkirmishCode(want)); err != nil || !reflect.DeepEqual(got.Record(), want.Record()) {
			t.Fatal(err)
		}
	})
}

func TestAnyChangeToASkirmishPayloadIsReadOrRefused(t *testing.T) {
	payload, err := find([]byte(skirmishV1), skirmishKind)
	if err != nil {
		t.Fatal(err)
	}
	for i := range payload {
		if _, err := readSkirmish(seal(skirmishKind, payload[:i])); err == nil {
			t.Errorf("the first %d bytes were taken for the whole", i)
		}
		for _, b := range []byte{0, 1, 0x7F, 0xFD, 0xFE, 0xFF} {
			changed := slices.Clone(payload)
			changed[i] = b
			if m, err := readSkirmish(seal(skirmishKind, changed)); err == nil && !m.Over {
				t.Errorf("byte %d as %x gave an unfinished fight", i, b)
			}
		}
	}
}

func TestAFightOnAPlayersOwnSetTravelsWithIt(t *testing.T) {
	book, err := decks.ReadSet("mine.yaml", []byte("skirmish: 1\nid: mine\ntitle: Mine\ncards: {cut: {name: Cut, cost: 1, do: hit 3}}\n"))
	if err != nil {
		t.Fatal(err)
	}
	want := randomFight(book, 4)
	file := SkirmishText(want, decks.ReleasedSkirmish)
	if got, err := readSkirmish(file); err != nil || got.Hash() != want.Hash() {
		t.Error(err)
	}
	borrowed := randomFight(must.Get(decks.ReadSet("a replay", []byte(file))), 5)
	if got, err := readSkirmish(SkirmishText(borrowed, decks.ReleasedSkirmish)); err != nil || got.Hash() != borrowed.Hash() {
		t.Errorf("on a set that came in a replay: %v", err)
	}
	for _, text := range []string{SkirmishCode(want), strings.Replace(file, "hit 3", "hit 9", 1)} {
		if _, err := readSkirmish(text); !errors.Is(err, ErrNewer) {
			t.Errorf("without its set: %v", err)
		}
	}
}
