package save

import (
	"encoding/json"
	"errors"
	"fmt"
	"reflect"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

func TestReplaysOnOneDeckStoreItOnceAndDisplaceNothing(t *testing.T) {
	const duels, reigns = 63, 22
	deck := strings.Repeat("a line of the deck\n", 5300)
	a := Archive{new(Memory)}
	for n := range duels {
		mustAdd(t, a, Replay{Text: fmt.Sprintf("duel %d\n", n)})
	}
	for n := range reigns {
		mustAdd(t, a, Replay{Text: fmt.Sprintf("# reign %d\n%s", n, deck)})
	}
	l, err := a.Library()
	if err != nil || len(l) != duels+reigns {
		t.Fatalf("it holds %d: %v", len(l), err)
	}
	if size := len(mustRead(t, a.Storage, libraryFile)); size > 2*len(deck) {
		t.Errorf("it takes %d bytes for a deck of %d", size, len(deck))
	}
	text := "# reign 7\n" + deck
	if r, _ := l.Find(text); r.Text != text {
		t.Errorf("a replay came back with %d bytes of %d", len(r.Text), len(text))
	}
	if _, found := l.Find("# reign 7\nanother deck"); found {
		t.Error("the same code on another deck counts as the same replay")
	}
}

func TestEachVersionOfTheLibraryOpensWholeWithItsDecks(t *testing.T) {
	var released struct{ Replays []Replay }
	if err := json.Unmarshal(mustRead(t, Dir("testdata"), "replays-v1-decks.json"), &released); err != nil {
		t.Fatal(err)
	}
	for _, fixture := range []string{"replays-v1-decks.json", "replays-v2.json"} {
		a := Archive{new(Memory)}
		mustWrite(t, a.Storage, libraryFile, mustRead(t, Dir("testdata"), fixture))
		mustAdd(t, a, Replay{Text: "new"})
		l, err := a.Library()
		if err != nil || len(l) != 5 {
			t.Fatalf("%s has %d replays: %v", fixture, len(l), err)
		}
		for i, want := range released.Replays {
			if got := l[i+1].Whole(); !reflect.DeepEqual(got, want) {
				t.Errorf("%s has %+v, want %+v", fixture, got, want)
			}
		}
	}
}

func TestALibraryThatLacksASourceIsDamaged(t *testing.T) {
	if _, err := decodeLibrary([]byte(`{"version": 2, "replays": [{"text": "# a\n", "source": 2}], "sources": ["b"]}`)); !errors.Is(err, errDamaged) {
		t.Errorf("got %v", err)
	}
}

func TestMergingLosesNoReplayAndNoStar(t *testing.T) {
	library := rapid.Custom(func(t *rapid.T) (l Library) {
		for _, text := range rapid.SliceOf(rapid.StringMatching(`[ab\n]{1,4}`)).Draw(t, "texts") {
			r := Replay{Text: text, At: rapid.Int64().Draw(t, "at")}
			l = l.Starred(r, rapid.Bool().Draw(t, "favourite"))
		}
		return l
	})
	rapid.Check(t, func(t *rapid.T) {
		ours, theirs := library.Draw(t, "ours"), library.Draw(t, "theirs")
		data, _ := encodeLibrary(ours.Merged(theirs))
		merged, err := decodeLibrary(data)
		if err != nil {
			t.Fatal(err)
		}
		starred := map[string]bool{}
		for _, r := range append(ours, theirs...) {
			starred[r.Whole().Text] = starred[r.Whole().Text] || r.Favourite
		}
		for text, favourite := range starred {
			if r, found := merged.Find(text); !found || r.Favourite != favourite || len(merged) != len(starred) {
				t.Fatalf("%q came to %+v, among %d of %d", text, r, len(merged), len(starred))
			}
		}
	})
}

func TestAnOverfullLibraryGivesUpOneReplayForEachNewOne(t *testing.T) {
	var ours, theirs Library
	for n := range mostReplays {
		ours = ours.With(Replay{Text: fmt.Sprint("ours ", n)})
		theirs = theirs.With(Replay{Text: fmt.Sprint("theirs ", n)})
	}
	if l := ours.Merged(theirs).With(Replay{Text: "new"}); len(l) != 2*mostReplays {
		t.Errorf("it holds %d", len(l))
	}
}
