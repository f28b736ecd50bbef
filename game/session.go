package game

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"

	"throne/internal/save"
	"throne/sim/career"
	"throne/sim/dice"
)

// Career is a player's progress as scenes see it, wherever it is kept.
type Career interface {
	// State returns the latest state that has been settled. It is a new one after
	// each change, and never changes itself.
	State() *career.State
	// Now is the time on the clock that the career runs by.
	Now() career.Instant
	// Send applies a command without blocking. Once it has been saved or refused,
	// done is called from a later Update.
	Send(c career.Command, done func(error))
}

// Notice is something that the player must be told, or asked.
type Notice struct {
	Title, Text string
	// Yes, if set, labels a choice, and Do is called if it is made. No labels the
	// other, if that is not to be "Cancel".
	Yes, No string
	Do      func()
}

// Session is the local player's profile while the game runs. It is a [Career].
// Changes are worked out and saved one at a time, off the frame loop; all of its
// methods belong to the game's goroutine.
type Session struct {
	// Replaced is called when an import has swapped the whole career.
	Replaced func()

	game     *Game
	host     Host
	store    *save.Store
	saved    *save.Profile // whose settings may be behind
	settings save.Settings
	notices  []Notice
	unsaved  bool
	// screensBehind is set once another copy's games have been loaded unannounced. An
	// open screen may still hold the old ones, so its next amendment is refused.
	screensBehind bool

	queue    []change // the first is under way
	finished chan outcome
}

type change struct {
	// apply edits a copy of the profile, but nothing that the copy points to.
	apply func(*save.Profile) error
	done  func(error)
	// routine marks a change that is as good on another copy's progress as on ours.
	routine bool
	// amendment marks one that may write back a game that a screen holds.
	amendment bool
}

type outcome struct {
	profile save.Profile
	refused error
	saveErr error
	// otherGames is set if a routine change has brought in another copy's games.
	otherGames bool
}

// openSession loads the profile, or starts one from seed. It cannot fail: when
// saving is impossible, play goes on and the player is told.
func openSession(host Host, seed dice.Seed) *Session {
	s := &Session{Replaced: func() {}, host: host, store: save.NewStore(host.Storage()), finished: make(chan outcome, 1)}
	loaded, err := s.store.Load()
	switch {
	case loaded.Damage == nil:
	case loaded.Profile != nil:
		s.tell("Save restored", "Your save was damaged (%v), so its backup was loaded. The damaged file is kept as %s.", loaded.Damage, loaded.KeptAs)
	default:
		s.tell("Save damaged", "Your save was damaged (%v) and no backup could be used, so you start anew. The damaged file is kept as %s.", loaded.Damage, loaded.KeptAs)
	}
	if loaded.Profile == nil {
		loaded.Profile = &save.Profile{Career: career.New(seed), Settings: save.DefaultSettings()}
	}
	s.saved, s.settings = loaded.Profile, loaded.Profile.Settings
	s.noteSave(err)
	return s
}

// State implements [Career].
func (s *Session) State() *career.State { return &s.saved.Career }

// Now implements [Career].
func (s *Session) Now() career.Instant { return career.Instant(s.host.Now().Unix()) }

// Send implements [Career].
func (s *Session) Send(c career.Command, done func(error)) {
	now := s.Now()
	_, routine := c.(career.Visit)
	s.enqueue(change{apply: func(p *save.Profile) (err error) {
		p.Career, err = p.Career.Apply(c, now)
		return err
	}, done: done, routine: routine})
}

// Saved returns the profile as it was last saved, for reading only.
func (s *Session) Saved() *save.Profile { return s.saved }

// Amend saves an edit to a copy of the profile, which must change nothing that the
// copy points to. Once it is saved, or refused because another copy of the game is
// ahead, done is called from a later Update.
func (s *Session) Amend(edit func(*save.Profile), done func(error)) {
	s.enqueue(change{apply: func(p *save.Profile) error {
		edit(p)
		return nil
	}, done: done, amendment: true})
}

// Annals returns the player's dynasties as they were last saved.
func (s *Session) Annals() save.Annals { return s.saved.Annals }

// Keep amends the profile with a dynasty, in place of any with the same founder.
func (s *Session) Keep(d save.Dynasty, done func(error)) {
	s.Amend(func(p *save.Profile) { p.Annals = p.Annals.With(d) }, done)
}

func (s *Session) profile() save.Profile {
	p := *s.saved
	p.Settings = s.settings
	return p
}

// Settings returns the player's preferences.
func (s *Session) Settings() save.Settings { return s.settings }

