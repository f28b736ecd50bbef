package save

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"sync"
	"time"

	"github.com/gofrs/flock"
	"github.com/rogpeppe/go-internal/robustio"
)

// Storage is a flat set of named files that other copies of the game share.
type Storage interface {
	// Read returns an error that matches [fs.ErrNotExist] for a missing file.
	Read(name string) ([]byte, error)
	// Write replaces a file whole: after any failure or crash it holds either
	// the old data or the new.
	Write(name string, data []byte) error
	Rename(from, to string) error
	// Lock keeps other copies of the game out until unlock is called.
	Lock() (unlock func(), err error)
}

// Dir is a folder as [Storage]. It is created when it is first needed.
type Dir string

// DefaultDir returns the platform's usual place for a game's data.
func DefaultDir() (Dir, error) {
	base, err := os.UserConfigDir()
	if err != nil {
		return "", fmt.Errorf("cannot find a folder for saves (%w); choose one with --data-dir", err)
	}
	return Dir(filepath.Join(base, "Throne")), nil
}

// Decks returns the folder of the player's own decks.
func (d Dir) Decks() string { return d.path("decks") }

func (d Dir) path(name string) string { return filepath.Join(string(d), name) }

// Read implements [Storage].
func (d Dir) Read(name string) ([]byte, error) { return robustio.ReadFile(d.path(name)) }

// Write implements [Storage]. The lock is what lets the temporary file have a
// fixed name, so that crashes cannot litter the folder.
func (d Dir) Write(name string, data []byte) error {
	temp := name + ".tmp"
	f, err := os.OpenFile(d.path(temp), os.O_WRONLY|os.O_CREATE|os.O_TRUNC, 0o600)
	if err != nil {
		return err
	}
	_, err = f.Write(data)
	if err = errors.Join(err, f.Sync(), f.Close()); err == nil {
		err = d.Rename(temp, name)
	}
	if err != nil {
		_ = os.Remove(d.path(temp)) // frees what it can of a full disk
	}
	return err
}

// Rename implements [Storage]. It tries for two seconds on Windows, where a rename
// fails while a scanner has either file open.
func (d Dir) Rename(from, to string) error {
	if err := robustio.Rename(d.path(from), d.path(to)); err != nil {
		return err
	}
	// Syncing the folder makes the rename survive a power cut. Windows cannot,
	// and has no need to.
	if folder, err := os.Open(string(d)); err == nil {
		_ = folder.Sync()
		_ = folder.Close()
	}
	return nil
}

// Lock implements [Storage].
func (d Dir) Lock() (func(), error) {
	if err := os.MkdirAll(string(d), 0o700); err != nil {
		return nil, err
	}
	// A save holds the lock for milliseconds; a longer wait means a hung copy.
	ctx, cancel := context.WithTimeout(context.Background(), 5*time.Second)
	defer cancel()
	lock := flock.New(d.path("profile.lock"))
	if _, err := lock.TryLockContext(ctx, 5*time.Millisecond); errors.Is(err, context.DeadlineExceeded) {
		return nil, errors.New("another copy of the game is holding the profile")
	} else if err != nil {
		return nil, err
	}
	return func() { _ = lock.Unlock() }, nil
}

// Memory is [Storage] that lasts as long as the process. The zero value is empty.
type Memory struct {
	lock  sync.Mutex
	files sync.Map
}

// Read implements [Storage].
func (m *Memory) Read(name string) ([]byte, error) {
	file, _ := m.files.Load(name)
	if data, ok := file.([]byte); ok {
		return slices.Clone(data), nil
	}
	return nil, fs.ErrNotExist
}

// Write implements [Storage].
func (m *Memory) Write(name string, data []byte) error {
	m.files.Store(name, slices.Clone(data))
	return nil
}

// Rename implements [Storage].
func (m *Memory) Rename(from, to string) error {
	data, ok := m.files.LoadAndDelete(from)
	if !ok {
		return fs.ErrNotExist
	}
	m.files.Store(to, data)
	return nil
}

// Lock implements [Storage].
func (m *Memory) Lock() (func(), error) {
	m.lock.Lock()
	return m.lock.Unlock, nil
}

// writeJSON stores a value in a file, under the lock.
func writeJSON(s Storage, name string, value any) error {
	data, err := json.Marshal(value)
	if err != nil {
		return err
	}
	unlock, err := s.Lock()
	if err != nil {
		return err
	}
	defer unlock()
	return s.Write(name, data)
}
