package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"io/fs"
	"log/slog"
	"net/url"
	"os"
	"path/filepath"
	"runtime/debug"
	"strings"
	"sync"
	"time"

	"github.com/pressly/goose/v3"
)

const (
	sqliteReaders = 4
	// largestBatch bounds how long the first write of a batch waits for the last.
	largestBatch = 32
	busyTimeout  = "10000" // milliseconds
)

var sqliteDialect = &dialect{
	goose:    goose.DialectSQLite3,
	spelling: strings.NewReplacer("SERIAL_KEY", "INTEGER PRIMARY KEY AUTOINCREMENT", "INTEGER_KEY", "INTEGER PRIMARY KEY", "KEYED", "WITHOUT ROWID"),
	tables:   `SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT LIKE 'sqlite%' ORDER BY name`,

	lastSerial: `SELECT seq FROM sqlite_sequence WHERE name = $1`,
	setSerial:  []string{`DELETE FROM sqlite_sequence WHERE name = $1 AND seq <= $2`, `INSERT INTO sqlite_sequence (name, seq) VALUES ($1, $2)`},
}

// sqlite has one writer, which commits all the transactions that are waiting with a
// single sync of the disk.
type sqlite struct {
	path   string
	db     *sql.DB
	conn   *sql.Conn // the writer's
	reads  *prepared
	writes *prepared
	hub    *hub

	// turn guards the writer's connection, and the two fields below.
	turn    sync.Mutex
	changes int64 // how many rows the connection had changed at its last stamp
	rebuilt time.Time

	jobs    chan *job
	closing chan struct{}
	writer  sync.WaitGroup
}

type job struct {
	do     func(*Tx) error
	topics []string
	err    error
	done   chan struct{}
}

// resolve follows links, since SQLite keeps its log beside the file itself.
func resolve(path string) string {
	if target, err := filepath.EvalSymlinks(path); err == nil {
		return target
	}
	return path
}

func openFile(path, options string) (*sql.DB, error) {
	address := url.URL{Path: filepath.ToSlash(filepath.Clean(path))}
	return sql.Open("sqlite", "file:"+address.EscapedPath()+"?"+options)
}

// createFile makes sure that there is a file. It holds hidden cards, and SQLite would
// make it readable by everyone.
func createFile(path string) error {
	file, err := os.OpenFile(path, os.O_RDWR|os.O_CREATE|os.O_EXCL, 0o600)
	if errors.Is(err, fs.ErrExist) {
		return nil
	}
	if err != nil {
		return err
	}
	return file.Close()
}

func openSQLite(ctx context.Context, path string, h *hub, create bool) (*sqlite, error) {
	path = resolve(path)
	if !create && !exists(path) {
		return nil, fmt.Errorf("there is no database at %s; name yours with --db", path)
	}
	if err := checkLog(ctx, path); err != nil {
		return nil, err
	}
	if create {
		if err := createFile(path); err != nil {
			return nil, err
		}
	}
	options := url.Values{"_pragma": {
		"busy_timeout(" + busyTimeout + ")", "synchronous(FULL)", "secure_delete(ON)", "temp_store(MEMORY)", "cache_size(-16384)",
	}}
	db, err := openFile(path, options.Encode())
	if err != nil {
		return nil, err
	}
	db.SetMaxOpenConns(sqliteReaders + 1)
	db.SetMaxIdleConns(sqliteReaders + 1)
	conn, err := db.Conn(ctx)
	if err != nil {
		closing := db.Close()
		return nil, errors.Join(explain(path, err), closing)
	}
	s := &sqlite{
		path: path, db: db, conn: conn, reads: &prepared{on: db}, writes: &prepared{on: conn}, hub: h,
		jobs: make(chan *job), closing: make(chan struct{}),
	}
	s.writer.Go(s.serve)
	return s, nil
}

func (s *sqlite) start(context.Context, *slog.Logger) error {
	// The read opens the log, and so takes the lock that shows the database to be in use.
	return s.pragma("PRAGMA journal_mode = WAL; PRAGMA user_version")
}

func (s *sqlite) dialect() *dialect { return sqliteDialect }
func (s *sqlite) pool() *sql.DB     { return s.db }
func (s *sqlite) reader() querier   { return s.reads }

func (s *sqlite) close() error {
	close(s.closing)
	s.writer.Wait()
	return errors.Join(s.writes.close(), s.reads.close(), s.conn.Close(), s.db.Close())
}

