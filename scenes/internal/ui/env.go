package ui

import (
	"errors"
	"strings"

	"throne/game"
	"throne/game/online"
	"throne/internal/save"
	"throne/internal/sound"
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
	Modes        []Mode

	sending game.Career // the one that has a command under way
	toast   toast
}

// Calm reports whether the player has asked for reduced motion, here or of the system.
func (e *Env) Calm() bool { return e.Session.Settings().ReducedMotion || e.Host.ReducedMotion() }

// Send gives the career a command, and calls then, if it is set, once that has
// been saved. A refusal is explained to the player. While one command is under
// way others are ignored, so that a double click cannot spend twice.
func (e *Env) Send(c career.Command, then func()) {
	to := e.Career
	if e.sending == to {
		return
	}
	e.sending = to
	e.Career.Send(c, func(err error) {
		if e.sending == to {
			e.sending = nil
		}
		switch {
		case err == nil && then != nil && e.Career == to: // a server may answer after its hall has been left
			then()
		case err != nil && !errors.Is(err, save.ErrStale): // the session explains that one
			e.Refuse("Not now", Sentence(err.Error()))
		}
	})
}

// Away reports whether the career on show is a server's.
func (e *Env) Away() bool { return e.Online != nil && e.Career == e.Online }

// warning returns a word or two on what is keeping progress from being saved, if anything is.
func (e *Env) warning() string {
	if e.Away() {
		if status, _ := e.Online.Status(); status != online.Connected {
			return status.String()
		}
	} else if e.Session.Unsaved() {
		return "Not saving"
	}
	return ""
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

// Copy puts text on the clipboard, and says that what it is has been copied. A
// replay's code goes as a link, if there is an address for links.
func (e *Env) Copy(what, text string) {
	if link, ok := e.Link(text); ok {
		what, text = "Link", link
	}
	e.Errands.Run(func() func() {
		if err := e.Host.Copy(text); err != nil {
			return func() { e.Refuse("Cannot copy", "The clipboard cannot be written: "+err.Error()+".") }
		}
		return func() { e.Toast(what + " copied") }
	})
}

// Paste calls then with the text on the clipboard, or says why there is none.
func (e *Env) Paste(then func(text string)) {
	e.Errands.Run(func() func() {
		switch text, err := e.Host.Paste(); {
		case err != nil:
			return func() { e.Refuse("Cannot paste", "The clipboard cannot be read: "+err.Error()+".") }
		case strings.TrimSpace(text) == "":
			return func() { e.Refuse("Nothing to paste", "The clipboard holds no text. Copy a code, and try again.") }
		default:
			return func() { then(text) }
		}
	})
}

// OpenClipboard opens whatever has been copied, as if it were a dropped file.
func (e *Env) OpenClipboard() { e.Paste(func(text string) { e.Receive("", []byte(text)) }) }

// MuteIcon returns the icon of a button that calls ToggleMute.
func (e *Env) MuteIcon() string {
	if e.Session.Settings().Muted {
		return "sound-off"
	}
	return "sound-on"
}
