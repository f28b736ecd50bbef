package home

import (
	"context"

	"throne/game/online"
	"throne/sim/phalanx"
	"throne/sim/replay"
)

// pastResult says in a word or three how a match ended for a player.
func pastResult(result *online.Result, seat phalanx.Seat) string {
	if result.CalledOff {
		return "Called off"
	}
	if !result.Outcome.Decisive() {
		return "Drawn"
	}
	text := "Lost"
	if result.Outcome.WonBy(seat) {
		text = "Won"
	}
	if result.TimedOut {
		text += " on time"
	}
	return text
}

// rewatcher returns what replays a past match, or nil if it was never played.
func (s *Screen) rewatcher(m online.Match, near phalanx.Seat) func() {
	if m.Result.CalledOff {
		return nil
	}
	look := func(c *online.Client, ctx context.Context) (online.Update, error) { return c.Look(ctx, m.ID) }
	return func() {
		l, err := replay.ReadPhalanx([]byte(m.Result.Replay))
		if s.refuse("Cannot replay", err) {
			return
		}
		s.exits.Rewatch(l, m.Names(), near)
		// Only the events tell which moves were missed. Without them the replay still plays.
		online.Go(s.session, look, func(u online.Update, _ error) { l.MarkAsIn(u.Events) })
	}
}
