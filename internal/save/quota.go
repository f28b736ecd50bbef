package save

import "errors"

// ErrFull is the error of a write that a quota has no room for.
var ErrFull = errors.New("the browser's storage is full")

// Quota is [Storage] of a limited size. It gives up the oldest replays to make room,
// and favourites only for the profile.
type Quota struct {
	Storage
	// Dropped is told how many replays have gone, on the goroutine that was saving.
	Dropped func(replays int)
}

// Write implements [Storage]. If giving up replays would not make enough room, they are all kept.
func (q Quota) Write(name string, data []byte) error {
	err := q.Storage.Write(name, data)
	switch {
	case !errors.Is(err, ErrFull):
		return err
	case name == libraryFile:
		return q.writeThinned(data)
	default:
		return q.writeInPlaceOfReplays(name, data)
	}
}

// writeThinned stores as much of a library as fits, which must include its newest replay.
func (q Quota) writeThinned(data []byte) error {
	whole, err := decodeLibrary(data)
	if err != nil || len(whole) == 0 {
		return ErrFull
	}
	older := whole[1:]
	for older.ordinary() > 0 {
		older = older.thinned()
		err := q.writeLibrary(append(Library{whole[0]}, older...))
		if err == nil {
			q.Dropped(len(whole) - 1 - len(older))
		}
		if !errors.Is(err, ErrFull) {
			return err
		}
	}
	return ErrFull
}

func (q Quota) writeInPlaceOfReplays(name string, data []byte) error {
	original, _ := q.Read(libraryFile)
	whole, _ := decodeLibrary(original) // one that cannot be read is left alone
	if len(whole) == 0 {
		return ErrFull
	}
	isProfile := name == mainFile || name == backupFile
	kept := whole
	err := ErrFull
	for errors.Is(err, ErrFull) && (kept.ordinary() > 0 || isProfile && len(kept) > 0) {
		kept = kept.thinned()
		err = q.writeLibrary(kept)
		if err == nil {
			err = q.Storage.Write(name, data)
		}
	}
	if err != nil && q.Storage.Write(libraryFile, original) == nil {
		return err
	}
	stored, _ := Archive{q.Storage}.Library()
	if len(stored) < len(whole) {
		q.Dropped(len(whole) - len(stored))
	}
	return err
}

func (q Quota) writeLibrary(l Library) error {
	data, err := encodeLibrary(l)
	if err != nil {
		return err
	}
	return q.Storage.Write(libraryFile, data)
}
