// Package casefile runs Phalanx cases: JSON Lines that each give an attack or a
// whole match, for comparing this engine with another. docs/formats.md gives the layout.
package casefile

import (
	"encoding/json"
	"errors"
	"fmt"
	"iter"
	"strings"

	"throne/internal/plaintext"
)

// MaxSize is the most bytes in a case file.
const MaxSize = 64 << 20

// Eval yields each case's result, ready for [json.Marshal], and stops at the first
// case that cannot be read. It reads only a case's "in", and skips blank lines.
func Eval(name string, file []byte) iter.Seq2[any, error] {
	return func(yield func(any, error) bool) {
		if len(file) > MaxSize {
			yield(nil, fmt.Errorf("%s: a case file is at most %d MiB", name, MaxSize>>20))
			return
		}
		text, err := plaintext.Decode(file)
		if err != nil {
			yield(nil, fmt.Errorf("%s: %w", name, err))
			return
		}
		number := 0
		for line := range strings.Lines(text) {
			number++
			if strings.TrimSpace(line) == "" {
				continue
			}
			result, err := evalLine(line)
			if err != nil {
				err = fmt.Errorf("%s:%d: %w", name, number, err)
			}
			if !yield(result, err) || err != nil {
				return
			}
		}
	}
}

func evalLine(line string) (any, error) {
	var c struct{ In fields }
	if err := json.Unmarshal([]byte(line), &c); err != nil {
		if _, misshapen := errors.AsType[*json.UnmarshalTypeError](err); !misshapen {
			return nil, fmt.Errorf("the line is not JSON: %w", err)
		}
	}
	switch {
	case c.In.has("attacker"):
		return evalAttack(c.In)
	case c.In.has("piles"):
		return evalMatch(c.In)
	default:
		return nil, errors.New(`a case is an object whose "in" has an "attacker" or "piles"`)
	}
}

// fields is a case's "in". A key that is null counts as left out.
type fields map[string]json.RawMessage

func (f fields) has(key string) bool { return f[key] != nil && string(f[key]) != "null" }

// field is a key, what its value looks like, and where to put it.
type field struct {
	key, like string
	into      any
}

// read decodes fields that must all be there.
func (f fields) read(wanted ...field) error {
	for _, w := range wanted {
		if !f.has(w.key) {
			return fmt.Errorf("%q is missing: it takes %s", w.key, w.like)
		}
		err := json.Unmarshal(f[w.key], w.into)
		if _, misshapen := errors.AsType[*json.UnmarshalTypeError](err); misshapen {
			return fmt.Errorf("%q takes %s", w.key, w.like)
		}
		if err != nil {
			return fmt.Errorf("%q: %w", w.key, err)
		}
	}
	return nil
}

const (
	likeMode   = `"cumulative" or "classic"`
	likeSwitch = "true or false"
	likeLife   = "a whole number up to 500"
)
