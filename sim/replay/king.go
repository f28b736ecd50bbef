package replay

import (
	"encoding/binary"
	"errors"
	"fmt"
	"iter"
	"strings"

	"throne/sim/duel"
)

// errLayout takes a program to cause: no slip of the hand keeps the checksum.
var errLayout = errors.New("the code has a good checksum, but Throne did not write it")

// kingHead is the part of a King that comes before his name. It is packed
// tightly enough for a duel between two twelve-letter Cyrillic names to fit in
// 160 characters.
type kingHead struct {
	Traits    uint8    // element in the top 3 bits, tactic in 2, face in 3
	Stats     [3]uint8 // 4 bits each
	Actives   [4]duel.RelicID
	Passives  [2]duel.RelicID
	Weapon    duel.RelicID
	NameBytes uint8
}

// KingCode returns the code of a King, who must be valid.
func KingCode(k duel.King) string { return seal(kingKind, appendKing(nil, k)) }

// ReadKing finds the one King code in text. The King that it returns is valid.
func ReadKing(text []byte) (duel.King, error) {
	payload, err := find(text, kingKind)
	if err != nil {
		return duel.King{}, err
	}
	return decodeKing(payload)
}

// Sighting is a code in a text: a valid King, or the reason that it is not one.
type Sighting struct {
	Line int // where the code starts, counted from 1
	King duel.King
	Err  error
	// Start is what there is of a King code that is cut off, if more text could finish it.
	Start string
}

// longestKingCode is generous: the name has at most 4 bytes to a character.
const longestKingCode = 8 * duel.MaxNameLength

// ScanKings reads every code in text, in order, as a King code.
func ScanKings(text string) iter.Seq[Sighting] {
	return func(yield func(Sighting) bool) {
		for code := range candidates(text) {
			isKing := kindOf(code.text) == kingKind
			if !isKing && !strings.Contains(code.text, closing) {
				continue
			}
			s := Sighting{Line: code.line}
			payload, err := open(code.text, kingKind)
			if err == nil {
				s.King, err = decodeKing(payload)
			}
			s.Err = err
			if errors.Is(err, errCutOff) && len(code.text) < longestKingCode {
				s.Start = code.text
			}
			if !yield(s) {
				return
			}
		}
	}
}

func decodeKing(payload []byte) (duel.King, error) {
	var king [1]duel.King
	if err := decodeKings(duel.Standard(), payload, king[:]); err != nil {
		return duel.King{}, err
	}
	return king[0], nil
}

func appendKing(payload []byte, k duel.King) []byte {
	head := kingHead{
		Traits:  uint8(k.Element)<<5 | uint8(k.Tactic)<<3 | k.Face,
		Actives: k.Actives, Passives: k.Passives, Weapon: k.Weapon,
		NameBytes: uint8(len(k.Name)),
	}
	for i := range head.Stats {
		head.Stats[i] = uint8(k.Stats[2*i]<<4 | k.Stats[2*i+1])
	}
	return append(appendFixed(payload, head), k.Name...)
}

// decodeKings fills kings from payload, which must hold nothing more.
func decodeKings(rules *duel.Rules, payload []byte, kings []duel.King) error {
	for i := range kings {
		var head kingHead
		n, err := binary.Decode(payload, binary.BigEndian, &head)
		end := n + int(head.NameBytes)
		if err != nil || end > len(payload) {
			return errLayout
		}
		kings[i] = head.king(string(payload[n:end]))
		if err := rules.Validate(kings[i]); err != nil {
			return fmt.Errorf("the code holds an illegal King, %q: %w", kings[i].Name, err)
		}
		payload = payload[end:]
	}
	if len(payload) > 0 {
		return errLayout
	}
	return nil
}

func (h kingHead) king(name string) duel.King {
	k := duel.King{
		Name:    name,
		Element: duel.Element(h.Traits >> 5),
		Face:    h.Traits & 0b111,
		Loadout: duel.Loadout{
			Actives: h.Actives, Passives: h.Passives, Weapon: h.Weapon,
			Tactic: duel.Tactic(h.Traits >> 3 & 0b11),
		},
	}
	for i, pair := range h.Stats {
		k.Stats[2*i], k.Stats[2*i+1] = int32(pair>>4), int32(pair&0xF)
	}
	return k
}
