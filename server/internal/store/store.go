// Package store runs the same SQL on SQLite and on PostgreSQL, and carries
// notifications between the servers that share a database.
package store

import (
	"cmp"
	"context"
	"database/sql"
	"database/sql/driver"
	"encoding/json"
	"fmt"
	"log/slog"
	"sync/atomic"
	"time"
)

// DB is an open database. It is safe for concurrent use.
type DB struct {
	source  string
	engine  engine
	hub     *hub
	faulted atomic.Pointer[time.Time] // when storage last failed a write
}

// engine is what differs between the two stores.
type engine interface {
	dialect() *dialect
	// start readies the database for a server.
	start(ctx context.Context, log *slog.Logger) error
	// pool is for migrations and backups.
	pool() *sql.DB
	reader() querier
	// write returns nil only once what do wrote is on disk, and its topics are on their way.
	write(ctx context.Context, do func(*Tx) error) error
	close() error
}

type querier interface {
	// exec may leave its statement, and so its error, until the next query or the commit.
	exec(ctx context.Context, query string, args []any) error
	query(ctx context.Context, query string, args []any) (cursor, error)
}

// cursor is a [sql.Rows], or acts as one.
type cursor interface {
	Next() bool
	Scan(columns ...any) error
	Err() error
	Close() error
}

// Close waits for the writes that are under way.
func (db *DB) Close() error { return db.engine.close() }

// Read returns a Tx for queries that need no lock and no common snapshot.
func (db *DB) Read(ctx context.Context) *Tx {
	return &Tx{ctx: ctx, q: db.engine.reader(), dialect: db.engine.dialect()}
}

// Write runs do as one durable transaction, which an error rolls back. If the error
// is not do's own, the transaction may have been committed all the same.
func (db *DB) Write(ctx context.Context, do func(*Tx) error) error {
	var after []func()
	err := db.engine.write(ctx, func(tx *Tx) error {
		err := do(tx)
		after = tx.after
		return err
	})
	if isStorageFault(err) {
		db.faulted.Store(new(time.Now()))
	}
	if err == nil {
		for _, f := range after {
			f()
		}
	}
	return err
}

// Subscribe returns a channel that is signalled after any server has called
// [Tx.Notify] on the topic, and whenever such a call may have been missed.
func (db *DB) Subscribe(topic string) (changed <-chan struct{}, cancel func()) {
	return db.hub.subscribe(topic)
}

// Tx runs statements, whose arguments are $1, $2 and so on.
type Tx struct {
	ctx     context.Context
	q       querier
	dialect *dialect
	topics  []string
	after   []func()
}

// Exec runs a statement that returns no rows. In a transaction its error may come
// later, from a query or from [DB.Write].
func (tx *Tx) Exec(query string, args ...any) error { return tx.q.exec(tx.ctx, query, args) }

// Count runs an UPDATE or a DELETE, and returns how many rows it changed.
func (tx *Tx) Count(query string, args ...any) (n int64, err error) {
	err = tx.Query(query+" RETURNING 1", args...).Each(func(Scanner) error {
		n++
		return nil
	})
	return n, err
}

// Query starts a query, which one of the methods of [Rows] must finish.
func (tx *Tx) Query(query string, args ...any) Rows {
	rows, err := tx.q.query(tx.ctx, query, args)
	return Rows{rows, err}
}

// ForUpdate returns a query that keeps other writers from its rows until the
// transaction ends.
func (tx *Tx) ForUpdate(query string) string { return query + tx.dialect.forUpdate }

// Lock keeps out every other transaction that asks for the same number.
func (tx *Tx) Lock(number int64) error {
	if tx.dialect.lock == "" {
		return nil
	}
	return tx.Exec(tx.dialect.lock, number)
}

// Notify wakes the topic's subscribers on every server, if the transaction commits.
func (tx *Tx) Notify(topic string) { tx.topics = append(tx.topics, topic) }

// After calls f if the transaction commits.
func (tx *Tx) After(f func()) { tx.after = append(tx.after, f) }

// Rows is the result of a query.
type Rows struct {
	rows cursor
	err  error
}

// Scanner reads the columns of a row.
type Scanner func(columns ...any) error

// Each calls visit for every row. It must not run another query.
func (r Rows) Each(visit func(Scanner) error) error {
	if r.err != nil {
		return r.err
	}
	defer r.rows.Close()
	for r.rows.Next() {
		if err := visit(r.rows.Scan); err != nil {
			return err
		}
	}
	return cmp.Or(r.rows.Err(), r.rows.Close())
}

// Find reads a query's one row, and reports whether it had one.
func (r Rows) Find(columns ...any) (found bool, err error) {
	err = r.Each(func(scan Scanner) error {
		found = true
		return scan(columns...)
	})
	return found, err
}

// Scan reads the one row that a query must have.
func (r Rows) Scan(columns ...any) error {
	found, err := r.Find(columns...)
	if err == nil && !found {
		return sql.ErrNoRows
	}
	return err
}

// Collect reads every row into a list, which is never nil.
func Collect[T any](r Rows, read func(Scanner, *T) error) ([]T, error) {
	list := []T{}
	err := r.Each(func(scan Scanner) error {
		var item T
		err := read(scan, &item)
		list = append(list, item)
		return err
	})
	return list, err
}

// JSON is an argument, or with a pointer a column, that is kept as JSON text.
type JSON struct{ Of any }

// Value implements [driver.Valuer].
func (j JSON) Value() (driver.Value, error) {
	text, err := json.Marshal(j.Of)
	return string(text), err
}

// Scan implements [sql.Scanner].
func (j JSON) Scan(column any) error {
	text, ok := column.(string)
	if !ok {
		return fmt.Errorf("a document is stored as %T, not as text", column)
	}
	return json.Unmarshal([]byte(text), j.Of)
}

// Flag returns a truth as it is stored. It scans back into a bool.
func Flag(b bool) int64 {
	if b {
		return 1
	}
	return 0
}
