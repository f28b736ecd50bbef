package store

import (
	"context"
	"errors"
	"os"
	"time"
)

// SQLite overwrites what is deleted, but its log keeps the earlier pages, and a row
// that has moved between pages can leave a copy. The realm's residue says what is owed.
const (
	noResidue = iota
	erasedResidue
	// unwipedResidue is that of schema 1, under which nothing was overwritten.
	unwipedResidue
)

const (
	// A rebuild holds up every write, so it is bounded in size and in frequency.
	largestRebuild = 64 << 20
	rebuildPause   = 10 * time.Second
)

// Erased notes that the transaction deletes what must not stay on disk, for [DB.Scrub].
func (tx *Tx) Erased() error {
	if tx.dialect != sqliteDialect {
		return nil
	}
	return tx.Exec(`UPDATE realm SET residue = $1 WHERE residue < $1`, erasedResidue)
}

// Scrub takes what has been erased out of a SQLite database's files. What it cannot do
// yet, as while a backup is being read, it leaves for a later call.
func (db *DB) Scrub(ctx context.Context) error {
	s, ok := db.engine.(*sqlite)
	if !ok {
		return nil
	}
	s.turn.Lock()
	defer s.turn.Unlock()
	tx := &Tx{ctx: ctx, q: s.writes, dialect: sqliteDialect}
	var residue int
	if _, err := tx.Query(`SELECT residue FROM realm`).Find(&residue); err != nil || residue == noResidue {
		return err
	}
	if emptied, err := s.emptyLog(ctx); !emptied || time.Since(s.rebuilt) < rebuildPause {
		return err
	}
	info, err := os.Stat(s.path)
	if err != nil {
		return err
	}
	if residue == unwipedResidue || info.Size() <= largestRebuild {
		if err := s.rebuild(ctx, info.Size()); err != nil {
			return err
		}
		if emptied, err := s.emptyLog(ctx); !emptied {
			return err
		}
	}
	if err := s.exec("BEGIN IMMEDIATE"); err != nil {
		return err
	}
	return s.finish(tx.Exec(`UPDATE realm SET residue = $1`, noResidue))
}

func (s *sqlite) rebuild(ctx context.Context, size int64) error {
	s.rebuilt = time.Now()
	statement := "VACUUM"
	if size > largestRebuild {
		statement = "PRAGMA temp_store = FILE; VACUUM"
	}
	_, err := s.conn.ExecContext(context.WithoutCancel(ctx), statement)
	return errors.Join(err, s.pragma("PRAGMA temp_store = MEMORY"))
}

// emptyLog moves the log into the database, unless a reader goes on needing it.
func (s *sqlite) emptyLog(ctx context.Context) (emptied bool, err error) {
	if err := s.pragma("PRAGMA busy_timeout = 250"); err != nil {
		return false, err
	}
	var busy bool
	err = s.conn.QueryRowContext(context.WithoutCancel(ctx), "PRAGMA wal_checkpoint(TRUNCATE)").Scan(&busy, new(int), new(int))
	err = errors.Join(err, s.pragma("PRAGMA busy_timeout = "+busyTimeout))
	return err == nil && !busy, err
}
