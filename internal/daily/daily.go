// Package daily sets one challenge a day in each mode, the same for everybody.
//
// The date and the mode are in the seed, so an ordinary replay code shows which
// challenge it answers.
package daily

import (
	"errors"
	"fmt"
	"time"

	"throne/decks"
	"throne/sim/contest"
	"throne/sim/dice"
	"throne/sim/duel"
	"throne/sim/gauntlet"
	"throne/sim/phalanx"
	"throne/sim/reign"
	"throne/sim/replay"
	"throne/sim/skirmish"
)

// Day counts days from 1 January 1970, in UTC.
type Day int32

const daySeconds = 24 * 60 * 60

// DayOf returns the day of a moment.
func DayOf(t time.Time) Day { return Day(t.Unix() / daySeconds) }

// Start returns the day's first moment.
func (d Day) Start() time.Time { return time.Unix(int64(d)*daySeconds, 0).UTC() }

func (d Day) String() string { return d.Start().Format(time.DateOnly) }

// CheckBegun fails for a day that is still to come, allowing for clocks an hour apart.
func (d Day) CheckBegun(now time.Time) error {
	if d > DayOf(now.Add(time.Hour)) {
		return fmt.Errorf("it is dated %v, and by this device's clock today is only %v", d, DayOf(now))
	}
	return nil
}

// Mode is one of the game's four.
type Mode uint8

// The modes.
const (
	Duel Mode = iota
	Reign
	Phalanx
	Skirmish
	Modes
)

func (m Mode) String() string {
	if m == Gauntlet {
		return "Gauntlet"
	}
	return [...]string{"Duel", "Reign", "Phalanx", "Skirmish"}[m]
}

// Challenge is one mode on one day.
type Challenge struct {
	Day  Day
	Mode Mode
}

// mark is the top of every challenge's seed.
const mark = 0xDA11_7E57 << 32

// Seed returns the challenge's dice.
func (c Challenge) Seed() dice.Seed { return mark | dice.Seed(c.Mode)<<24 | dice.Seed(c.Day) }

func challengeOf(seed dice.Seed, mode Mode) (Challenge, bool) {
	c := Challenge{Day(seed % (1 << 24)), mode}
	return c, c.Seed() == seed
}

// Deck returns the deck of Reign's challenge.
func Deck() *reign.Deck { return decks.BuiltIn("william-i") }

// Terms returns the contest of a challenge in any mode but Reign.
func (c Challenge) Terms() contest.Terms {
	switch c.Mode {
	case Phalanx:
		return contest.Terms{Kind: contest.Phalanx, Seed: c.Seed(), Edge: 1}
	case Skirmish:
		return contest.Terms{Kind: contest.Skirmish, Seed: c.Seed()}
	}
	// A trial has few choices, so it is given the least edge at which one of them wins.
	t := contest.Terms{Kind: contest.Champion, Seed: c.Seed(), Edge: 0}
	for t.Edge < contest.MostEdge && !winnable(t) {
		t.Edge++
	}
	return t
}

func trials(yield func([]byte) bool) {
	for champion := range contest.Champions {
		for tactic := range duel.TacticCount {
			if !yield(contest.Send(champion, tactic)) {
				return
			}
		}
	}
}

func winnable(t contest.Terms) bool {
	for tape := range trials {
		if bout, _ := t.Bout(tape); bout.Won {
			return true
		}
	}
	return false
}

// Result is a finished challenge.
type Result struct {
	Challenge
	Won   bool
	Words string
	Code  string
}

func (r Result) String() string { return fmt.Sprintf("Daily %v, %v: %s", r.Mode, r.Day, r.Words) }

// Share returns the result as a line for a chat.
func (r Result) Share() string { return fmt.Sprintf("Throne · %v · %s", r, r.Code) }

// Judge returns the result of a contest's tape, and whether it has one yet.
func (c Challenge) Judge(tape []byte) (r Result, over bool) {
	t := c.Terms()
	o, err := t.Judge(decks.Skirmish(), tape)
	if err != nil || !o.Over {
		return r, false
	}
	r = (Result{Challenge: c, Won: o.Won})
	switch {
	case o.Won:
		r.Words = fmt.Sprintf("won with %d%% left", o.Left)
	case o.Drawn:
		r.Words = "drawn"
	default:
		r.Words = fmt.Sprintf("lost to a foe with %d%% left", o.Left)
	}
	switch c.Mode { // the tape has just been played, so it plays again
	case Phalanx:
		l, _ := t.Ledger(tape)
		r.Code = replay.PhalanxCode(l)
	case Skirmish:
		m, _ := t.Match(decks.Skirmish(), tape)
		r.Code = replay.SkirmishText(m, decks.ReleasedSkirmish)
	default:
		bout, _ := t.Bout(tape)
		r.Code = replay.DuelCode(bout.Fight())
	}
	return r, true
}

// JudgeReign is Judge for Reign's challenge.
func (c Challenge) JudgeReign(r *reign.Reign) (Result, bool) {
	if r.Phase() != reign.Ended {
		return Result{}, false
	}
	return Result{c, r.Ending().Good, fmt.Sprintf("%s, scoring %d", r.Verdict().Title, r.Score()), replay.ReignCode(r)}, true
}

// ErrNotDaily means that a game has no challenge's seed.
var ErrNotDaily = errors.New("it is not a daily challenge")

var errTerms = errors.New("it has a daily challenge's seed, but not its terms")

// Verify returns the result of a game that has been read from a code, once it has
// checked the terms and every move of the opponent. That can take some seconds.
func Verify(game any) (Result, error) {
	var c Challenge
	var daily bool
	var code string
	tapes := trials
	only := func(tape []byte) { tapes = func(yield func([]byte) bool) { yield(tape) } }
	switch it := game.(type) {
	case *reign.Reign:
		return verifyReign(it)
	case *gauntlet.Run:
		return verifyRun(it)
	case *duel.Fight:
		c, daily = challengeOf(it.Seed, Duel)
		code = replay.DuelCode(it)
	case *phalanx.Ledger:
		c, daily = challengeOf(it.Setup().Seed, Phalanx)
		code = replay.PhalanxCode(it)
		only(it.Tape())
	case *skirmish.Match:
		c, daily = challengeOf(it.Setup().Seed, Skirmish)
		code = replay.SkirmishText(it, decks.ReleasedSkirmish)
		only(contest.TapeOf(it))
	}
	if !daily {
		return Result{}, ErrNotDaily
	}
	for tape := range tapes {
		if r, over := c.Judge(tape); over && r.Code == code {
			return r, c.Terms().Audit(decks.Skirmish(), tape)
		}
	}
	return Result{}, errTerms
}

func verifyReign(r *reign.Reign) (Result, error) {
	c, daily := challengeOf(r.Seed(), Reign)
	if !daily {
		return Result{}, ErrNotDaily
	}
	result, over := c.JudgeReign(r)
	if !over || r.Deck() != Deck() || r.Record().Legacy != nil {
		return Result{}, errTerms
	}
	return result, contest.Verify(r, decks.Skirmish(), true)
}
