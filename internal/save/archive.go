package save

import (
	"errors"
	"fmt"
	"io/fs"

	"throne/sim/bracket"
)

const (
	libraryFile    = "replays.json"
	tournamentFile = "tournament.json"
)

// Archive keeps the library and the latest tournament. They are apart from the
// profile, so that neither their size nor their damage can cost a career.
type Archive struct{ Storage Storage }

// Library returns the library as it is stored. A damaged one reads as empty, with an error.
func (a Archive) Library() (Library, error) {
	data, err := a.Storage.Read(libraryFile)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	} else if err != nil {
		return nil, err
	}
	return decodeLibrary(data)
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
	data, err := encodeLibrary(l)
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
