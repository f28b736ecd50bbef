package store

import (
	"context"
	"encoding/json"
	"fmt"
	"slices"
)

// documentColumns hold JSON, in whichever table.
var documentColumns = []string{"bout", "contender", "document", "terms"}

// Check reads the whole database as it stood at one moment, and returns what is wrong with it.
func (db *DB) Check(ctx context.Context) (faults []error, err error) {
	report := func(format string, args ...any) { faults = append(faults, fmt.Errorf(format, args...)) }
	err = db.snapshot(ctx, func(tx *Tx) error {
		if tx.dialect == sqliteDialect {
			verdicts, err := texts(tx.Query("PRAGMA integrity_check(20)"))
			for _, verdict := range verdicts {
				if verdict != "ok" {
					report("%s", verdict)
				}
			}
			if err != nil || len(faults) > 0 {
				return err
			}
		}
		tables, err := tx.tables()
		if err != nil {
			return err
		}
		for _, table := range tables {
			unreadable, err := countUnreadable(tx, table)
			if err != nil {
				return err
			}
			if unreadable > 0 {
				report("%s: %d of its documents cannot be read", table, unreadable)
			}
		}
		for _, table := range []string{"careers", "kings", "ratings"} {
			var orphans int
			err := tx.Query(`SELECT count(*) FROM ` + table + ` WHERE NOT EXISTS (SELECT 1 FROM accounts WHERE id = account)`).Scan(&orphans)
			if err != nil {
				return err
			}
			if orphans > 0 {
				report("%s: %d of its rows have no account", table, orphans)
			}
		}
		return nil
	})
	if isCorrupt(err) {
		return append(faults, err), nil
	}
	return faults, err
}

func countUnreadable(tx *Tx, table string) (unreadable int, err error) {
	columns, err := tx.columns(table)
	if err != nil {
		return 0, err
	}
	err = tx.eachRow(table, len(columns), func(row []any) error {
		for i, column := range columns {
			text, _ := row[i].(string)
			if slices.Contains(documentColumns, column) && !json.Valid([]byte(text)) {
				unreadable++
			}
		}
		return nil
	})
	return unreadable, err
}
