package replay

import (
	"cmp"
	"encoding/base32"
	"encoding/binary"
	"fmt"
	"hash/crc32"
	"strings"

	"throne/internal/plaintext"
)

// Every code of every version is
//
//	opening, version digit, kind letter, payload, checksum, closing
//
// so an old game can tell a newer code from a damaged one. The opening and the
// closing each have a letter that the alphabet lacks, and so never occur within.
const (
	opening        = "throne"
	version        = '1'
	headerLength   = len(opening) + 2
	checksumLength = 7
	closing        = "u9"
)

// kind says what a code holds. Each mode's replays take a letter.
type kind byte

const (
	duelKind  kind = 'd'
	kingKind  kind = 'k'
	reignKind kind = 'r'

	phalanxKind  kind = 'p'
	skirmishKind kind = 's'
	gauntletKind kind = 'g'
)

var kindNames = map[kind]string{
	duelKind: "replay code", kingKind: "King code", reignKind: "reign code",
	phalanxKind: "Phalanx code", skirmishKind: "Skirmish code", gauntletKind: "Gauntlet code",
}

var (
	// Crockford's base 32, in lower case because chat filters punish capitals.
	alphabet   = base32.NewEncoding("0123456789abcdefghjkmnpqrstvwxyz").WithPadding(base32.NoPadding)
	lookalikes = strings.NewReplacer("o", "0", "i", "1", "l", "1")
)

func seal(k kind, payload []byte) string {
	return sealText(opening + string([]byte{version, byte(k)}) + alphabet.EncodeToString(payload))
}

func sealText(text string) string { return text + checksum(text) + closing }

// checksum covers characters and not bytes, to guard the header and the last
// character's spare bits too.
func checksum(text string) string {
	return alphabet.EncodeToString(binary.BigEndian.AppendUint32(nil, crc32.ChecksumIEEE([]byte(text))))
}

// find returns the payload of the one good code of a kind in text. Failing
// that, it explains what is wrong with the likeliest candidate.
func find(data []byte, want kind) ([]byte, error) {
	if len(data) > MaxSize {
		return nil, fmt.Errorf("the text is over %d MiB, which is too much to search for a code", MaxSize>>20)
	}
	text, err := plaintext.Decode(data)
	if err != nil {
		return nil, err
	}
	var found []byte
	var ownFault, otherFault error
	for code := range candidates(text) {
		payload, err := open(code.text, want)
		switch {
		case err == nil && found != nil && string(found) != string(payload):
			return nil, fmt.Errorf("there is more than one %s; give one at a time", kindNames[want])
		case err == nil:
			found = payload
		case ownFault == nil && kindOf(code.text) == want:
			ownFault = err
		case otherFault == nil:
			otherFault = err
		}
	}
	switch {
	case found != nil:
		return found, nil
	case ownFault != nil:
		return nil, ownFault
	case otherFault != nil:
		return nil, otherFault
	default:
		return nil, fmt.Errorf("%w: a %s starts with %s%c%c", ErrNoCode, kindNames[want], opening, version, want)
	}
}

// firstReplayKind returns that of the first sound code in text that is not a King's
// or, failing that, of the first damaged one. It is 0 if there is neither.
func firstReplayKind(text []byte) kind {
	var damaged kind
	for code := range candidates(plaintext.Head(text, MaxSize)) {
		k := kindOf(code.text)
		if k == kingKind || kindNames[k] == "" {
			continue
		}
		if _, err := open(code.text, k); err == nil {
			return k
		}
		damaged = cmp.Or(damaged, k)
	}
	return damaged
}

func kindOf(code string) kind { return kind(code[headerLength-1]) }

func open(code string, want kind) ([]byte, error) {
	head := code[:headerLength]
	body, _, closed := strings.Cut(code[headerLength:], closing)
	body = lookalikes.Replace(body)
	split := max(0, len(body)-checksumLength)
	name, known := kindNames[kindOf(code)]
	switch {
	case !closed:
		return nil, fmt.Errorf("the code %.14q… is %w: a whole one ends in %s", code, errCutOff, closing)
	case body[split:] != checksum(head+body[:split]):
		return nil, fmt.Errorf("the code %.14q… is %w: a character is wrong, missing or extra", code, errMistyped)
	case head[len(opening)] != version || !known:
		return nil, fmt.Errorf("the code is %w; update the game to read it", ErrNewer)
	case kindOf(code) != want:
		return nil, fmt.Errorf("this is a %s, not a %s", name, kindNames[want])
	}
	payload, err := alphabet.DecodeString(body[:split])
	if err != nil || len(payload) == 0 {
		return nil, errLayout
	}
	return payload, nil
}
