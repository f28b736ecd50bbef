package save

import (
	"fmt"

	"throne/sim/gauntlet"
)

// Gauntlet is the player's latest run, and what all his runs have shown him. The daily
// run is in [Daily]. A run is not played again on loading: one that will not resume is
// no reason to give up the rest of a profile, and is explained when it is opened.
type Gauntlet struct {
	// Run stays after it has ended, for its review, until the next one begins.
	Run   *gauntlet.Record `json:"run,omitempty"`
	Codex gauntlet.Codex   `json:"codex,omitzero"`
}

// Novice reports whether the player has yet to choose his first King.
func (g Gauntlet) Novice() bool { return len(g.Codex.Relics) == 0 }

func (g Gauntlet) validate() error {
	if g.Codex.Height < 0 || g.Codex.Height > gauntlet.Heights {
		return fmt.Errorf("the Gauntlet's codex has height %d, and the heights end at %d", g.Codex.Height, gauntlet.Heights)
	}
	for _, marks := range []map[string]gauntlet.Mark{g.Codex.Relics, g.Codex.Oaths, g.Codex.Bosses} {
		for id, mark := range marks {
			if mark > gauntlet.WonWith {
				return fmt.Errorf("the Gauntlet's codex has the unknown mark %d for %q", mark, id)
			}
		}
	}
	return nil
}
