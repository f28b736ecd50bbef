package store_test

import (
	"errors"
	"log/slog"
	"sync"
	"testing"

	"throne/internal/testkit/servertest"
	"throne/server/internal/store"
)

// SQLite commits many transactions together, and PostgreSQL sends statements late.
// Neither may let a failed transaction leave a trace, or take another with it.
func TestOnlyTheTransactionsThatSucceedTakeEffect(t *testing.T) {
	servertest.EachStore(t, func(t *testing.T, source string) {
		db, err := store.Open(t.Context(), source, slog.New(slog.DiscardHandler))
		if err != nil {
			t.Fatal(err)
		}
		defer db.Close()
		const insert = `INSERT INTO careers (account, document) VALUES ($1, '{}')`
		endings := []func(*store.Tx, int) error{
			func(*store.Tx, int) error { return nil },
			func(*store.Tx, int) error { return errors.New("refused") },
			func(tx *store.Tx, id int) error { return tx.Exec(insert, id) },
			func(tx *store.Tx, id int) error {
				return errors.Join(tx.Exec(insert, id), tx.Query(`SELECT 1`).Scan(new(int)))
			},
		}
		var writers sync.WaitGroup
		for id := range 100 {
			writers.Go(func() {
				good, after := id%len(endings) == 0, false
				err := db.Write(t.Context(), func(tx *store.Tx) error {
					tx.After(func() { after = true })
					return errors.Join(tx.Exec(insert, id), endings[id%len(endings)](tx, id))
				})
				stored, failure := db.Read(t.Context()).Query(`SELECT 1 FROM careers WHERE account = $1`, id).Find(new(int))
				if (err == nil) != good || stored != good || after != good || failure != nil {
					t.Errorf("transaction %d gave %v; stored is %t, after is %t: %v", id, err, stored, after, failure)
				}
			})
		}
		writers.Wait()
	})
}
