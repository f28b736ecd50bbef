package game

import (
	"errors"
	"fmt"
	"io/fs"

	"throne/game/save"
	"throne/sim/career"
	"throne/sim/dice"
)

// Career is a player's progress as scenes see it, wherever it is kept.
type Career interface {
	// State returns the latest state that has been settled.
	State() career.State
	// Send applies a command without blocking. Once it has been saved or refused,
	// done is called from a later Update.
	Send(c career.Command, done func(error))
}

// Notice is something that the player must be told.
type Notice struct {
	Title, Text string
}

// Session is the local player's profile while the game runs. It is a [Career].
// Changes are worked out and saved one at a time, off the frame loop; all of its
// methods belong to the game's goroutine.
type Session struct {
	store   *save.Store
	profile save.Profile
	notices []Notice
	unsaved bool

	queue    []change // the first is under way
	finished chan outcome
}

type change struct {
	apply func(*save.Profile) error
	done  func(error)
}

type outcome struct {
	profile save.Profile
	refused error
	saveErr error
}

// OpenSession loads the profile, or starts one from seed. It cannot fail: when
// saving is impossible, play goes on and the player is told.
func OpenSession(storage save.Storage, seed dice.Seed) *Session {
	s := &Session{store: save.NewStore(storage), finished: make(chan outcome, 1)}
	s.profile.Career = career.New(seed)
	loaded, err := s.store.Load()
	if loaded.Profile != nil {
		s.profile = *loaded.Profile
	}
	switch {
	case loaded.Damage == nil:
	case loaded.Profile != nil:
		s.tell("Save restored", "Your save was damaged (%v), so its backup was loaded. The damaged file is kept as %s.", loaded.Damage, loaded.KeptAs)
	default:
		s.tell("Save damaged", "Your save was damaged (%v) and no backup could be used, so you start anew. The damaged file is kept as %s.", loaded.Damage, loaded.KeptAs)
	}
	s.noteSave(err)
	return s
}

// State implements [Career].
func (s *Session) State() career.State { return s.profile.Career }

// Send implements [Career].
func (s *Session) Send(c career.Command, done func(error)) {
	s.enqueue(change{done: done, apply: func(p *save.Profile) (err error) {
		p.Career, err = p.Career.Apply(c)
		return err
	}})
}

// Settings returns the player's preferences.
func (s *Session) Settings() save.Settings { return s.profile.Settings }

// SetSettings saves new preferences.
func (s *Session) SetSettings(settings save.Settings) {
	s.enqueue(change{done: func(error) {}, apply: func(p *save.Profile) error {
		p.Settings = settings
		return nil
	}})
}

// Unsaved reports whether progress is being lost because saving fails.
func (s *Session) Unsaved() bool { return s.unsaved }

// Busy reports whether a change is still under way.
func (s *Session) Busy() bool { return len(s.queue) > 0 }

// NextNotice removes and returns the oldest notice, if there is one.
func (s *Session) NextNotice() (Notice, bool) {
	if len(s.notices) == 0 {
		return Notice{}, false
	}
	n := s.notices[0]
	s.notices = s.notices[1:]
	return n, true
}

// Update settles the change that is under way, if it has finished.
func (s *Session) Update() {
	select {
	case o := <-s.finished:
		s.settle(o)
	default:
	}
}

// Flush waits until every change has been saved.
func (s *Session) Flush() {
	for s.Busy() {
		s.settle(<-s.finished)
	}
}

func (s *Session) enqueue(c change) {
	if s.queue = append(s.queue, c); len(s.queue) == 1 {
		go s.work(c, s.profile)
	}
}

func (s *Session) work(c change, before save.Profile) {
	o := outcome{profile: before}
	if o.refused = c.apply(&o.profile); o.refused == nil {
		o.saveErr = s.store.Save(o.profile)
	}
	if errors.Is(o.saveErr, save.ErrStale) {
		// The other copy's progress wins, and this change never happened.
		o = outcome{profile: before, refused: save.ErrStale}
		var loaded save.Loaded
		if loaded, o.saveErr = s.store.Load(); loaded.Profile != nil {
			o.profile = *loaded.Profile
		}
	}
	s.finished <- o
}

func (s *Session) settle(o outcome) {
	s.profile = o.profile
	stale := errors.Is(o.refused, save.ErrStale)
	if stale {
		s.tell("Caught up", "Another copy of Throne has saved newer progress. It is loaded here now, and your last action was not applied.")
	}
	if o.refused == nil || stale {
		s.noteSave(o.saveErr)
	}
	done := s.queue[0].done
	if s.queue = s.queue[1:]; len(s.queue) > 0 {
		go s.work(s.queue[0], s.profile)
	}
	done(o.refused)
}

// noteSave tells the player when saving starts to fail, and not on every try.
func (s *Session) noteSave(err error) {
	wasUnsaved := s.unsaved
	s.unsaved = err != nil
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		err = pathErr.Err // the path is long, and the cause is what helps
	}
	switch {
	case err == nil || wasUnsaved:
	case errors.Is(err, save.ErrNewer):
		s.tell("Newer save", "Your profile was saved by a newer version of Throne, and is left untouched. Update the game to carry on with it. Until then, nothing you play here is saved.")
	default:
		s.tell("Cannot save", "Your progress cannot be saved: %v. Your last good save is safe. You can play on, and the game will try again after each action.", err)
	}
}

func (s *Session) tell(title, format string, args ...any) {
	s.notices = append(s.notices, Notice{title, fmt.Sprintf(format, args...)})
}
