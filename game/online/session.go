package online

import (
	"context"
	"reflect"
	"slices"
	"sync"
	"time"

	"throne/server/api"
	"throne/sim/career"
	"throne/sim/phalanx"
)

const (
	// newsPeriod is how often a session looks for defences, and for play on another device.
	newsPeriod = time.Minute
	// duePause spaces the looks that a timer asks for, in case the two clocks disagree.
	duePause = 2 * time.Second
	// slowAfter is how long a player takes to wonder whether his tap was felt.
	slowAfter = 300 * time.Millisecond
)

// Session is a player's online career while the game runs. It is a game.Career.
// None of its methods blocks, and all of them belong to the game's goroutine.
type Session struct {
	client *Client
	// steadfast is the same client with patience for as long as a request's key lasts.
	steadfast *Client
	ctx       context.Context
	close     context.CancelFunc

	hello   Hello
	account Account
	state   *career.State
	unread  int
	ready   bool
	ended   error

	queue  []step // the first is under way
	looked time.Time
	idleAt time.Time // when the player last had nothing to wait for
	slow   bool

	mu       sync.Mutex
	finished []func()
}

// step is an exchange about the career. They go one at a time, so that an older state
// can never replace a newer one.
type step struct {
	run  func(before Career) (Career, error)
	done func(error) // nil for the session's own tasks
}

// Connect starts to load the career of the client's account. It keeps trying until it
// has, the status is final, or the session is closed.
func Connect(c *Client) *Session {
	steadfast := *c
	steadfast.Patience = api.KeyLife
	s := &Session{client: c, steadfast: &steadfast, state: new(career.New(0)), idleAt: time.Now()}
	s.ctx, s.close = context.WithCancel(context.Background())
	s.enqueue(step{run: func(Career) (Career, error) {
		hello, err := s.steadfast.Hello(s.ctx)
		if err != nil {
			return Career{}, err
		}
		account, err := s.steadfast.Account(s.ctx)
		if err != nil {
			return Career{}, err
		}
		s.later(func() { s.hello, s.account = hello, account })
		return s.steadfast.Career(s.ctx)
	}})
	return s
}

// Close gives up on everything that is under way. No more callbacks are made.
func (s *Session) Close() { s.close() }

// Client returns the session's client, as for [Client.Watch].
func (s *Session) Client() *Client { return s.client }

// Status says how the connection stands, and why if it is in trouble.
func (s *Session) Status() (Status, error) {
	if s.ended != nil {
		return finalStatus(s.ended), s.ended
	}
	return s.client.link.failing.Load().status(s.ready)
}

// Ready reports whether the career has been loaded. Until then State is an empty one.
func (s *Session) Ready() bool { return s.ready }

// Server returns what the server says of itself, once the session is ready.
func (s *Session) Server() Hello { return s.hello }

// Account returns the player's account as it was when the session became ready.
func (s *Session) Account() Account { return s.account }

// Unread returns how many new defences the inbox has.
func (s *Session) Unread() int { return s.unread }

// State implements game.Career. It holds no seed, so NextBirth foretells nothing.
func (s *Session) State() *career.State { return s.state }

// Now implements game.Career, by the server's clock.
func (s *Session) Now() career.Instant { return career.Instant(s.client.Now().Unix()) }

// Busy reports whether a command is still under way.
func (s *Session) Busy() bool {
	return slices.ContainsFunc(s.queue, func(st step) bool { return st.done != nil })
}

// Slow reports whether a command, or any other call that changes something, has gone
// unanswered for long enough that the player should be told.
func (s *Session) Slow() bool { return s.slow }

// Send implements game.Career. While the status is Offline or final, it refuses at once.
// A command that is on its way is tried until the server answers, so that done always
// tells whether it took effect.
func (s *Session) Send(c career.Command, done func(error)) {
	s.command(func() (Outcome, error) { return s.steadfast.Do(s.ctx, c) }, done)
}

// Avenge is [Client.Avenge] in the manner of Send. The player is side A of the bout.
func (s *Session) Avenge(defence DuelID, done func(career.Bout, error)) {
	var bout career.Bout
	s.command(func() (Outcome, error) {
		out, err := s.steadfast.Avenge(s.ctx, defence)
		if err == nil {
			bout = *out.Bout
		}
		return out, err
	}, func(err error) { done(bout, err) })
}

// MarkRead is [Client.MarkRead] for the newest defence. It clears Unread.
func (s *Session) MarkRead(through DuelID) {
	s.unread = 0
	s.enqueue(step{run: func(before Career) (Career, error) {
		if err := s.steadfast.MarkRead(s.ctx, through); err != nil {
			return before, err
		}
		return s.look(before)
	}})
}

