package keeper

import (
	"throne/scenes/internal/ui"
	"throne/sim/gauntlet"
)

// Bookmark is how a keeper is opened again.
type Bookmark struct {
	Slot Slot `json:"slot"`
	// Exhibit is a sample's run, which no profile holds.
	Exhibit *gauntlet.Record `json:"exhibit,omitempty"`
}

// Bookmark returns the way back to the run.
func (k *Keeper) Bookmark() Bookmark {
	mark := Bookmark{Slot: k.slot}
	if k.exhibition {
		mark.Exhibit = new(k.run.Record())
	}
	return mark
}

// Reopen follows a bookmark.
func Reopen(env *ui.Env, mark Bookmark) (*Keeper, error) {
	if mark.Exhibit == nil {
		return Open(env, mark.Slot)
	}
	run, err := gauntlet.Resume(*mark.Exhibit)
	if err != nil {
		return nil, err
	}
	return Exhibit(env, run), nil
}
