package replay

import (
	"fmt"

	"throne/sim/dice"
	"throne/sim/gauntlet"
)

// gauntletHead is the part of a run's payload that comes before its rival and its actions.
type gauntletHead struct {
	RulesVersion uint8
	Height       uint8
	Seed         dice.Seed
	Hash         uint32 // the low half of the run's
	RivalBytes   uint8
}

// GauntletCode returns the replay code of a run that has ended. Of a race it holds only
// those of the rival's Kings that were fought.
func GauntletCode(r *gauntlet.Run) string {
	rival := r.RivalFought().Bytes()
	payload := appendFixed(nil, gauntletHead{gauntlet.Version, uint8(r.Height), r.Seed(), uint32(r.Hash()), uint8(len(rival))})
	payload = append(payload, rival...)
	return seal(gauntletKind, append(payload, r.Record().Tape...))
}

// ReadGauntlet finds the one Gauntlet code in text and plays its run again. With
// [ErrDesync], and no other error, it also returns the run as far as it got.
func ReadGauntlet(text []byte) (*gauntlet.Run, error) {
	head, rest, err := findVersioned[gauntletHead](text, gauntletKind, "Gauntlet", gauntlet.Version)
	if err != nil {
		return nil, err
	}
	if len(rest) < int(head.RivalBytes) {
		return nil, errLayout
	}
	rival, err := gauntlet.ReadRival(rest[:head.RivalBytes])
	if err != nil {
		return nil, fmt.Errorf("the code is illegal: %w", err)
	}
	setup := gauntlet.Setup{Seed: head.Seed, Height: int(head.Height), Rival: rival}
	r, err := gauntlet.Resume(gauntlet.Record{Version: head.RulesVersion, Setup: setup, Tape: rest[head.RivalBytes:]})
	switch {
	case r == nil:
		return nil, fmt.Errorf("the code is illegal: %w", err)
	case err != nil:
		return r, fmt.Errorf("%w: %w", ErrDesync, err)
	case !r.Phase.Over():
		return r, fmt.Errorf("%w: the run does not end", ErrDesync)
	}
	return r, checkHash(uint64(r.Hash()), head.Hash)
}

// IsGauntlet reports whether the first replay code in text, sound or not, is a run's.
func IsGauntlet(text []byte) bool { return firstReplayKind(text) == gauntletKind }
