package save

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
)

const (
	mainFile   = "profile.json"
	backupFile = "profile.backup.json"
)

// ErrStale means that another copy of the game has saved since this one loaded.
var ErrStale = errors.New("another copy of the game has saved newer progress")

// Store reads and writes one profile. It is not safe for concurrent use, but
// any number of Stores, in any processes, can share the same Storage.
type Store struct {
	storage Storage
	// seen is the profile as this Store last read or wrote it. A save goes ahead
	// only if that is still what is stored.
	seen []byte
}

// NewStore returns a Store that has not yet loaded anything.
func NewStore(s Storage) *Store { return &Store{storage: s} }

// Loaded is what [Store.Load] found.
type Loaded struct {
	// Profile is nil if there is none that can be used.
	Profile *Profile
	// Damage says why a file was set aside, and KeptAs names where it went.
	Damage error
	KeptAs string
}

// Load reads the profile, or its backup if need be. An error means that saving
// will fail too, for that reason; the result is still the best that was found.
func (s *Store) Load() (Loaded, error) {
	// Writes are atomic, so a folder that cannot be locked can still be read.
	unlock, lockErr := s.storage.Lock()
	if lockErr == nil {
		defer unlock()
	}
	files := s.read(nil)
	var l Loaded
	if best := files.best(); best != nil {
		l.Profile, s.seen = &best.profile, best.data
	}
	if err := files.obstacle(); err != nil {
		return l, err
	}
	if lockErr != nil {
		return l, lockErr
	}
	for i := range files {
		if files[i].damage == nil {
			continue
		}
		keptAs, err := setAside(s.storage, files[i].name, "profile")
		if err != nil {
			return l, err
		}
		if l.Damage == nil && files[0].data == nil { // a bad backup beside a good profile is no news
			l.Damage, l.KeptAs = files[i].damage, keptAs
		}
	}
	if s.seen != nil && (files[0].data == nil || files[1].data == nil) {
		return l, s.write(s.seen)
	}
	return l, nil
}

// Save stores p. It refuses with [ErrStale] or [ErrNewer] rather than overwrite
// progress that this Store has not seen.
func (s *Store) Save(p Profile) error {
	data, err := Encode(p)
	if err != nil {
		return err
	}
	unlock, err := s.storage.Lock()
	if err != nil {
		return err
	}
	defer unlock()
	files := s.read(s.seen)
	if err := files.obstacle(); err != nil {
		return err
	}
	if best := files.best(); best != nil && !bytes.Equal(best.data, s.seen) {
		return ErrStale
	}
	for i := range files {
		if files[i].damage != nil {
			if _, err := setAside(s.storage, files[i].name, "profile"); err != nil {
				return err
			}
		}
	}
	return s.write(data)
}

// write stores the profile and then its backup. They hold the same state, so
// damage to either costs the player nothing.
func (s *Store) write(data []byte) error {
	if err := s.storage.Write(mainFile, data); err != nil {
		return err
	}
	s.seen = data
	return s.storage.Write(backupFile, data)
}

// setAside renames a damaged file, and returns its new name.
func setAside(s Storage, name, stem string) (string, error) {
	keptAs, err := spareName(s, stem+".damaged")
	if err != nil {
		return "", err
	}
	return keptAs, s.Rename(name, keptAs)
}

func numberedName(stem string, n int) string { return fmt.Sprintf("%s-%d.json", stem, n) }

func spareName(s Storage, stem string) (string, error) {
	for n := 1; ; n++ {
		name := numberedName(stem, n)
		if _, err := s.Read(name); errors.Is(err, fs.ErrNotExist) {
			return name, nil
		} else if err != nil {
			return "", err
		}
	}
}

// file is a stored copy of the profile. If it exists, exactly one of data,
// damage and untouchable is set.
type file struct {
	name        string
	data        []byte
	profile     Profile
	damage      error
	untouchable error // it is unreadable or newer, so who knows what it holds
}

// pair is the profile and its backup.
type pair [2]file

// read does not decode a file that is the same as sound, or as the one before it,
// since that is most of the cost of a save. Such a file has no profile.
func (s *Store) read(sound []byte) *pair {
	files := &pair{{name: mainFile}, {name: backupFile}}
	for i := range files {
		f := &files[i]
		data, err := s.storage.Read(f.name)
		if err != nil {
			if !errors.Is(err, fs.ErrNotExist) {
				f.untouchable = err
			}
			continue
		}
		if sound != nil && bytes.Equal(data, sound) {
			f.data = data
			continue
		}
		f.profile, err = Decode(data)
		switch {
		case errors.Is(err, ErrNewer):
			f.untouchable = err
		case err != nil:
			f.damage = err
		default:
			f.data, sound = data, data
		}
	}
	return files
}

func (p *pair) best() *file {
	for i := range p {
		if p[i].data != nil {
			return &p[i]
		}
	}
	return nil
}

func (p *pair) obstacle() error {
	if p[0].untouchable != nil {
		return p[0].untouchable
	}
	return p[1].untouchable
}
