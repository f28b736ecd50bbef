package save

import "errors"

// ErrFull is the error of a write that a quota has no room for.
var ErrFull = errors.New("the browser's storage is full")

// Thrifty is [Storage] with a quota. It gives up the oldest replays to make room,
// and favourites only for the profile.
type Thrifty struct {
	Storage
	// Dropped is told how many replays have gone, on the goroutine that was saving.
	Dropped func(replays int)
}

// Write implements [Storage]. If giving up replays would not make enough room, they are all kept.
func (t Thrifty) Write(name string, data []byte) error {
	err := t.Storage.Write(name, data)
	switch {
	case !errors.Is(err, ErrFull):
		return err
	case name == libraryFile:
		return t.writeThinned(data)
	default:
		return t.writeInPlaceOfReplays(name, data)
	}
}

// writeThinned stores as much of a library as fits, which must include its newest replay.
func (t Thrifty) writeThinned(data []byte) error {
	whole, err := decodeLibrary(data)
	if err != nil || len(whole) == 0 {
		return ErrFull
	}
	older := whole[1:]
	for older.ordinary() > 0 {
		older = older.thinned()
		err := t.writeLibrary(append(Library{whole[0]}, older...))
		if err == nil {
			t.Dropped(len(whole) - 1 - len(older))
		}
		if !errors.Is(err, ErrFull) {
			return err
		}
	}
	return ErrFull
}

func (t Thrifty) writeInPlaceOfReplays(name string, data []byte) error {
	original, _ := t.Read(libraryFile)
	whole, _ := decodeLibrary(original) // one that cannot be read is left alone
	if len(whole) == 0 {
		return ErrFull
	}
	isProfile := name == mainFile || name == backupFile
	kept := whole
	err := ErrFull
	for errors.Is(err, ErrFull) && (kept.ordinary() > 0 || isProfile && len(kept) > 0) {
		kept = kept.thinned()
		err = t.writeLibrary(kept)
		if err == nil {
			err = t.Storage.Write(name, data)
		}
	}
	if err != nil && t.Storage.Write(libraryFile, original) == nil {
		return err
	}
	stored, _ := Archive{t.Storage}.Library()
	if len(stored) < len(whole) {
		t.Dropped(len(whole) - len(stored))
	}
	return err
}

func (t Thrifty) writeLibrary(l Library) error {
	data, err := encodeLibrary(l)
	if err != nil {
		return err
	}
	return t.Storage.Write(libraryFile, data)
}
