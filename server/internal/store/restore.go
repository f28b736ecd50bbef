package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"io"
	"slices"
	"time"

	"github.com/pressly/goose/v3/database"
	"github.com/pressly/goose/v3/lock"
)

var (
	errInUse   = errors.New("it is in use already; restore into a new database, or stop its servers and add --replace")
	errRunning = errors.New("a server or another program has it open; stop that first")
)

// Restore loads a backup, wholly or not at all, and brings it up to the latest schema.
// With replace, the database may be one that servers have used, if none is running.
// What it held is then set aside, and kept says where.
func Restore(ctx context.Context, source string, r io.Reader, replace bool) (kept string, err error) {
	if err := checkSource(source); err != nil {
		return "", err
	}
	backup, err := readBackup(r)
	if err != nil {
		return "", err
	}
	if IsPostgres(source) {
		kept, err = restorePostgres(ctx, source, backup, replace)
	} else {
		kept, err = restoreFile(ctx, resolve(source), backup, replace)
	}
	return kept, explain(source, err)
}

// asideName returns a name, not yet taken, for what a restore replaces.
func asideName(taken func(string) bool) string {
	first := "replaced_" + time.Now().UTC().Format("20060102")
	name := first
	for n := 2; taken(name); n++ {
		name = fmt.Sprint(first, "_", n)
	}
	return name
}

// rebuild makes a database from a backup in one transaction, after makeRoom has emptied it.
func rebuild(ctx context.Context, pool *sql.DB, d *dialect, backup *backupReader, makeRoom func(*Tx) error) error {
	transaction, err := pool.BeginTx(ctx, nil)
	if err != nil {
		return err
	}
	defer func() { _ = transaction.Rollback() }() // it does nothing after a commit
	tx := &Tx{ctx: ctx, q: &prepared{on: transaction}, dialect: d}
	if err := tx.allowBulk(); err != nil {
		return err
	}
	if err := makeRoom(tx); err != nil {
		return err
	}
	versions, err := database.NewStore(d.goose, versionTable)
	if err != nil {
		return err
	}
	if err := versions.CreateVersionTable(ctx, transaction); err != nil {
		return err
	}
	if err := versions.Insert(ctx, transaction, database.InsertRequest{Version: 0}); err != nil {
		return err
	}
	for version := int64(1); version <= latestSchema(); version++ {
		if err := d.runMigration(ctx, transaction, version); err != nil {
			return err
		}
		if err := versions.Insert(ctx, transaction, database.InsertRequest{Version: version}); err != nil {
			return err
		}
		if version == backup.schema {
			if err := backup.load(tx); err != nil {
				return err
			}
		}
	}
	realms, err := tx.Count(`UPDATE realm SET residue = $1`, noResidue)
	if err != nil {
		return err
	}
	if realms == 0 {
		return damaged(errors.New("it holds no server"))
	}
	return transaction.Commit()
}

func restorePostgres(ctx context.Context, source string, backup *backupReader, replace bool) (kept string, err error) {
	p, err := openPostgres(ctx, source, newHub())
	if err != nil {
		return "", err
	}
	defer p.close()
	err = rebuild(ctx, p.db, postgresDialect, backup, func(tx *Tx) (err error) {
		kept, err = emptySchema(tx, replace)
		return err
	})
	if err != nil {
		return "", err
	}
	return kept, nil
}

// emptySchema moves the tables of a used database to a new schema, and drops those of an unused one.
func emptySchema(tx *Tx, replace bool) (kept string, err error) {
	// A server that starts meanwhile waits for this lock before it migrates.
	if err := tx.Lock(lock.DefaultLockID); err != nil {
		return "", err
	}
	found, err := tx.survey()
	if err != nil {
		return "", err
	}
	if found.used && !replace {
		return "", errInUse
	}
	var alone bool
	if err := tx.Query(`SELECT pg_try_advisory_xact_lock(` + servingLock + `)`).Scan(&alone); err != nil {
		return "", err
	}
	if !alone {
		return "", errRunning
	}
	remove := `DROP TABLE "%s"`
	if found.used {
		schemas, err := texts(tx.Query(`SELECT nspname FROM pg_namespace`))
		if err != nil {
			return "", err
		}
		aside := asideName(func(name string) bool { return slices.Contains(schemas, name) })
		if err := tx.Exec(`CREATE SCHEMA ` + aside); err != nil {
			return "", err
		}
		remove = `ALTER TABLE "%s" SET SCHEMA ` + aside
		kept = "the schema " + aside
	}
	tables, err := texts(tx.Query(tx.dialect.tables))
	if err != nil {
		return "", err
	}
	for _, table := range tables {
		if err := tx.Exec(fmt.Sprintf(remove, table)); err != nil {
			return "", err
		}
	}
	return kept, nil
}
