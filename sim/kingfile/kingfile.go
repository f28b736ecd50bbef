// Package kingfile reads a King from a file as a person saved it.
// docs/formats.md describes the format.
package kingfile

import (
	"errors"
	"fmt"
	"hash/crc32"
	"strings"

	"throne/internal/plaintext"
	"throne/sim/duel"
	"throne/sim/replay"
)

// MaxSize is the most bytes that a King file can have.
const MaxSize = 64 << 10

// Read returns the valid King that data describes, in JSON or as a King code.
// An error begins with file and, where there is one, the line and column.
func Read(file string, data []byte) (duel.King, error) {
	if len(data) > MaxSize {
		return duel.King{}, fmt.Errorf("%s: a King file can be at most %d KiB", file, MaxSize>>10)
	}
	text, err := plaintext.Decode(data)
	if err != nil {
		return duel.King{}, fmt.Errorf("%s: %w", file, err)
	}
	text = plaintext.Unfence(text)
	start := strings.TrimSpace(text)
	switch {
	case start == "":
		return duel.King{}, fmt.Errorf("%s: the file is empty", file)
	case start[0] != '{':
		k, err := replay.ReadKing(data)
		if err == nil {
			return k, nil
		}
		if !errors.Is(err, replay.ErrNoCode) {
			return duel.King{}, fmt.Errorf("%s: %w", file, err)
		}
	}
	doc, err := newDocument(file, text)
	if err != nil {
		return duel.King{}, err
	}
	r := reader{document: doc, king: blankKing}
	if err := r.read(); err != nil {
		return duel.King{}, err
	}
	return r.king, nil
}

// blankKing is legal, so whichever value makes him illegal is the one to blame.
var blankKing = duel.King{Name: "King", Stats: duel.Stats{1, 1, 1, 1, 1, 1}}

type reader struct {
	*document
	king    duel.King
	hasFace bool
}

func (r *reader) read() error {
	start := r.next()
	if !start.opens('{') {
		return r.errorAt(start, "a King file holds one JSON object, in { }, or a King code")
	}
	err := r.members(start, kingKeys, requiredKeys, r.member)
	if err == nil && !r.hasFace {
		r.king.Face = uint8(crc32.ChecksumIEEE([]byte(r.king.Name)) % duel.Faces)
	}
	return err
}

func (r *reader) member(key int, value token) (err error) {
	k := &r.king
	switch key {
	case nameKey:
		return r.name(value)
	case elementKey:
		k.Element, err = choose[duel.Element](r.document, value, elements)
	case statsKey:
		return r.stats(value)
	case activesKey:
		return r.relics(value, duel.ActiveKind, k.Actives[:])
	case passivesKey:
		return r.relics(value, duel.PassiveKind, k.Passives[:])
	case weaponKey:
		return r.relic(value, &k.Weapon)
	case tacticKey:
		if !value.blank() {
			k.Tactic, err = choose[duel.Tactic](r.document, value, tactics)
		}
	case faceKey:
		return r.face(value)
	}
	return err
}

func (r *reader) face(value token) error {
	if value.blank() {
		return nil
	}
	face, ok := value.integer()
	if !ok || face < 0 || face >= duel.Faces {
		return r.errorAt(value, "face must be a whole number from 0 to %d, not %s", duel.Faces-1, value)
	}
	r.king.Face, r.hasFace = uint8(face), true
	return nil
}

func (r *reader) name(value token) (err error) {
	typed, ok := value.Token.(string)
	if !ok {
		return r.errorAt(value, "the name must be text in quotes, not %s", value)
	}
	r.king.Name, err = duel.CleanName(typed)
	return r.blame(value, err)
}

func (r *reader) stats(start token) error {
	if !start.opens('{') {
		return r.errorAt(start, `stats must be an object such as {"att": 8, "agi": 2, …}, not %s`, start)
	}
	err := r.members(start, statKeys, int(duel.StatCount), func(stat int, value token) error {
		points, ok := value.integer()
		if !ok {
			return r.errorAt(value, "%s must be a whole number from %d to %d, not %s",
				duel.Stat(stat), duel.StatFloor, duel.StatCap, value)
		}
		r.king.Stats[stat] = points
		alone := blankKing.Stats // an overspent budget is no one stat's fault
		alone[stat] = points
		return r.blame(value, alone.Validate())
	})
	if err != nil {
		return err
	}
	return r.blame(start, r.king.Validate())
}

func (r *reader) relics(start token, kind duel.Kind, slots []duel.RelicID) error {
	if start.blank() {
		return nil
	}
	if !start.opens('[') {
		return r.errorAt(start, "%ss must be a list in [ ], not %s", kind, start)
	}
	for slot := 0; ; slot++ {
		value := r.next()
		if value.closes() {
			return nil
		}
		if slot == len(slots) {
			return r.errorAt(value, "%s is one too many: a King has %d %s slots", value, len(slots), kind)
		}
		if err := r.relic(value, &slots[slot]); err != nil {
			return err
		}
	}
}

func (r *reader) relic(value token, slot *duel.RelicID) error {
	if value.blank() {
		return nil
	}
	row, err := choose[duel.RelicID](r.document, value, relics)
	if err != nil {
		return err
	}
	*slot = row + 1
	return r.blame(value, r.king.Validate())
}