func (s *sqlite) write(ctx context.Context, do func(*Tx) error) error {
	j := &job{do: do, done: make(chan struct{})}
	select {
	case s.jobs <- j:
		<-j.done
		return j.err
	case <-s.closing:
		return sql.ErrConnDone
	case <-ctx.Done():
		return ctx.Err()
	}
}

func (s *sqlite) serve() {
	for {
		select {
		case first := <-s.jobs:
			batch, err := s.commit(first)
			for _, j := range batch {
				// Even a refusal may rest on what an earlier job wrote and lost.
				if err != nil {
					j.err = err
				} else if j.err == nil {
					s.hub.publish(j.topics...)
				}
				close(j.done)
			}
		case <-s.closing:
			return
		}
	}
}

// commit runs a job, and any that arrive meanwhile, in one transaction.
func (s *sqlite) commit(next *job) (batch []*job, err error) {
	s.turn.Lock()
	defer s.turn.Unlock()
	batch = []*job{next}
	err = s.exec("BEGIN IMMEDIATE")
	for err == nil {
		if err = s.run(next); err != nil || len(batch) == largestBatch {
			break
		}
		next = s.waiting()
		if next == nil {
			break
		}
		batch = append(batch, next)
	}
	return batch, s.finish(err)
}

// finish commits the open transaction or, given an error, rolls it back.
func (s *sqlite) finish(err error) error {
	if err == nil {
		err = s.stamp()
	}
	if err == nil {
		err = s.exec("COMMIT")
	}
	if err != nil {
		_ = s.exec("ROLLBACK") // it fails if SQLite has rolled back already
	}
	return err
}

// stamp ties the open transaction to the database, unless it has nothing to sync.
func (s *sqlite) stamp() error {
	tx := &Tx{ctx: context.Background(), q: s.writes}
	var changes int64
	var previous int32
	if err := tx.Query(`SELECT total_changes(), user_version FROM pragma_user_version`).Scan(&changes, &previous); err != nil {
		return err
	}
	if changes == s.changes {
		return nil
	}
	s.changes = changes
	return s.pragma(stampAfter(previous))
}

// pragma runs statements that take effect as they are compiled, and so cannot be kept.
func (s *sqlite) pragma(statements string) error {
	_, err := s.conn.ExecContext(context.Background(), statements)
	return err
}

func (s *sqlite) waiting() *job {
	select {
	case j := <-s.jobs:
		return j
	default:
		return nil
	}
}

// run undoes a job that fails. It returns only an error that dooms the whole batch.
func (s *sqlite) run(j *job) error {
	if err := s.exec("SAVEPOINT job"); err != nil {
		return err
	}
	tx := &Tx{ctx: context.Background(), q: s.writes, dialect: sqliteDialect}
	j.err = contain(j.do, tx)
	if j.err != nil {
		if err := s.exec("ROLLBACK TO job"); err != nil {
			return errors.Join(j.err, err)
		}
	}
	j.topics = tx.topics
	return s.exec("RELEASE job")
}

// contain keeps one request's panic from ending the process, as it would not have
// on the request's own goroutine.
func contain(do func(*Tx) error, tx *Tx) (err error) {
	defer func() {
		if p := recover(); p != nil {
			err = fmt.Errorf("panic: %v\n%s", p, debug.Stack())
		}
	}()
	return do(tx)
}

func (s *sqlite) exec(statement string) error {
	return s.writes.exec(context.Background(), statement, nil)
}

// prepared compiles each statement once. It never interrupts one, as they are all
// short and the driver would start a goroutine to watch each.
type prepared struct {
	on interface {
		PrepareContext(ctx context.Context, query string) (*sql.Stmt, error)
	}
	statements sync.Map
}

func (p *prepared) statement(query string) (*sql.Stmt, error) {
	if known, ok := p.statements.Load(query); ok {
		return known.(*sql.Stmt), nil
	}
	stmt, err := p.on.PrepareContext(context.Background(), query)
	if err != nil {
		return nil, err
	}
	if first, raced := p.statements.LoadOrStore(query, stmt); raced {
		return first.(*sql.Stmt), stmt.Close()
	}
	return stmt, nil
}

func (p *prepared) exec(_ context.Context, query string, args []any) error {
	stmt, err := p.statement(query)
	if err == nil {
		_, err = stmt.Exec(args...)
	}
	return err
}

func (p *prepared) query(_ context.Context, query string, args []any) (cursor, error) {
	stmt, err := p.statement(query)
	if err != nil {
		return nil, err
	}
	return stmt.Query(args...)
}

func (p *prepared) close() (err error) {
	for _, stmt := range p.statements.Range {
		err = errors.Join(err, stmt.(*sql.Stmt).Close())
	}
	return err
}
