package ui

import (
	"errors"

	"throne/game"
	"throne/game/save"
	"throne/game/sound"
	"throne/scenes/internal/paint"
	"throne/sim/career"
)

// Env is what all the screens of a running game share.
type Env struct {
	*game.Game
	Career game.Career
	Canvas *paint.Canvas
	// OpenSettings is the one exit that every screen has.
	OpenSettings func()

	sending bool
}

// Calm reports whether the player has asked for reduced motion.
func (e *Env) Calm() bool { return e.Session.Settings().ReducedMotion }

// Send gives the career a command, and calls then, if it is set, once that has
// been saved. A refusal is explained to the player. While one command is under
// way others are ignored, so that a double click cannot spend twice.
func (e *Env) Send(c career.Command, then func()) {
	if e.sending {
		return
	}
	e.sending = true
	e.Career.Send(c, func(err error) {
		switch e.sending = false; {
		case err == nil && then != nil:
			then()
		case err != nil && !errors.Is(err, save.ErrStale): // the session explains that one
			e.Refuse("Not now", Sentence(err.Error()))
		}
	})
}

// Refuse tells the player why something cannot be done.
func (e *Env) Refuse(title, why string) {
	e.Sound.Play(sound.Refuse)
	e.Session.Notify(game.Notice{Title: title, Text: why})
}

// Ask calls do if the player agrees.
func (e *Env) Ask(title, text, yes string, do func()) {
	e.Session.Notify(game.Notice{Title: title, Text: text, Yes: yes, Do: do})
}

// MuteIcon returns the icon of a button that calls ToggleMute.
func (e *Env) MuteIcon() string {
	if e.Session.Settings().Muted {
		return "sound-off"
	}
	return "sound-on"
}
