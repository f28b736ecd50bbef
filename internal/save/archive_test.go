package save

import (
	"errors"
	"fmt"
	"reflect"
	"slices"
	"testing"

	"throne/sim/bracket"
	"throne/sim/career"
	"throne/sim/duel"
)

func mustAdd(t *testing.T, a Archive, r Replay) (keptAs string) {
	t.Helper()
	_, keptAs, err := a.Edit(func(l Library) Library { return l.With(r) })
	if err != nil {
		t.Fatal(err)
	}
	return keptAs
}

func TestOnlyOldReplaysThatAreNotFavouritesAreDropped(t *testing.T) {
	l := Library{}.Starred(Replay{Text: "first"}, true)
	for n := range mostReplays + 10 {
		l = l.With(Replay{Text: fmt.Sprint(n)}).With(Replay{Text: "first"})
	}
	if len(l) != mostReplays+1 || l[len(l)-1].Text != "first" || l[len(l)-2].Text != "10" {
		t.Errorf("it holds %d, ending in %v", len(l), l[len(l)-2:])
	}
}

func TestVersion1OfTheLibraryOpensWholeAndTwoCopiesShareIt(t *testing.T) {
	storage := new(Memory)
	mustWrite(t, storage, libraryFile, append([]byte("\ufeff"), mustRead(t, Dir("testdata"), "replays-v1.json")...))
	mustAdd(t, Archive{storage}, Replay{Text: "ours"})
	mustAdd(t, Archive{storage}, Replay{Text: "theirs"})
	want := Library{{Text: "theirs"}, {Text: "ours"}, {
		Text: "throne1d…", Mode: "duel", Title: "Aurelian vs Björn", Occasion: "Ranked", Result: "Björn won in 14.8 s", At: 1_800_000_000, Favourite: true,
	}}
	if got, err := (Archive{storage}).Library(); err != nil || !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v, %v", got, err)
	}
}

func TestADamagedLibraryIsKeptAndANewerOneLeftAlone(t *testing.T) {
	a := Archive{new(Memory)}
	mustWrite(t, a.Storage, libraryFile, []byte(`{"version": 1, "repl`))
	if keptAs := mustAdd(t, a, Replay{Text: "new"}); string(mustRead(t, a.Storage, keptAs)) != `{"version": 1, "repl` {
		t.Error("the damaged file was changed")
	}
	newer := `{"replays": "in another shape", "version": 99}`
	mustWrite(t, a.Storage, libraryFile, []byte(newer))
	if _, _, err := a.Edit(slices.Clip); !errors.Is(err, ErrNewer) || string(mustRead(t, a.Storage, libraryFile)) != newer {
		t.Errorf("got %v", err)
	}
}

func TestATournamentThatCannotBeReadIsSetAside(t *testing.T) {
	a := Archive{new(Memory)}
	mustWrite(t, a.Storage, tournamentFile, []byte("{"))
	entrants := []bracket.Entrant{{King: career.RandomKing(1, career.FullLoadout)}, {King: career.RandomKing(2, career.FullLoadout)}}
	cup, _ := bracket.New(duel.Tourney(), entrants, 1, 1)
	if err := errors.Join(a.KeepTournament(cup.File()), a.KeepTournament(cup.File())); err != nil {
		t.Fatal(err)
	}
	if kept, err := a.Tournament(); err != nil || kept.Size() != 2 || string(mustRead(t, a.Storage, "tournament.damaged-1.json")) != "{" {
		t.Errorf("got %v", err)
	}
}