// Refresh looks for new defences now, and not within the minute.
func (s *Session) Refresh() {
	if len(s.queue) == 0 && s.ended == nil {
		s.enqueue(step{run: s.look})
	}
}

func (s *Session) command(send func() (Outcome, error), done func(error)) {
	if status, err := s.Status(); status >= Offline {
		s.later(func() { done(err) })
		return
	}
	s.enqueue(step{func(before Career) (Career, error) {
		out, err := send()
		if err != nil {
			return before, err
		}
		return s.merge(before, out)
	}, done})
}

func (s *Session) look(before Career) (Career, error) {
	brief, err := ask[Career](s.ctx, s.steadfast, get("/v1/career?brief=true"))
	if err != nil {
		return before, err
	}
	before.Unread = brief.Unread
	return s.merge(before, Outcome{State: brief.State})
}

func (s *Session) merge(before Career, out Outcome) (Career, error) {
	state, whole := out.After(&before.State)
	if !whole || checkState(&state) != nil {
		return s.steadfast.Career(s.ctx)
	}
	return Career{State: state, Unread: before.Unread}, nil
}

func (s *Session) enqueue(st step) {
	s.queue = append(s.queue, st)
	if len(s.queue) == 1 {
		s.start()
	}
}

func (s *Session) start() {
	st, before := s.queue[0], Career{State: *s.state, Unread: s.unread}
	go func() {
		after, err := st.run(before)
		s.later(func() { s.settle(after, err) })
	}()
}

func (s *Session) settle(after Career, err error) {
	done := s.queue[0].done
	s.looked = time.Now()
	if err == nil {
		// Screens lay themselves out again for a new state, so a mere look keeps the old one.
		seen := *s.state
		seen.Clock = after.State.Clock
		if done != nil || !reflect.DeepEqual(seen, after.State) {
			s.state = &after.State
		}
		s.unread, s.ready = after.Unread, true
	} else if !s.ready {
		s.ended = err
	}
	s.note(err)
	s.queue = s.queue[1:]
	if len(s.queue) > 0 {
		s.start()
	}
	if done != nil {
		done(err)
	}
}

// note ends the session on an error that every later call would get too.
func (s *Session) note(err error) {
	if err != nil && finalStatus(err) != Failed {
		s.ended = err
	}
}

// later has the next Update call f. It may be called from any goroutine.
func (s *Session) later(f func()) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.finished = append(s.finished, f)
}

// Update makes the callbacks of whatever has finished, and keeps the career fresh. It
// reports whether anything has, and so whether the screen may need drawing.
func (s *Session) Update() (changed bool) {
	s.mu.Lock()
	finished := s.finished
	s.finished = nil
	s.mu.Unlock()
	for _, f := range finished {
		if s.ctx.Err() == nil {
			f()
		}
	}
	// While there is trouble, a look is what will find that it has passed.
	since := time.Since(s.looked)
	if s.ctx.Err() == nil && (since > newsPeriod || since > duePause && (s.state.Due(s.Now()) || s.client.link.failing.Load() != nil)) {
		s.Refresh()
	}
	if !s.Busy() && s.client.link.changes.Load() == 0 {
		s.idleAt = time.Now()
	}
	wasSlow := s.slow
	s.slow = time.Since(s.idleAt) > slowAfter
	return len(finished) > 0 || s.slow != wasSlow
}

// Go makes any call of a [Client] off the frame loop, and calls done from a later
// Update, unless cancel is called first. A method expression will do for call:
//
//	online.Go(session, (*online.Client).Inbox, func(inbox []online.Defence, err error) { … })
func Go[T any](s *Session, call func(*Client, context.Context) (T, error), done func(T, error)) (cancel func()) {
	ctx, cancel := context.WithCancel(s.ctx)
	go func() {
		result, err := call(s.client, ctx)
		s.later(func() {
			if ctx.Err() == nil {
				cancel()
				s.note(err)
				done(result, err)
			}
		})
	}()
	return cancel
}

// Play is [Client.Move] off the frame loop. The move's effects come as an update of the [Table].
func (s *Session) Play(seen *Update, a phalanx.Action, done func(error)) {
	position := *seen
	Go(s, func(_ *Client, ctx context.Context) (struct{}, error) {
		return struct{}{}, s.steadfast.Move(ctx, &position, a)
	}, func(_ struct{}, err error) { done(err) })
}
