package store

import (
	"bufio"
	"bytes"
	"cmp"
	"compress/gzip"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
)

const (
	// longestLine is far beyond any row, and bounds the memory that a backup can take.
	longestLine = 16 << 20
	// rowsPerInsert saves round trips to PostgreSQL.
	rowsPerInsert = 32
)

var errNotBackup = errors.New("that is not a Throne backup")

func damaged(cause error) error { return fmt.Errorf("the backup is damaged or cut off (%w)", cause) }

// backupReader reads a backup whose header has been accepted.
type backupReader struct {
	schema int64
	lines  *bufio.Scanner
}

func readBackup(r io.Reader) (*backupReader, error) {
	unzipped, err := gzip.NewReader(r)
	if err != nil {
		return nil, errNotBackup
	}
	b := &backupReader{lines: bufio.NewScanner(unzipped)}
	b.lines.Buffer(nil, longestLine)
	header, err := b.next()
	switch {
	case err != nil && errors.Is(b.lines.Err(), io.ErrUnexpectedEOF):
		return nil, err
	case err != nil || header.Format < 1 || header.Schema < 1:
		return nil, errNotBackup
	case header.Format > backupFormat || header.Schema > latestSchema():
		return nil, errors.New("the backup is from a newer throned")
	}
	b.schema = header.Schema
	return b, nil
}

func (b *backupReader) next() (line backupLine, err error) {
	if !b.lines.Scan() {
		return line, damaged(cmp.Or(b.lines.Err(), io.ErrUnexpectedEOF))
	}
	decoder := json.NewDecoder(bytes.NewReader(b.lines.Bytes()))
	decoder.UseNumber()
	if err := decoder.Decode(&line); err != nil {
		return line, damaged(cmp.Or(b.lines.Err(), err))
	}
	return line, nil
}

// load fills the empty tables of the backup's schema, each of which it must have once.
func (b *backupReader) load(tx *Tx) error {
	missing, err := tx.tables()
	if err != nil {
		return err
	}
	line, err := b.next()
	for err == nil && !line.End {
		i := slices.Index(missing, line.Table)
		if i < 0 {
			return damaged(fmt.Errorf("it has an unexpected table %.40q", line.Table))
		}
		missing = slices.Delete(missing, i, i+1)
		line, err = b.loadTable(tx, line)
	}
	if err != nil {
		return err
	}
	// Reading on to the end is what checks the gzip checksum.
	if b.lines.Scan() || b.lines.Err() != nil {
		return damaged(cmp.Or(b.lines.Err(), errors.New("it goes on after its end")))
	}
	if len(missing) > 0 {
		return damaged(fmt.Errorf("it lacks the table %s", missing[0]))
	}
	return nil
}

// loadTable inserts the rows under a heading, and returns the line after them.
func (b *backupReader) loadTable(tx *Tx, heading backupLine) (line backupLine, err error) {
	columns, err := tx.columns(heading.Table)
	if err != nil {
		return line, err
	}
	if !slices.Equal(columns, heading.Columns) {
		return line, damaged(fmt.Errorf("its table %s has the wrong columns", heading.Table))
	}
	if err := tx.setSerial(heading.Table, heading.Serial); err != nil {
		return line, err
	}
	var values []any
	for {
		line, err = b.next()
		if err != nil {
			return line, err
		}
		if line.Row == nil || len(values) == rowsPerInsert*len(columns) {
			if err := tx.insert(heading.Table, columns, values); err != nil {
				return line, err
			}
			values = nil
		}
		if line.Row == nil {
			return line, nil
		}
		if len(line.Row) != len(columns) {
			return line, damaged(fmt.Errorf("a row of %s has the wrong length", heading.Table))
		}
		for _, value := range line.Row {
			plain, err := plainValue(value)
			if err != nil {
				return line, damaged(err)
			}
			values = append(values, plain)
		}
	}
}

func (tx *Tx) setSerial(table string, serial int64) error {
	if serial <= 0 {
		return nil
	}
	for _, statement := range tx.dialect.setSerial {
		if err := tx.Exec(statement, table, serial); err != nil {
			return err
		}
	}
	return nil
}

// insert adds as many rows as the values fill.
func (tx *Tx) insert(table string, columns []string, values []any) error {
	if len(values) == 0 {
		return nil
	}
	places := make([]string, len(values))
	for i := range places {
		places[i] = fmt.Sprint("$", i+1)
	}
	var rows []string
	for row := range slices.Chunk(places, len(columns)) {
		rows = append(rows, "("+strings.Join(row, ", ")+")")
	}
	return tx.Exec(fmt.Sprintf("INSERT INTO %s (%s) VALUES %s", table, strings.Join(columns, ", "), strings.Join(rows, ", ")), values...)
}

// plainValue keeps all 64 bits of a whole number, which a float would not.
func plainValue(value any) (any, error) {
	switch value := value.(type) {
	case nil, string:
		return value, nil
	case json.Number:
		if whole, err := value.Int64(); err == nil {
			return whole, nil
		}
		return value.Float64()
	}
	return nil, errors.New("a value is neither a number nor text")
}
