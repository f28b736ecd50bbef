package store

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	codes "modernc.org/sqlite/lib"
)

// restoreFile builds a SQLite database beside its path, which it takes only once it is whole.
func restoreFile(ctx context.Context, path string, backup *backupReader, replace bool) (kept string, err error) {
	if err := checkTarget(ctx, path, replace); err != nil {
		return "", err
	}
	draft, err := createBeside(path)
	if err != nil {
		return "", err
	}
	defer os.Remove(draft.Name())
	if err := draft.Close(); err != nil {
		return "", err
	}
	if err := fillDraft(ctx, draft.Name(), backup); err != nil {
		return "", err
	}
	// A server may have started meanwhile.
	if err := checkTarget(ctx, path, replace); err != nil {
		return "", err
	}
	inheritOwner(draft.Name(), path)
	if replace {
		kept, err = setAside(path)
	} else {
		err = removeCompanions(path)
	}
	if err != nil {
		return "", err
	}
	if err := os.Rename(draft.Name(), path); err != nil {
		return "", err
	}
	syncFolder(filepath.Dir(path))
	return kept, nil
}

func fillDraft(ctx context.Context, path string, backup *backupReader) error {
	// With no journal or log on disk, the draft is one file.
	db, err := openFile(path, "mode=rw&_pragma=journal_mode(MEMORY)&_pragma=synchronous(FULL)")
	if err != nil {
		return err
	}
	err = rebuild(ctx, db, sqliteDialect, backup, func(*Tx) error { return nil })
	if err == nil {
		_, err = db.ExecContext(ctx, stampAfter(restored))
	}
	return errors.Join(err, db.Close())
}

// checkTarget says why a restore may not take a path.
func checkTarget(ctx context.Context, path string, replace bool) error {
	if info, err := os.Stat(path); err == nil && !info.Mode().IsRegular() {
		return errors.New("it is not a file")
	}
	if err := checkLog(ctx, path); err != nil {
		if replace {
			return nil // no server can have opened it
		}
		return err
	}
	if isEmptyFile(path) {
		return nil
	}
	// Every connection to a database with a log holds a lock, which keeps this one out.
	db, err := openFile(path, "mode=rw&_pragma=locking_mode(EXCLUSIVE)")
	if err != nil {
		return err
	}
	defer db.Close()
	reads := &prepared{on: db}
	defer reads.close()
	tx := &Tx{ctx: ctx, q: reads, dialect: sqliteDialect}
	found, err := tx.survey()
	running := sqliteCode(err) == codes.SQLITE_BUSY
	switch {
	case !replace && (running || found.used):
		return errInUse
	case running:
		return errRunning
	case replace && !errors.Is(err, errUnrelated):
		return nil // however damaged it is
	}
	return err
}

// companions are the files that SQLite keeps beside a database, and would apply to its successor.
var companions = []string{logSuffix, indexSuffix, "-journal"}

// setAside gives a database and its companions another name, and returns it.
func setAside(path string) (kept string, err error) {
	if !exists(path) && !exists(path+logSuffix) {
		return "", removeCompanions(path)
	}
	kept = path + "." + asideName(func(name string) bool { return exists(path+"."+name) || exists(path+"."+name+logSuffix) })
	// A link leaves no moment at which a server would find no file, and begin a new one.
	if exists(path) && os.Link(path, kept) != nil {
		if err := os.Rename(path, kept); err != nil {
			return "", err
		}
	}
	for _, suffix := range companions {
		if err := os.Rename(path+suffix, kept+suffix); err != nil && !errors.Is(err, fs.ErrNotExist) {
			return "", fmt.Errorf("setting it aside as %s: %w", kept, err)
		}
	}
	return kept, nil
}

func removeCompanions(path string) error {
	for _, suffix := range companions {
		if err := os.Remove(path + suffix); err != nil && !errors.Is(err, fs.ErrNotExist) {
			return err
		}
	}
	return nil
}

// syncFolder makes a rename durable, on the systems that can.
func syncFolder(name string) {
	if folder, err := os.Open(name); err == nil {
		_ = folder.Sync()
		_ = folder.Close()
	}
}

func exists(path string) bool {
	_, err := os.Lstat(path)
	return err == nil
}

// isEmptyFile is true of a missing file too.
func isEmptyFile(path string) bool {
	info, err := os.Stat(path)
	return errors.Is(err, fs.ErrNotExist) || err == nil && info.Size() == 0
}
