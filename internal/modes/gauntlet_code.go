package modes

import (
	"fmt"

	"throne/internal/save"
	"throne/sim/gauntlet"
	"throne/sim/replay"
)

func readGauntlet(text []byte) (Game, error) {
	r, err := replay.ReadGauntlet(text)
	if r == nil {
		return Game{}, err
	}
	return Game{Hash: r.Hash().String(), Summary: r.Summary(), Played: r}, err
}

// GauntletReplay returns a run that has ended as the library keeps it, among the duels.
func GauntletReplay(r *gauntlet.Run, occasion string) save.Replay {
	result := fmt.Sprintf("Fell in bout %d, at height %d", r.Bout+1, r.Height)
	if r.Phase == gauntlet.Won {
		result = fmt.Sprintf("Won at height %d", r.Height)
	}
	return save.Replay{Text: replay.GauntletCode(r), Mode: Duel.ID, Title: r.Build.Name + " in the Gauntlet", Occasion: occasion, Result: result}
}
