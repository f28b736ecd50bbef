package store

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/jackc/pgx/v5/pgconn"
	driver "modernc.org/sqlite"
	codes "modernc.org/sqlite/lib"
)

// ErrDamaged is in the chain of an error that comes of a damaged database.
var ErrDamaged = errors.New("the database is damaged")

// sqliteCode returns the primary result code of a SQLite error, or 0.
func sqliteCode(err error) int {
	if failure, ok := errors.AsType[*driver.Error](err); ok {
		return failure.Code() & 0xff
	}
	return 0
}

// postgresCode returns the SQLSTATE of a PostgreSQL error, or "".
func postgresCode(err error) string {
	if failure, ok := errors.AsType[*pgconn.PgError](err); ok {
		return failure.Code
	}
	return ""
}

func isCorrupt(err error) bool {
	return sqliteCode(err) == codes.SQLITE_CORRUPT || strings.HasPrefix(postgresCode(err), "XX")
}

// isStorageFault tells a database that cannot keep data from a statement that was refused.
func isStorageFault(err error) bool {
	switch sqliteCode(err) {
	case codes.SQLITE_FULL, codes.SQLITE_IOERR, codes.SQLITE_READONLY, codes.SQLITE_CANTOPEN:
		return true
	}
	const diskFull, readOnly, systemErrors = "53100", "25006", "58"
	code := postgresCode(err)
	return code == diskFull || code == readOnly || strings.HasPrefix(code, systemErrors) || isCorrupt(err)
}

// FaultedWithin reports whether a write has lately failed for want of working storage.
func (db *DB) FaultedWithin(d time.Duration) bool {
	last := db.faulted.Load()
	return last != nil && time.Since(*last) < d
}

// Explain adds to an error which database it is about and, if a file is at fault, which.
// It may open the files, which drops this process's locks: call it only when giving up.
func (db *DB) Explain(err error) error { return explain(db.source, err) }

func explain(source string, err error) error {
	if err == nil {
		return nil
	}
	if isCorrupt(err) {
		return fmt.Errorf("%s: %w: %w", nameOf(source), ErrDamaged, err)
	}
	if sqliteCode(err) != 0 && isStorageFault(err) {
		if cause := unwritable(resolve(source)); cause != nil {
			return fmt.Errorf("%s: %w: %w", source, err, cause)
		}
	}
	return fmt.Errorf("%s: %w", nameOf(source), err)
}

// unwritable finds which of a database's files cannot be written, since SQLite does not say.
func unwritable(path string) error {
	for _, name := range []string{path, path + logSuffix, path + indexSuffix} {
		file, err := os.OpenFile(name, os.O_RDWR, 0)
		if err == nil {
			_ = file.Close()
		} else if !errors.Is(err, fs.ErrNotExist) {
			return fmt.Errorf("cannot write %s: %w", name, errors.Unwrap(err))
		}
	}
	probe, err := createBeside(path)
	if err != nil {
		return err
	}
	return errors.Join(probe.Close(), os.Remove(probe.Name()))
}

// createBeside makes a temporary file, which only its owner can read, in a path's folder.
func createBeside(path string) (*os.File, error) {
	folder := filepath.Dir(path)
	file, err := os.CreateTemp(folder, ".throned-")
	if err != nil {
		return nil, fmt.Errorf("cannot write in the folder %s: %w", folder, errors.Unwrap(err))
	}
	return file, nil
}
