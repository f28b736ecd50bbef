package phalanx

import (
	"encoding/hex"
	"errors"
	"fmt"
	"strings"

	"throne/internal/plaintext"
)

// maxLedgerSize is the most bytes of a stored ledger that are read. The longest
// match takes under a tenth of it.
const maxLedgerSize = 1 << 20

// A stored ledger is a header and then a line for each entry, so it grows only at
// its end. docs/formats.md gives the layout.
const (
	ledgerFormat = 1
	versionWords = "phalanx-ledger %d rules %d"
	headerWords  = versionWords + " damage %s aces %t faces %t life %d seed %d"
)

func (s Setup) header() string {
	r := s.Rules
	return fmt.Sprintf(headerWords, ledgerFormat, Version, r.Mode, r.Aces, r.Faces, r.Life, s.Seed)
}

func parseHeader(line string) (s Setup, err error) {
	var format, version int
	if _, err := fmt.Sscanf(line, versionWords, &format, &version); err != nil {
		return s, errors.New("this is not a Phalanx ledger")
	}
	if format != ledgerFormat || version != Version {
		return s, fmt.Errorf("the ledger has format %d and rules %d, and this version of Throne reads %d and %d", format, version, ledgerFormat, Version)
	}
	var mode string
	r := &s.Rules
	if _, err := fmt.Sscanf(line, headerWords, &format, &version, &mode, &r.Aces, &r.Faces, &r.Life, &s.Seed); err != nil {
		return s, fmt.Errorf("the header is damaged: %w", err)
	}
	return s, r.Mode.UnmarshalText([]byte(mode))
}

// MarshalText returns the entry's line of a stored ledger, without its line feed.
func (e Entry) MarshalText() ([]byte, error) { return e.appendText(nil), nil }

func (e Entry) appendText(b []byte) []byte {
	return fmt.Appendf(b, "%x %s", e.Hash[:], e.Action)
}

// UnmarshalText implements [encoding.TextUnmarshaler].
func (e *Entry) UnmarshalText(line []byte) error {
	digits, action, _ := strings.Cut(string(line), " ")
	hash, err := hex.DecodeString(digits)
	if err != nil || len(hash) != len(e.Hash) {
		return fmt.Errorf("an entry starts with a hash of %d hexadecimal digits", 2*len(e.Hash))
	}
	e.Hash = Hash(hash)
	return e.Action.UnmarshalText([]byte(action))
}

// MarshalText returns the stored form. That of a later moment extends it.
func (l *Ledger) MarshalText() ([]byte, error) {
	text := []byte(l.setup.header() + "\n")
	for _, e := range l.entries {
		text = append(e.appendText(text), '\n')
	}
	return text, nil
}

// UnmarshalText resumes and verifies a stored ledger. A last line that does not
// read and has no line feed was torn by a crash, and is dropped.
func (l *Ledger) UnmarshalText(text []byte) error {
	if len(text) > maxLedgerSize {
		return fmt.Errorf("the ledger is over %d MiB, which no match can fill", maxLedgerSize>>20)
	}
	decoded, err := plaintext.Decode(text)
	if err != nil {
		return err
	}
	header, body, whole := strings.Cut(decoded, "\n")
	setup, err := parseHeader(header)
	if err == nil && !whole {
		err = errors.New("the header is cut off")
	}
	if err != nil {
		return fmt.Errorf("line 1: %w", err)
	}
	var entries []Entry
	for line := range strings.Lines(body) {
		var e Entry
		if err := e.UnmarshalText([]byte(line)); err == nil {
			entries = append(entries, e)
		} else if strings.HasSuffix(line, "\n") {
			return fmt.Errorf("line %d: %w", len(entries)+2, err)
		}
	}
	resumed, err := resume(setup, entries)
	if err != nil {
		return err
	}
	*l = *resumed
	return nil
}
