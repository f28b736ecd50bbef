package save

import (
	"encoding/json"
	"errors"
	"slices"
)

// ErrFull is the error of a write that a quota has no room for.
var ErrFull = errors.New("the browser's storage is full")

// Thrifty is [Storage] with a quota. It gives up replays to make room for the profile.
type Thrifty struct {
	Storage
	// Dropped is told how many replays have gone, on the goroutine that was saving.
	Dropped func(replays int)
}

// Write implements [Storage]. If the profile would not fit even with no replays,
// they are all kept.
func (t Thrifty) Write(name string, data []byte) error {
	err := t.Storage.Write(name, data)
	if !errors.Is(err, ErrFull) || name != mainFile && name != backupFile {
		return err
	}
	whole, _ := Archive{t.Storage}.Library() // one that cannot be read is left alone
	if len(whole) == 0 {
		return err
	}
	original, readErr := t.Read(libraryFile)
	if readErr != nil {
		return err
	}
	kept := whole
	for len(kept) > 0 && errors.Is(err, ErrFull) {
		kept = kept.thinned()
		if err = t.writeLibrary(kept); err == nil {
			err = t.Storage.Write(name, data)
		}
	}
	if err != nil && t.Storage.Write(libraryFile, original) == nil {
		return err
	}
	if stored, _ := (Archive{t.Storage}).Library(); len(stored) < len(whole) {
		t.Dropped(len(whole) - len(stored))
	}
	return err
}

func (t Thrifty) writeLibrary(l Library) error {
	data, err := json.MarshalIndent(storedLibrary{libraryVersion, l}, "", "\t")
	if err != nil {
		return err
	}
	return t.Storage.Write(libraryFile, data)
}

// thinned returns the library less the oldest quarter of its ordinary replays, or
// of its favourites once it has nothing else.
func (l Library) thinned() Library {
	spare := slices.DeleteFunc(slices.Clone(l), func(r Replay) bool { return r.Favourite })
	if len(spare) == 0 {
		spare = l
	}
	for _, r := range spare[len(spare)*3/4:] {
		l = l.Without(r.Text)
	}
	return l
}
