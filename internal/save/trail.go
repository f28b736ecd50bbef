package save

import (
	"encoding/json"
	"hash/crc32"
)

const (
	trailFile    = "place.json"
	trailVersion = 1
)

// Trail is the screens that were open when the game was suspended, the last on
// top. It holds no progress, so one that cannot be read is simply not followed.
type Trail []Bookmark

// Bookmark is one open screen.
type Bookmark struct {
	Screen string `json:"screen"`
	// State is whatever the screen shows that the profile does not hold.
	State json.RawMessage `json:"state,omitempty"`
}

type trailEnvelope struct {
	Version int `json:"version"`
	// Sum lets each screen trust its own State.
	Sum   uint32          `json:"sum"`
	Trail json.RawMessage `json:"trail"`
}

// LeaveTrail stores t in place of any other.
func LeaveTrail(s Storage, t Trail) error {
	trail, err := json.Marshal(t)
	if err != nil {
		return err
	}
	return writeJSON(s, trailFile, trailEnvelope{trailVersion, crc32.ChecksumIEEE(trail), trail})
}

// TakeTrail returns the stored trail and wipes it, so that it cannot be followed
// after the game has moved on, nor into the same crash twice.
func TakeTrail(s Storage) Trail {
	var e trailEnvelope
	var t Trail
	data, err := s.Read(trailFile)
	if err != nil || json.Unmarshal(data, &e) != nil || e.Version != trailVersion ||
		e.Sum != crc32.ChecksumIEEE(e.Trail) || json.Unmarshal(e.Trail, &t) != nil {
		return nil
	}
	if len(t) == 0 || LeaveTrail(s, nil) != nil {
		return nil
	}
	return t
}
