package main

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"

	"throne/sim/duel"
	"throne/sim/kingfile"
	"throne/sim/replay"
)

// readArgument decodes an argument that is a file, "-" for standard input, or a
// code. It reads one byte past limit, so that fromFile can refuse the excess.
func readArgument[T any](c *console, arg string, limit int64,
	fromFile func(name string, data []byte) (T, error), fromCode func([]byte) (T, error),
) (value T, err error) {
	name, data, err := c.readSource(arg, limit)
	if unopened, ok := errors.AsType[openError](err); ok {
		if value, err = fromCode([]byte(arg)); errors.Is(err, replay.ErrNoCode) {
			err = fmt.Errorf("%w, and %w", unopened, err)
		}
		return value, err
	}
	if err != nil {
		return value, err
	}
	return fromFile(name, data)
}

// openError marks an argument as no file that can be opened.
type openError struct{ error }

func (e openError) Unwrap() error { return e.error }

// readSource reads a file, or standard input for "-", to one byte past limit.
func (c *console) readSource(arg string, limit int64) (name string, data []byte, err error) {
	name, source := "standard input", c.in
	if arg != "-" {
		file, err := os.Open(arg)
		if err != nil {
			return arg, nil, openError{fmt.Errorf("%q: %w", arg, pathless(err))}
		}
		defer file.Close()
		name, source = arg, file
	}
	if data, err = io.ReadAll(io.LimitReader(source, limit+1)); err != nil {
		return name, nil, fmt.Errorf("%s: %w", name, pathless(err))
	}
	return name, data, nil
}

// pathless strips the system call and the path from a file error.
func pathless(err error) error {
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		return pathErr.Err
	}
	return err
}

func (c *console) readKing(arg string) (duel.King, error) {
	return readArgument(c, arg, kingfile.MaxSize, kingfile.Read, replay.ReadKing)
}

func (c *console) readKings(a, b string) (kings [2]duel.King, err error) {
	if a == "-" && b == "-" {
		return kings, errors.New("only one King can come from standard input")
	}
	for side, arg := range []string{a, b} {
		kings[side], err = c.readKing(arg)
		if err != nil {
			return kings, fmt.Errorf("%w (King %c)", err, 'A'+side)
		}
	}
	return kings, nil
}
