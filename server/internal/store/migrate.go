package store

import (
	"context"
	"database/sql"
	"embed"
	"fmt"
	"io/fs"
	"strings"

	"github.com/pressly/goose/v3"
	"github.com/pressly/goose/v3/lock"
)

// A migration's version is its place among these files. None may change once released.
//
//go:embed migrations/*.sql
var migrations embed.FS

type dialect struct {
	goose     goose.Dialect
	spelling  *strings.Replacer
	forUpdate string
	lock      string
	tables    string
	snapshot  sql.IsolationLevel
	// lastSerial reads, and setSerial sets to $2, the last number given to a row of table $1.
	lastSerial string
	setSerial  []string
}

func migrationFiles() []string {
	names, _ := fs.Glob(migrations, "migrations/*.sql") // the pattern is sound
	return names
}

func latestSchema() int64 { return int64(len(migrationFiles())) }

const versionTable = "goose_db_version"

func (d *dialect) runMigration(ctx context.Context, tx *sql.Tx, version int64) error {
	script, err := migrations.ReadFile(migrationFiles()[version-1])
	if err != nil {
		return err
	}
	_, err = tx.ExecContext(ctx, d.spelling.Replace(string(script)))
	return err
}

// migrate brings the schema up to date. Replicas that start together take turns.
func (db *DB) migrate(ctx context.Context) error {
	d := db.engine.dialect()
	options := []goose.ProviderOption{goose.WithDisableGlobalRegistry(true)}
	for version := int64(1); version <= latestSchema(); version++ {
		up := func(ctx context.Context, tx *sql.Tx) error { return d.runMigration(ctx, tx, version) }
		options = append(options, goose.WithGoMigrations(goose.NewGoMigration(version, &goose.GoFunc{RunTx: up}, nil)))
	}
	if d == postgresDialect {
		locker, err := lock.NewPostgresSessionLocker(lock.WithLockTimeout(1, 600))
		if err != nil {
			return err
		}
		options = append(options, goose.WithSessionLocker(locker))
	}
	provider, err := goose.NewProvider(d.goose, db.engine.pool(), nil, options...)
	if err != nil {
		return err
	}
	if _, err := provider.Up(ctx); err != nil {
		return fmt.Errorf("migrating the database: %w", err)
	}
	_, err = db.Read(ctx).survey() // a newer replica may have come first
	return err
}
