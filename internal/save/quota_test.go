package save

import (
	"bytes"
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

// quota is storage with room for only so many bytes.
type quota struct {
	Memory
	room int
}

func (q *quota) Write(name string, data []byte) error {
	old, _ := q.Read(name)
	if len(data)-len(old) > q.room {
		return ErrFull
	}
	q.room -= len(data) - len(old)
	return q.Memory.Write(name, data)
}

// brimming returns storage that a library fills to the last byte.
func brimming(l Library) *quota {
	q := &quota{room: 1 << 30}
	_ = Quota{Storage: q}.writeLibrary(l) // there is room
	q.room = 0
	return q
}

func TestReplaysMakeRoomForTheProfileOldestFirstAndFavouritesLast(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		var whole Library
		for i, favourite := range rapid.SliceOfN(rapid.Bool(), 1, 30).Draw(t, "favourites") {
			whole = append(whole, Replay{Text: fmt.Sprint(i, strings.Repeat("x", 100)), Favourite: favourite})
		}
		q, told := brimming(whole), 0
		profile := make([]byte, rapid.IntRange(1, 300*len(whole)).Draw(t, "size"))
		err := Quota{q, func(n int) { told += n }}.Write(mainFile, profile)
		left, _ := Archive{q}.Library()
		if told != len(whole)-len(left) {
			t.Fatalf("told of %d, but %d of %d are left", told, len(left), len(whole))
		}
		if err != nil {
			if !errors.Is(err, ErrFull) || !sameReplays(left, whole) || len(profile) <= 100*len(whole) {
				t.Fatalf("%v, with %d of %d left", err, len(left), len(whole))
			}
			return
		}
		if stored, _ := q.Read(mainFile); !bytes.Equal(stored, profile) {
			t.Fatal("the profile was not stored")
		}
		dearestFirst := slices.Concat(starred(whole, true), starred(whole, false))
		if got := slices.Concat(starred(left, true), starred(left, false)); !sameReplays(got, dearestFirst[:len(left)]) {
			t.Fatalf("kept %v", got)
		}
	})
}

func starred(l Library, favourite bool) Library {
	return slices.DeleteFunc(slices.Clone(l), func(r Replay) bool { return r.Favourite != favourite })
}

func sameReplays(a, b Library) bool {
	return slices.EqualFunc(a, b, func(x, y Replay) bool { return reflect.DeepEqual(x, y) })
}

func TestOnlyTheProfileIsWorthAFavourite(t *testing.T) {
	long := strings.Repeat("x", 1000)
	q := brimming(Library{{Text: "ordinary" + long}, {Text: "favourite" + long, Favourite: true}})
	told := 0
	limited := Quota{q, func(n int) { told += n }}
	if err := limited.Write(tournamentFile, make([]byte, 1500)); !errors.Is(err, ErrFull) || told != 0 {
		t.Errorf("a file that needs the favourite's room: %v, and told of %d", err, told)
	}
	err := limited.Write(tournamentFile, make([]byte, 900))
	left, _ := Archive{q}.Library()
	if err != nil || told != 1 || len(left) != 1 || !left[0].Favourite {
		t.Errorf("%v, told of %d, with %d left", err, told, len(left))
	}
}

func TestANewReplayInAFullBrowserDisplacesTheOldestAndSaysSo(t *testing.T) {
	long := strings.Repeat("x", 1000)
	q := brimming(Library{{Text: "later" + long}, {Text: "oldest" + long}, {Text: "favourite" + long, Favourite: true}})
	told := 0
	a := Archive{Quota{q, func(n int) { told += n }}}
	mustAdd(t, a, Replay{Text: "new" + long})
	want := Library{{Text: "new" + long}, {Text: "later" + long}, {Text: "favourite" + long, Favourite: true}}
	if left, _ := a.Library(); told != 1 || !sameReplays(left, want) {
		t.Fatalf("told of %d, with %d left", told, len(left))
	}
	_, _, err := a.Edit(func(l Library) Library { return l.With(Replay{Text: strings.Repeat(long, 9)}) })
	if left, _ := a.Library(); !errors.Is(err, ErrFull) || told != 1 || !sameReplays(left, want) {
		t.Errorf("one that cannot fit: %v, told of %d, with %d left", err, told, len(left))
	}
}
