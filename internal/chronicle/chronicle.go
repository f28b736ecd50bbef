// Package chronicle reads a player's records and deeds off his profile. Deeds earn
// looks and nothing else, so no rule of any mode can ask about them.
package chronicle

import (
	"slices"
	"strconv"
	"strings"

	"throne/internal/save"
	"throne/sim/contest"
	"throne/sim/phalanx/bot"
	"throne/sim/reign"
)

// The counts that a profile stores. A few more are named for what they count.
const (
	reigns     = "reigns"
	bestScore  = "best reign"
	encounters = "encounters won"
	dailyWins  = "daily wins"
	streak     = "longest streak"
	trials     = "trials fought"
	fordWins   = "skirmish contests won"

	endingOf    = "ending "
	goodReign   = "good reign "
	contestOf   = "contest "
	battlesOver = "battles won over "
)

// Reigned returns the chronicle after a reign has ended.
func Reigned(c save.Chronicle, r *reign.Reign) save.Chronicle {
	c = c.Add(reigns).Reach(bestScore, int32(r.Score())).Reach(endingOf+r.Deck().ID+" "+r.Ending().ID, 1)
	if r.Ending().Good {
		c = c.Reach(goodReign+r.Deck().ID, 1)
	}
	for _, move := range r.Moves() {
		if result := move.Result; result != nil && result.Face == 0 && result.Band >= reign.Success {
			c = c.Reach(contestOf+move.Response().Fight, 1)
		}
	}
	return c
}

// Marched returns the chronicle with the progress of a campaign, which may be nil.
func Marched(c save.Chronicle, road *save.Campaign) save.Chronicle {
	if road == nil {
		return c
	}
	var won int32
	for _, result := range road.State.Results {
		if result.Won {
			won++
		}
	}
	return c.Reach(encounters, won)
}

// Challenged returns the chronicle after a daily challenge has ended.
func Challenged(c save.Chronicle, won bool, days int32) save.Chronicle {
	c = c.Reach(streak, days)
	if won {
		return c.Add(dailyWins)
	}
	return c
}

// Contested returns the chronicle after a contest has ended, a reign's or a daily one.
// Such a fight is in no tally of its mode's own.
func Contested(c save.Chronicle, t contest.Terms, won bool) save.Chronicle {
	switch {
	case t.Kind == contest.Champion:
		return c.Add(trials)
	case !won:
		return c
	case t.Kind == contest.Phalanx:
		return c.Add(battlesOver + strconv.Itoa(int(t.Bot())))
	default:
		return c.Add(fordWins)
	}
}

// Measure is a number that play only ever raises.
type Measure func(*save.Profile) int

func count(name string) Measure {
	return func(p *save.Profile) int { return int(p.Chronicle.Counts[name]) }
}

// kinds counts the different things that have been noted under a prefix.
func kinds(prefix string) Measure {
	return func(p *save.Profile) (n int) {
		for name := range p.Chronicle.Counts {
			if strings.HasPrefix(name, prefix) {
				n++
			}
		}
		return n
	}
}

// The measures of what has been counted above.
var (
	Reigns       = count(reigns)
	BestScore    = count(bestScore)
	Endings      = kinds(endingOf)
	GoodRulers   = kinds(goodReign)
	ContestKinds = kinds(contestOf)
	Trials       = count(trials)
	Encounters   = count(encounters)
)

// SkirmishWins measures the duels and contests of Skirmish won against bots.
func SkirmishWins(p *save.Profile) int { return int(p.Skirmish.Tally.Won) + count(fordWins)(p) }

// WinsOver measures the matches and contests of Phalanx won against a bot, or any stronger one.
func WinsOver(least bot.Level) Measure {
	return func(p *save.Profile) (n int) {
		for level := least; level < bot.LevelCount; level++ {
			n += int(p.Phalanx.Tallies[level].Won + p.Chronicle.Counts[battlesOver+strconv.Itoa(int(level))])
		}
		return n
	}
}

// Record is a figure worth keeping.
type Record struct {
	Label string
	Of    Measure
}

// Deed is something worth doing once.
type Deed struct {
	Title, Task string
	Of          Measure
	Goal        int
}

// Done reports whether a player has done the deed.
func (d Deed) Done(p *save.Profile) bool { return d.Of(p) >= d.Goal }

// Chapter is the records and deeds of one part of the game.
type Chapter struct {
	Title, Icon string
	Records     []Record
	Deeds       []Deed
}

// Daily is the chapter of the daily challenges.
var Daily = Chapter{"Daily", "calendar", []Record{{"Won", count(dailyWins)}, {"Best streak", count(streak)}}, []Deed{
	{"Early riser", "Win a daily challenge", count(dailyWins), 1},
	{"Constant", "Take one on 7 days in a row", count(streak), 7},
	{"Unfailing", "Win 30 daily challenges", count(dailyWins), 30},
}}

// Look is a colour that so many deeds earn.
type Look struct {
	// ID is what a profile stores.
	ID, Name string
	RGB      uint32
	Deeds    int
}

// The looks of the Phalanx table's cloth, and of the backs of its cards.
var (
	Felts = []Look{
		{"Green", "Green", 0x23564E, 0},
		{"Midnight", "Midnight", 0x24406E, 1},
		{"Claret", "Claret", 0x66222E, 4},
		{"Heather", "Heather", 0x4C3270, 9},
		{"Cloth of gold", "Cloth of gold", 0x7A5C1E, 17},
	}
	Backs = []Look{
		{"Crimson", "Crimson", 0x7A1C16, 0},
		{"Azure", "Azure", 0x1B4580, 2},
		{"Forest", "Forest", 0x1D5A34, 6},
		{"Sable", "Sable", 0x26222C, 13},
	}
)

// Worn returns the look that has an id if the deeds done have earned it, and otherwise the first.
func Worn(looks []Look, id string, done int) Look {
	return looks[max(0, slices.IndexFunc(looks, func(l Look) bool { return l.ID == id && l.Deeds <= done }))]
}
