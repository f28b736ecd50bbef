package store

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net/url"
	"slices"
	"strings"
)

// IsPostgres reports whether a source names a PostgreSQL database, and not a file.
func IsPostgres(source string) bool {
	return strings.HasPrefix(source, "postgres://") || strings.HasPrefix(source, "postgresql://")
}

func checkSource(source string) error {
	if strings.Contains(source, "://") && !IsPostgres(source) {
		return errors.New("the database must be a file's path or a postgres:// URL")
	}
	return nil
}

// nameOf returns a source as a message may show it, without a password.
func nameOf(source string) string {
	if !IsPostgres(source) {
		return source
	}
	address, err := url.Parse(source)
	if err != nil {
		return "the PostgreSQL database"
	}
	return address.Scheme + "://" + address.Host + address.Path
}

// Open opens a SQLite file or a PostgreSQL URL for a server. It creates the schema in
// an empty database, and brings an older one up to date.
func Open(ctx context.Context, source string, log *slog.Logger) (*DB, error) {
	db, err := connect(ctx, source, true)
	if err != nil {
		return nil, err
	}
	if err := db.prepare(ctx, log); err != nil {
		return nil, db.abandon(err)
	}
	return db, nil
}

func (db *DB) prepare(ctx context.Context, log *slog.Logger) error {
	if _, err := db.Read(ctx).survey(); err != nil {
		return err
	}
	if err := db.engine.start(ctx, log); err != nil {
		return err
	}
	return db.migrate(ctx)
}

// OpenExisting opens a database that a server has used. It creates and migrates
// nothing, so the schema may be an older one: see [DB.CheckSchema].
func OpenExisting(ctx context.Context, source string) (*DB, error) {
	db, err := connect(ctx, source, false)
	if err != nil {
		return nil, err
	}
	found, err := db.Read(ctx).survey()
	if err == nil && !found.used {
		err = errors.New("it is empty: no server has used it")
	}
	if err != nil {
		return nil, db.abandon(err)
	}
	return db, nil
}

// CheckSchema fails unless the database has the schema that this program writes.
func (db *DB) CheckSchema(ctx context.Context) error {
	found, err := db.Read(ctx).survey()
	if err == nil && found.schema < latestSchema() {
		return errors.New("it is from an older throned; start this one on it once, which upgrades it")
	}
	return err
}

func connect(ctx context.Context, source string, create bool) (db *DB, err error) {
	if err := checkSource(source); err != nil {
		return nil, err
	}
	db = &DB{source: source, hub: newHub()}
	if IsPostgres(source) {
		db.engine, err = openPostgres(ctx, source, db.hub)
	} else {
		db.engine, err = openSQLite(ctx, source, db.hub, create)
	}
	return db, err
}

// abandon closes a database that cannot be used, and explains why.
func (db *DB) abandon(cause error) error {
	closing := db.Close()
	return errors.Join(db.Explain(cause), closing)
}

// contents is what a database holds.
type contents struct {
	schema int64 // 0 if it has no tables
	used   bool  // by a server
}

var errUnrelated = errors.New("it is not a Throne database: it has another program's tables")

// survey fails for a database that is not this program's to touch.
func (tx *Tx) survey() (found contents, err error) {
	tables, err := tx.tables()
	if err != nil || len(tables) == 0 {
		return found, err
	}
	if !slices.Contains(tables, "realm") || !slices.Contains(tables, "kings") {
		return found, errUnrelated
	}
	err = tx.Query(`SELECT max(version_id), EXISTS (SELECT 1 FROM realm) FROM `+versionTable).Scan(&found.schema, &found.used)
	if err == nil && found.schema > latestSchema() {
		err = fmt.Errorf("it has schema %d, from a newer throned; this one knows up to %d", found.schema, latestSchema())
	}
	return found, err
}

func (tx *Tx) tables() ([]string, error) {
	names, err := texts(tx.Query(tx.dialect.tables))
	return slices.DeleteFunc(names, func(name string) bool { return name == versionTable }), err
}

func texts(rows Rows) ([]string, error) {
	return Collect(rows, func(scan Scanner, text *string) error { return scan(text) })
}
