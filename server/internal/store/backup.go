package store

import (
	"compress/gzip"
	"context"
	"database/sql"
	"encoding/json"
	"errors"
	"io"
)

// A backup is gzipped JSON lines: a header, then for each table its columns and
// rows, then an end. It fits either store, so it also moves a server between them.
const backupFormat = 1

type backupLine struct {
	Format  int      `json:"throne_backup,omitzero"`
	Schema  int64    `json:"schema,omitzero"`
	Table   string   `json:"table,omitzero"`
	Columns []string `json:"columns,omitzero"`
	// Serial is the table's last id, which may be a deleted row's and must not be used again.
	Serial int64 `json:"serial,omitzero"`
	Row    []any `json:"row,omitzero"`
	End    bool  `json:"end,omitzero"`
}

// Backup writes the whole database as it stood at one moment. Servers can carry on meanwhile.
func (db *DB) Backup(ctx context.Context, w io.Writer) error {
	return db.snapshot(ctx, func(tx *Tx) error {
		found, err := tx.survey()
		if err != nil {
			return err
		}
		tables, err := tx.tables()
		if err != nil {
			return err
		}
		zipped := gzip.NewWriter(w)
		lines := json.NewEncoder(zipped)
		if err := lines.Encode(backupLine{Format: backupFormat, Schema: found.schema}); err != nil {
			return err
		}
		for _, table := range tables {
			if err := dump(tx, table, lines); err != nil {
				return err
			}
		}
		return errors.Join(lines.Encode(backupLine{End: true}), zipped.Close())
	})
}

// snapshot lets read see the database as it stood at one moment, for as long as it likes.
func (db *DB) snapshot(ctx context.Context, read func(*Tx) error) error {
	d := db.engine.dialect()
	snapshot, err := db.engine.pool().BeginTx(ctx, &sql.TxOptions{Isolation: d.snapshot})
	if err != nil {
		return err
	}
	defer func() { _ = snapshot.Rollback() }() // it has written nothing
	tx := &Tx{ctx: ctx, q: &prepared{on: snapshot}, dialect: d}
	if err := tx.allowBulk(); err != nil {
		return err
	}
	return read(tx)
}

// allowBulk lets a transaction scan whole tables, and wait on a slow disk or pipe.
func (tx *Tx) allowBulk() error {
	if tx.dialect != postgresDialect {
		return nil
	}
	return errors.Join(tx.Exec("SET LOCAL idle_in_transaction_session_timeout = 0"), tx.Exec("SET LOCAL enable_seqscan = on"))
}

func dump(tx *Tx, table string, lines *json.Encoder) error {
	var serial int64
	if _, err := tx.Query(tx.dialect.lastSerial, table).Find(&serial); err != nil {
		return err
	}
	columns, err := tx.columns(table)
	if err != nil {
		return err
	}
	if err := lines.Encode(backupLine{Table: table, Columns: columns, Serial: serial}); err != nil {
		return err
	}
	return tx.eachRow(table, len(columns), func(row []any) error { return lines.Encode(backupLine{Row: row}) })
}

// columns needs a transaction of database/sql.
func (tx *Tx) columns(table string) ([]string, error) {
	none := tx.Query(`SELECT * FROM "` + table + `" LIMIT 0`)
	if none.err != nil {
		return nil, none.err
	}
	defer none.rows.Close()
	return none.rows.(*sql.Rows).Columns()
}

func (tx *Tx) eachRow(table string, width int, visit func(row []any) error) error {
	row := make([]any, width)
	fields := make([]any, width)
	for i := range row {
		fields[i] = &row[i]
	}
	return tx.Query(`SELECT * FROM "` + table + `"`).Each(func(scan Scanner) error {
		if err := scan(fields...); err != nil {
			return err
		}
		return visit(row)
	})
}
