package scenes

import (
	"errors"
	"time"

	"throne/game"
	"throne/internal/daily"
	"throne/internal/modes"
)

// dailyCheck is what has been found of a game that has a daily challenge's seed.
// For any other game it has no Title.
type dailyCheck struct {
	game.Notice
	day daily.Day
}

func checkDaily(played modes.Game) dailyCheck {
	result, err := daily.Verify(played.Played)
	switch {
	case errors.Is(err, daily.ErrNotDaily):
		return dailyCheck{}
	case err != nil:
		return dailyCheck{Notice: game.Notice{Title: "Not a true result", Text: "This looks like a daily challenge, but " + err.Error() + "."}}
	default:
		return dailyCheck{game.Notice{Title: "Verified", Text: result.String() + "."}, result.Day}
	}
}

// at returns what to tell a player whose clock reads now.
func (c dailyCheck) at(now time.Time) game.Notice {
	if err := c.day.CheckBegun(now); err != nil {
		return game.Notice{Title: "Not verified", Text: "This is a daily challenge, but " + err.Error() + "."}
	}
	return c.Notice
}
