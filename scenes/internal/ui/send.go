package ui

import (
	"errors"
	"reflect"
	"slices"

	"throne/game"
	"throne/game/online"
	"throne/internal/save"
	"throne/internal/sound"
	"throne/sim/career"
)

// sent is a command that is under way.
type sent struct {
	to      game.Career
	command career.Command
}

// Send gives the career on show a command, and calls then, if it is set, once that has
// been saved. A refusal is explained to the player.
func (e *Env) Send(c career.Command, then func()) { e.SendTo(e.Career, c, then) }

// SendTo is Send to any career. A command that cannot safely follow one that is under
// way is turned down, so that a double click cannot spend twice. If a server answers
// after the player has left the screen, then is not called.
func (e *Env) SendTo(to game.Career, c career.Command, then func()) {
	remote := e.Online != nil && to == e.Online
	for _, earlier := range e.sending {
		if earlier.to != to || canFollow(earlier.command, c) {
			continue
		}
		if remote && (e.Online.Slow() || !reflect.DeepEqual(earlier.command, c)) {
			e.StillWaiting()
		}
		return
	}
	if remote {
		e.expect(c)
	}
	this := &sent{to, c}
	e.sending = append(e.sending, this)
	shown, stayed := e.Career, e.Stayed()
	to.Send(c, func(err error) {
		e.sending = slices.DeleteFunc(e.sending, func(s *sent) bool { return s == this })
		switch {
		case errors.Is(err, save.ErrStale): // the session explains that one
		case err != nil:
			e.Refuse("Not now", Sentence(err.Error()))
		case remote && !stayed():
			e.PointToHall()
		case then != nil && e.Career == shown:
			then()
		}
	})
}

// canFollow reports whether next means the same whatever comes of earlier. A tactic
// costs nothing, and of the other commands only a loadout holds one.
func canFollow(earlier, next career.Command) bool {
	switch next.(type) {
	case career.SetTactic:
		return true
	case career.SetLoadout:
		return false
	default:
		_, tactic := earlier.(career.SetTactic)
		return tactic
	}
}

// Stayed returns a function that reports whether the scene now on top still is.
func (e *Env) Stayed() func() bool {
	open := e.Stack.Open()
	return func() bool { return slices.Equal(open, e.Stack.Open()) }
}

// Awaits reports whether a server is being slow to answer this command.
func (e *Env) Awaits(c career.Command) bool {
	return e.Away() && e.Online.Slow() && slices.ContainsFunc(e.sending, func(s *sent) bool {
		return s.to == e.Career && reflect.DeepEqual(s.command, c)
	})
}

// StillWaiting tells the player why a tap has done nothing.
func (e *Env) StillWaiting() {
	e.Sound.Play(sound.Refuse)
	e.Toast("Still waiting for the server")
}

// Away reports whether the career on show is a server's.
func (e *Env) Away() bool { return e.Online != nil && e.Career == e.Online }

// warning returns a word or two on what is holding the player up, or keeping progress
// from being saved, if anything is.
func (e *Env) warning() string {
	if e.Away() {
		if status, _ := e.Online.Status(); status != online.Connected {
			return status.String()
		}
	}
	if e.Online != nil && e.Online.Slow() {
		return "Waiting for the server"
	}
	if !e.Away() && e.Session.Unsaved() {
		return "Not saving"
	}
	return ""
}