// Set changes the preferences at once, and saves them.
func (s *Session) Set(edit func(*save.Settings)) {
	edit(&s.settings)
	s.enqueue(change{apply: func(*save.Profile) error { return nil }, done: func(error) {}, routine: true})
}

// Unsaved reports whether progress is being lost because saving fails.
func (s *Session) Unsaved() bool { return s.unsaved }

// Busy reports whether a change is still under way.
func (s *Session) Busy() bool { return len(s.queue) > 0 }

// Notify queues a notice for whichever scene is showing.
func (s *Session) Notify(n Notice) { s.notices = append(s.notices, n) }

// NextNotice removes and returns the oldest notice, if there is one.
func (s *Session) NextNotice() (Notice, bool) {
	if len(s.notices) == 0 {
		return Notice{}, false
	}
	n := s.notices[0]
	s.notices = s.notices[1:]
	return n, true
}

// update settles the change that is under way, if it has finished, and keeps the
// career's timers running.
func (s *Session) update() {
	select {
	case o := <-s.finished:
		s.settle(o)
	default:
	}
	if !s.Busy() && s.State().Due(s.Now()) {
		s.Send(career.Visit{}, func(error) {})
	}
}

// flush waits until every change has been saved.
func (s *Session) flush() {
	for s.Busy() {
		s.settle(<-s.finished)
	}
}

func (s *Session) enqueue(c change) {
	s.queue = append(s.queue, c)
	if len(s.queue) == 1 {
		s.start()
	}
}

func (s *Session) start() {
	c, before := s.queue[0], s.profile()
	behind := s.screensBehind && c.amendment
	go func() { s.finished <- s.work(c, before, behind) }()
}

func (s *Session) work(c change, before save.Profile, behind bool) outcome {
	if !behind {
		o := s.attempt(c, before)
		if !errors.Is(o.saveErr, save.ErrStale) {
			return o
		}
	}
	// The other copy's progress wins, and a player's own action is dropped.
	loaded, err := s.store.Load()
	latest := before
	if loaded.Profile != nil {
		latest = *loaded.Profile
		latest.Settings = before.Settings
	}
	if !c.routine {
		return outcome{profile: latest, refused: save.ErrStale, saveErr: err}
	}
	o := s.attempt(c, latest)
	o.otherGames = !sameGames(before, latest)
	return o
}

// sameGames reports whether two profiles differ at most in what no screen keeps a
// copy of. It compares them as stored, where an empty list is the same as none.
func sameGames(a, b save.Profile) bool {
	games := func(p save.Profile) []byte {
		data, _ := json.Marshal([]any{p.Annals, p.Phalanx, p.Skirmish, p.Gauntlet, p.Daily}) // both have been saved as JSON
		return data
	}
	return bytes.Equal(games(a), games(b))
}

func (s *Session) attempt(c change, before save.Profile) outcome {
	after := before
	if err := c.apply(&after); err != nil {
		return outcome{profile: before, refused: err}
	}
	return outcome{profile: after, saveErr: s.store.Save(after)}
}

func (s *Session) settle(o outcome) {
	s.saved = &o.profile
	stale := errors.Is(o.refused, save.ErrStale)
	s.screensBehind = o.otherGames || s.screensBehind && !stale
	if stale {
		s.tell("Caught up", "Another copy of Throne has saved newer progress. It is loaded here now, and your last action was not applied.")
	}
	if o.refused == nil || stale {
		s.noteSave(o.saveErr)
	}
	done := s.queue[0].done
	s.queue = s.queue[1:]
	if len(s.queue) > 0 {
		s.start()
	}
	done(o.refused)
}

// noteSave tells the player when saving starts to fail, and not on every try.
func (s *Session) noteSave(err error) {
	wasUnsaved := s.unsaved
	s.unsaved = err != nil
	switch {
	case err == nil || wasUnsaved:
	case errors.Is(err, save.ErrNewer):
		s.tell("Newer save", "Your profile was saved by a newer version of Throne, and is left untouched. Update the game to carry on with it. Until then, nothing you play here is saved.")
	default:
		s.tell("Cannot save", "Your progress cannot be saved: %v. Your last good save is safe. You can play on, and the game will try again after each action.", cause(err))
	}
}

// cause drops an error's path, which is long and no help.
func cause(err error) error {
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		return pathErr.Err
	}
	return err
}

func (s *Session) tell(title, format string, args ...any) {
	s.Notify(Notice{Title: title, Text: fmt.Sprintf(format, args...)})
}
