package save

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"slices"

	"throne/sim/bracket"
)

const (
	libraryFile    = "replays.json"
	tournamentFile = "tournament.json"
	libraryVersion = 1

	// Past either limit, the oldest replays that are not favourites are dropped.
	mostReplays     = 500
	mostReplayBytes = 2 << 20
)

// Replay is a finished game in the library.
type Replay struct {
	// Text is its code, or the file that carries its rules. No two have the same.
	Text string `json:"text"`
	Mode string `json:"mode"`
	// Title and Occasion give nothing away; Result does.
	Title    string `json:"title"`
	Occasion string `json:"occasion"`
	Result   string `json:"result"`
	// At is when it was played or first opened, in Unix seconds.
	At        int64 `json:"at"`
	Favourite bool  `json:"favourite,omitempty"`
}

// Library is replays, newest first. Its methods leave it as it was.
type Library []Replay

// Find returns the replay with a text.
func (l Library) Find(text string) (Replay, bool) {
	if i := slices.IndexFunc(l, func(r Replay) bool { return r.Text == text }); i >= 0 {
		return l[i], true
	}
	return Replay{}, false
}

// With returns the library with r first, unless it is there already.
func (l Library) With(r Replay) Library {
	if _, found := l.Find(r.Text); found {
		return l
	}
	kept, count, size := Library{r}, 1, len(r.Text)
	for _, old := range l {
		if !old.Favourite {
			count, size = count+1, size+len(old.Text)
		}
		if old.Favourite || count <= mostReplays && size <= mostReplayBytes {
			kept = append(kept, old)
		}
	}
	return kept
}

// Without returns the library less the replay with a text.
func (l Library) Without(text string) Library {
	return slices.DeleteFunc(slices.Clone(l), func(r Replay) bool { return r.Text == text })
}

// Starred returns the library with r in it, as a favourite or not.
func (l Library) Starred(r Replay, favourite bool) Library {
	l = slices.Clone(l.With(r))
	for i := range l {
		if l[i].Text == r.Text {
			l[i].Favourite = favourite
		}
	}
	return l
}

// Archive keeps the library and the latest tournament. They are apart from the
// profile, so that neither their size nor their damage can cost a career.
type Archive struct{ Storage Storage }

type storedLibrary struct {
	Version int     `json:"version"`
	Replays Library `json:"replays"`
}

var errDamaged = errors.New("it is damaged")

// Library returns the library as it is stored. A damaged one reads as empty, with an error.
func (a Archive) Library() (Library, error) {
	data, err := a.Storage.Read(libraryFile)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	} else if err != nil {
		return nil, err
	}
	var stored storedLibrary
	// A wrong type leaves the other fields read, so a later layout still gives its version.
	switch err := json.Unmarshal(withoutMark(data), &stored); {
	case stored.Version > libraryVersion:
		return nil, ErrNewer
	case err != nil || stored.Version < 1:
		return nil, errDamaged
	}
	return stored.Replays, nil
}

// Edit changes the library as it is now stored, so that copies of the game share
// it. It sets a damaged one aside, and says under what name.
func (a Archive) Edit(edit func(Library) Library) (l Library, keptAs string, err error) {
	unlock, err := a.Storage.Lock()
	if err != nil {
		return nil, "", err
	}
	defer unlock()
	if l, err = a.Library(); errors.Is(err, errDamaged) {
		keptAs, err = setAside(a.Storage, libraryFile, "replays")
	}
	if err != nil {
		return nil, "", err
	}
	l = edit(l)
	data, err := json.MarshalIndent(storedLibrary{libraryVersion, l}, "", "\t")
	if err != nil {
		return nil, "", err
	}
	return l, keptAs, a.Storage.Write(libraryFile, data)
}

// Tournament returns the latest tournament, or nil if there is none.
func (a Archive) Tournament() (*bracket.Tournament, error) {
	data, err := a.Storage.Read(tournamentFile)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	} else if err != nil {
		return nil, err
	}
	return bracket.Read(tournamentFile, data)
}

// KeepTournament stores a tournament's file. One that this game cannot read is
// set aside, and not replaced.
func (a Archive) KeepTournament(file []byte) error {
	unlock, err := a.Storage.Lock()
	if err != nil {
		return err
	}
	defer unlock()
	if _, unreadable := a.Tournament(); unreadable != nil {
		if _, err := setAside(a.Storage, tournamentFile, "tournament"); err != nil {
			return fmt.Errorf("the last one cannot be set aside: %w", err)
		}
	}
	return a.Storage.Write(tournamentFile, file)
}
