package replay

import (
	"encoding/binary"
	"fmt"

	"throne/internal/plaintext"
	"throne/sim/dice"
	"throne/sim/reign"
)

// reignHead is the part of a reign's payload that comes before its deck's id.
type reignHead struct {
	RulesVersion uint8
	DeckDigest   uint32
	Seed         dice.Seed
	Hash         uint32 // the low half of the reign's
	IDLength     uint8
	Heir         bool // a legacy follows the id
}

// A move is a byte of response and commitment, and these flags for the bytes
// that may follow it.
const (
	responseBits = 4
	hasPicks     = 1 << 6
	wasFought    = 1 << 7
)

// ReignCode returns the replay code of a reign that has ended.
func ReignCode(r *reign.Reign) string {
	d, legacy := r.Deck(), r.Record().Legacy
	payload := appendFixed(nil, reignHead{reign.Version, d.Digest, r.Seed(), uint32(r.Hash()), uint8(len(d.ID)), legacy != nil})
	payload = append(payload, d.ID...)
	if legacy != nil {
		payload = appendLegacy(payload, d, legacy)
	}
	for _, move := range r.Moves() {
		a, first := move.Answer, len(payload)
		payload = append(payload, a.Response|a.Commit<<responseBits)
		if a.Picks != [reign.MaxQuestions]uint8{} {
			payload[first] |= hasPicks
			payload = append(payload, a.Picks[0]<<4|a.Picks[1])
		}
		if move.Result != nil && move.Result.Face == 0 {
			payload[first] |= wasFought
			payload = append(payload, byte(move.Result.Band))
			payload = append(binary.AppendUvarint(payload, uint64(len(move.Account))), move.Account...)
		}
	}
	return seal(reignKind, payload)
}

// appendLegacy writes each value that the deck reads, doubled and odd, or 0 for
// one that was not left.
func appendLegacy(payload []byte, d *reign.Deck, legacy reign.Legacy) []byte {
	for _, name := range d.Inherits() {
		var packed int64
		if value, left := legacy[name]; left {
			packed = 2*int64(value) + 1
		}
		payload = binary.AppendVarint(payload, packed)
	}
	return payload
}

// ReignFile returns a replay that carries its deck: the deck's own text, with the
// code in a comment on its first line.
func ReignFile(r *reign.Reign) []byte { return fileWith(ReignCode(r), r.Deck().Source) }

// ReadReign finds the one reign code in text and plays it again. Its deck is the
// one that released returns or, if that is nil, the rest of the text. With
// [ErrDesync], and no other error, it also returns the reign that it got.
func ReadReign(text []byte, released func(id string, digest uint32) *reign.Deck) (*reign.Reign, error) {
	source, err := plaintext.Decode(text)
	if err != nil {
		return nil, err
	}
	searched := text
	if comment := codeComment.FindString(source); comment != "" {
		searched, source = []byte(comment), source[len(comment):]
	}
	head, rest, err := findVersioned[reignHead](searched, reignKind, "Reign", reign.Version)
	if err != nil {
		return nil, err
	}
	if len(rest) < int(head.IDLength) {
		return nil, errLayout
	}
	id, rest := string(rest[:head.IDLength]), rest[head.IDLength:]
	deck := released(id, head.DeckDigest)
	if deck == nil {
		if deck, err = reign.Read(id, []byte(source)); err != nil || deck.Digest != head.DeckDigest {
			return nil, fmt.Errorf("the code is %w or uses a player's own deck: this version lacks deck %q/%08x, so it needs the replay's file",
				ErrNewer, id, head.DeckDigest)
		}
	}
	var legacy reign.Legacy
	if head.Heir {
		legacy, rest = decodeLegacy(rest, deck)
		if legacy == nil {
			return nil, errLayout
		}
	}
	r := reign.Begin(deck, head.Seed, legacy)
	for len(rest) > 0 && err == nil {
		rest, err = playMove(r, rest)
	}
	switch {
	case err != nil:
		return r, fmt.Errorf("%w: in %d, %w", ErrDesync, r.Year(), err)
	case r.Phase() != reign.Ended:
		return r, fmt.Errorf("%w: the reign does not end", ErrDesync)
	}
	return r, checkHash(r.Hash(), head.Hash)
}

func decodeLegacy(payload []byte, d *reign.Deck) (legacy reign.Legacy, rest []byte) {
	legacy = reign.Legacy{}
	for _, name := range d.Inherits() {
		packed, n := binary.Varint(payload)
		if n <= 0 {
			return nil, nil
		}
		payload = payload[n:]
		if packed != 0 {
			legacy[name] = int32(packed >> 1)
		}
	}
	return legacy, payload
}

func playMove(r *reign.Reign, payload []byte) (rest []byte, err error) {
	next := func() (b byte) {
		if len(payload) > 0 { // a move that is cut short ends as a mismatch
			b, payload = payload[0], payload[1:]
		}
		return b
	}
	first := next()
	a := reign.Answer{Response: first % (1 << responseBits), Commit: first % hasPicks >> responseBits}
	if first&hasPicks != 0 {
		picks := next()
		a.Picks = [reign.MaxQuestions]uint8{picks >> 4, picks % (1 << 4)}
	}
	if first&wasFought == 0 {
		err = r.Play(a)
	} else if err = r.Answer(a); err == nil {
		band := reign.Band(next())
		length, n := binary.Uvarint(payload)
		if n <= 0 || length > uint64(len(payload)-n) {
			return nil, errLayout
		}
		r.Recount(payload[n : n+int(length)])
		payload, err = payload[n+int(length):], r.Settle(band)
	}
	return payload, err
}

// IsReign reports whether the first replay code in text, sound or not, is a reign's.
func IsReign(text []byte) bool { return firstReplayKind(text) == reignKind }
