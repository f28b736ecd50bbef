package store

import (
	"bufio"
	"context"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"math"
	"math/rand/v2"
	"os"
	"slices"

	codes "modernc.org/sqlite/lib"
)

// SQLite replays any log that it finds beside a database, and another database's log
// corrupts it. So each commit writes a random stamp, and the one before, in the
// database's header. A file's own log then holds the stamp that the file does.
type stamp struct {
	current  int32 // the header's user_version; 0 under schema 1
	previous int32 // its application_id
}

// restored is the previous stamp of a file that has not been written since its restore.
const restored = -1

const (
	logSuffix   = "-wal"
	indexSuffix = "-shm"
)

// stampAfter returns the statements that write the next stamp.
func stampAfter(previous int32) string {
	return fmt.Sprintf("PRAGMA application_id = %d; PRAGMA user_version = %d", previous, 1+rand.Int32N(math.MaxInt32))
}

type foreignLogError struct{ path string }

func (e foreignLogError) Error() string {
	return fmt.Sprintf("%[1]s-wal is the log of another database, and would corrupt %[1]s; "+
		"if you have replaced or removed %[1]s, move %[1]s-wal and %[1]s-shm away too", e.path)
}

func (foreignLogError) Unwrap() error { return ErrDamaged }

// checkLog refuses a log that is not the database's own. It changes neither.
func checkLog(ctx context.Context, path string) error {
	// A running server may begin a new log between the readings of the two files.
	const tries = 3
	for range tries {
		own, err := ownsLog(ctx, path)
		if own || err != nil {
			return explain(path, err)
		}
	}
	return foreignLogError{path}
}

func ownsLog(ctx context.Context, path string) (bool, error) {
	commits, logged, err := readLog(path + logSuffix)
	if commits == 0 || err != nil {
		return true, err
	}
	if isEmptyFile(path) {
		return false, nil
	}
	own, err := readStamp(ctx, path)
	if err != nil {
		return false, err
	}
	linked := slices.ContainsFunc(logged, func(s stamp) bool { return s.current == own.current || s.previous == own.current })
	switch {
	case linked && own.current != 0:
		return true, nil
	case !linked && (len(logged) > 0 || own.previous == restored):
		return false, nil
	}
	// A program that leaves no stamps wrote the log, so it is judged by its effect.
	return !isBroken(ctx, path, "mode=ro") || isBroken(ctx, path, withoutLog), nil
}

// withoutLog reads the database's file alone. A crash within a checkpoint leaves a
// header that counts too many pages, which writable_schema lets pass.
const withoutLog = "mode=ro&immutable=1&_pragma=writable_schema(1)"

// readStamp goes through SQLite, since closing the file would drop this process's locks on it.
func readStamp(ctx context.Context, path string) (s stamp, err error) {
	db, err := openFile(path, withoutLog)
	if err != nil {
		return s, err
	}
	defer db.Close()
	if err := db.QueryRowContext(ctx, "PRAGMA user_version").Scan(&s.current); err != nil {
		return s, err
	}
	err = db.QueryRowContext(ctx, "PRAGMA application_id").Scan(&s.previous)
	return s, err
}

func isBroken(ctx context.Context, path, options string) bool {
	db, err := openFile(path, options)
	if err != nil {
		return false
	}
	defer db.Close()
	var verdict string
	if err := db.QueryRowContext(ctx, "PRAGMA integrity_check(1)").Scan(&verdict); err != nil {
		return isCorrupt(err) || sqliteCode(err) == codes.SQLITE_NOTADB
	}
	return verdict != "ok"
}

// readLog counts the commits that SQLite would replay from a log, and returns their
// stamps. The format is in https://sqlite.org/fileformat2.html#walformat.
func readLog(name string) (commits int, stamps []stamp, err error) {
	const (
		headerSize, frameHeaderSize = 32, 24
		magic                       = 0x377f0682 // plus 1 if the checksums are big-endian
		userVersion, applicationID  = 60, 68     // offsets in page 1
	)
	file, err := os.Open(name)
	if errors.Is(err, fs.ErrNotExist) {
		return 0, nil, nil
	}
	if err != nil {
		return 0, nil, err
	}
	defer file.Close()
	log := bufio.NewReader(file)
	number := binary.BigEndian.Uint32
	header := make([]byte, headerSize)
	if _, err := io.ReadFull(log, header); err != nil {
		return 0, nil, unlessEnd(err)
	}
	pageSize := number(header[8:])
	if number(header)&^1 != magic || pageSize < 512 || pageSize > 1<<16 || pageSize%8 != 0 {
		return 0, nil, nil
	}
	sum := logChecksum{order: binary.LittleEndian}
	if number(header) != magic {
		sum.order = binary.BigEndian
	}
	sum.add(header[:24])
	frame := make([]byte, frameHeaderSize+pageSize)
	page := frame[frameHeaderSize:]
	committed := 0
	for {
		if _, err := io.ReadFull(log, frame); err != nil {
			return commits, stamps[:committed], unlessEnd(err)
		}
		sum.add(frame[:8])
		sum.add(page)
		if sum.first != number(frame[16:]) || sum.second != number(frame[20:]) {
			return commits, stamps[:committed], nil // the rest is torn, or left from an earlier log
		}
		if number(frame) == 1 {
			stamps = append(stamps, stamp{int32(number(page[userVersion:])), int32(number(page[applicationID:]))})
		}
		if number(frame[4:]) != 0 {
			commits++
			committed = len(stamps)
		}
	}
}

func unlessEnd(err error) error {
	if errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF) {
		return nil
	}
	return err
}

type logChecksum struct {
	order         binary.ByteOrder
	first, second uint32
}

func (c *logChecksum) add(data []byte) {
	for words := range slices.Chunk(data, 8) {
		c.first += c.order.Uint32(words) + c.second
		c.second += c.order.Uint32(words[4:]) + c.first
	}
}
