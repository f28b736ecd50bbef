package daily

import (
	"fmt"

	"throne/sim/gauntlet"
	"throne/sim/replay"
)

// Gauntlet is the daily run. It is a part of Duel, so it is not among the [Modes].
const Gauntlet Mode = 0x80

// JudgeRun returns the result of a run, and whether it is a daily one that has ended.
func JudgeRun(r *gauntlet.Run) (Result, bool) {
	day, daily := r.Setup().Day()
	if !daily || !r.Phase.Over() {
		return Result{}, false
	}
	result := Result{Challenge: Challenge{Day(day), Gauntlet}, Won: r.Phase == gauntlet.Won, Code: replay.GauntletCode(r)}
	result.Words = fmt.Sprintf("fell in bout %d of %d", r.Bout+1, gauntlet.Bouts)
	if result.Won {
		result.Words = fmt.Sprintf("won in %d fights", len(r.History))
	}
	return result, true
}

// verifyRun has no moves to audit: the foes follow from the seed, and reading the code has fought them.
func verifyRun(r *gauntlet.Run) (Result, error) {
	result, ok := JudgeRun(r)
	if !ok {
		return Result{}, ErrNotDaily
	}
	return result, nil
}
