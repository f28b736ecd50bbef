package replay

import (
	"encoding/binary"
	"fmt"
	"regexp"
)

func appendFixed(payload []byte, fields any) []byte {
	payload, err := binary.Append(payload, binary.BigEndian, fields)
	if err != nil {
		panic(err) // sized integers always encode
	}
	return payload
}

// findHead finds the one code of a kind in text, and splits its payload after a head of fixed size.
func findHead[H any](text []byte, k kind) (head H, rest []byte, err error) {
	payload, err := find(text, k)
	if err != nil {
		return head, nil, err
	}
	return cutHead[H](payload)
}

// findVersioned is [findHead] for a mode with one version of its rules. That is checked
// first, since another version's head may be of another size.
func findVersioned[H any](text []byte, k kind, mode string, rules uint8) (head H, rest []byte, err error) {
	payload, err := find(text, k)
	if err != nil {
		return head, nil, err
	}
	if payload[0] != rules {
		return head, nil, fmt.Errorf("the code is %w: this version lacks %s rules %d", ErrNewer, mode, payload[0])
	}
	return cutHead[H](payload)
}

func cutHead[H any](payload []byte) (head H, rest []byte, err error) {
	n, err := binary.Decode(payload, binary.BigEndian, &head)
	if err != nil {
		return head, nil, errLayout
	}
	return head, payload[n:], nil
}

// checkHash compares a game's hash with the low half that its code records.
func checkHash(hash uint64, recorded uint32) error {
	if uint32(hash) != recorded {
		return fmt.Errorf("%w: its hash should end in %08x, but is %016x", ErrDesync, recorded, hash)
	}
	return nil
}

var codeComment = regexp.MustCompile(`\A# ` + opening + `\w+\n`)

// fileWith returns a YAML file with a code in a comment on its first line, in place
// of any that it came with.
func fileWith(code, source string) []byte {
	return []byte("# " + code + "\n" + codeComment.ReplaceAllString(source, ""))
}
