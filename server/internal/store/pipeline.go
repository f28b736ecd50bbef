package store

import (
	"context"
	"errors"
	"strings"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"
)

// mostHeld bounds the memory of a long transaction, such as a restore.
const mostHeld = 256

// pipeline is a PostgreSQL transaction that sends each statement along with the next
// query, or with the commit. Round trips are most of what a request costs.
type pipeline struct {
	conn *pgx.Conn
	held pgx.Batch
}

func (p *pipeline) send(ctx context.Context) pgx.BatchResults {
	batch := p.held
	p.held = pgx.Batch{}
	return p.conn.SendBatch(ctx, &batch)
}

func (p *pipeline) exec(ctx context.Context, query string, args []any) error {
	p.held.Queue(query, args...)
	if p.held.Len() < mostHeld {
		return nil
	}
	return p.send(ctx).Close()
}

func (p *pipeline) query(ctx context.Context, query string, args []any) (cursor, error) {
	before := p.held.Len()
	p.held.Queue(query, args...)
	results := p.send(ctx)
	for range before {
		_, _ = results.Exec() // the results keep the first error
	}
	rows, err := results.Query()
	if err != nil {
		_ = results.Close()
		return nil, err
	}
	return pgxCursor{rows, results.Close}, nil
}

func (p *pipeline) commit(ctx context.Context, topics []string) error {
	if len(topics) > 0 {
		p.held.Queue("SELECT pg_notify('throne', $1)", strings.Join(topics, " "))
	}
	p.held.Queue("COMMIT").Exec(func(tag pgconn.CommandTag) error {
		if tag.String() != "COMMIT" {
			return errors.New("the transaction had failed, and was rolled back")
		}
		return nil
	})
	return p.send(ctx).Close()
}

// pgxCursor makes pgx's rows act as those of database/sql.
type pgxCursor struct {
	pgx.Rows
	finish func() error
}

func (c pgxCursor) Close() error {
	c.Rows.Close()
	return c.finish()
}

func (c pgxCursor) Scan(columns ...any) error {
	for i, column := range columns {
		if truth, ok := column.(*bool); ok {
			columns[i] = (*flag)(truth)
		}
	}
	return c.Rows.Scan(columns...)
}

// flag reads a boolean, or a number written by [Flag].
type flag bool

func (f *flag) Scan(column any) error {
	*f = column != false && column != int64(0)
	return nil
}
