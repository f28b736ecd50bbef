// Package login is where a player picks a server, and gets an account on it.
package login

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"time"
	"unicode"

	"throne/game/online"
	"throne/scenes/internal/gfx/geom"
	"throne/scenes/internal/gfx/paint"
	"throne/scenes/internal/kingart"
	"throne/scenes/internal/ui"
	"throne/scenes/internal/ui/page"
	"throne/sim/duel"
)

// Screen is the login.
type Screen struct {
	*page.Page
	enter   func(*online.Client)
	keyring online.Keyring
	known   []online.Membership
	address string
	problem string
	// answer is set while a server is being asked, and gives what to do next.
	answer chan func()
	cancel context.CancelFunc
}

// patience is short, since most addresses that do not answer were mistyped.
const patience = 4 * time.Second

// New returns the login, with an address to suggest if there is one. enter is given a
// client that has an account.
func New(env *ui.Env, address string, enter func(*online.Client)) *Screen {
	s := &Screen{enter: enter, keyring: online.Keyring{Storage: env.Host.Storage()}, address: address, cancel: func() {}}
	s.Page = page.NewPanels(env, "Online", "globe", func() { s.cancel(); env.Stack.Pop() }, s.compose)
	s.list()
	if address == "" && len(s.known) > 0 && s.known[0].Token == "" {
		s.address = s.known[0].Address
	}
	return s
}

// Address returns the server that has been entered.
func (s *Screen) Address() string { return s.address }

func (s *Screen) list() {
	var err error
	s.known, err = s.keyring.Known()
	if err != nil {
		s.problem = ui.Sentence(err.Error())
	}
}

func (s *Screen) compose(panels *page.Panels) {
	panels.Brief = true
	p := panels.Panel(page.Across, "Join a server", "")
	p.Picture(110, drawRivals)
	p.Prose("Fight other players' Kings, and meet them at the Phalanx table. Throne has no server of its own: ask a friend or a streamer for an address.")
	p.Aside("There is no form to fill in. Your career there starts afresh, and the one on this device stays as it is.")
	if s.address == "" {
		p.Buttons(page.Action{Label: "Enter an address", Icon: "pen", Main: true, Do: s.askAddress})
	} else {
		p.Row(page.Row{Title: bare(s.address), Detail: security(s.address), Lit: true, Actions: []page.Action{{Label: "Change", Do: s.askAddress}}})
		join := page.Action{Label: "JOIN", Main: true, Do: func() { s.join(s.address) }}
		code := page.Action{Label: "I have an account", Icon: "lock", Do: s.askCode}
		if s.answer != nil {
			join.Label, join.Do, code.Do = "Connecting…", nil, nil
		}
		p.Buttons(join, code)
	}
	p.Styled(s.problem, ui.Prose.At(15).In(ui.Bad))
	if len(s.known) > 0 {
		p = panels.Panel(page.Across, "Your servers", "")
	}
	for i, m := range s.known {
		p.Row(s.serverRow(m, i+1))
	}
}

func (s *Screen) serverRow(m online.Membership, n int) page.Row {
	if m.Token != "" {
		return page.Row{Title: bare(m.Address), Detail: security(m.Address), Actions: []page.Action{
			{Label: "Enter", Name: ui.Textf("Enter %d", n), Do: func() { s.join(m.Address) }},
		}}
	}
	signIn := func() {
		s.address = m.Address
		s.Refresh()
		s.askCode()
	}
	forget := func() {
		if err := s.keyring.Forget(m.Address); err != nil {
			s.problem = ui.Sentence(err.Error())
		}
		s.list()
		s.Refresh()
	}
	return page.Row{Title: bare(m.Address), Detail: "Signed out", Actions: []page.Action{
		{Label: "Sign in", Name: ui.Textf("Sign in %d", n), Do: signIn}, {Label: "Forget", Name: ui.Textf("Forget %d", n), Do: forget},
	}}
}

// drawRivals draws a King of each element, or as many as fit.
func drawRivals(c *paint.Canvas, r geom.Rect, t ui.Time) {
	n := min(int(duel.ElementCount), int(r.W/92))
	for i := range n {
		king := duel.King{Element: duel.Element(i), Face: uint8(i)}
		kingart.Ebony(king).Bust(c, r.Column(i, n, 6), kingart.Idle(t.Ambient+float64(i)))
	}
}

func bare(address string) string { return address[strings.Index(address, "//")+2:] }

func security(address string) string {
	if strings.HasPrefix(address, "https:") {
		return "Encrypted"
	}
	return "Not encrypted"
}

func printable(r rune) error {
	if r > unicode.MaxASCII || !unicode.IsPrint(r) {
		return fmt.Errorf("%q cannot be used here", r)
	}
	return nil
}

func (s *Screen) askAddress() {
	s.Ask(page.Question{
		Title: "Address", Text: "Type or paste the server's address, such as throne.example.org.", Suggestion: s.address, Verb: "OK",
		Limit: 200, Check: printable,
		Answer: func(text string, done func(error)) {
			address, err := online.ParseAddress(text)
			if err == nil {
				s.address, s.problem = address, ""
			}
			done(err)
		},
	})
}

// CodeQuestion asks for a code that a server gave out.
func CodeQuestion(title, text, verb string, answer func(code string, done func(error))) page.Question {
	return page.Question{Title: title, Text: text, Verb: verb, Limit: 200, Check: printable, Answer: answer}
}

func (s *Screen) askCode() {
	s.Ask(CodeQuestion("Sign in", "Enter a link code from a device that is signed in, or your recovery code.", "Sign in", s.signIn))
}

// join enters a server, making an account if the device has none there.
func (s *Screen) join(address string) {
	known := s.known
	s.admit(func(ctx context.Context) (*online.Client, error) {
		for _, m := range known {
			if m.Address == address && m.Token != "" { // the server's home waits for a server that is down
				c, err := online.New(m.Address, m.Token)
				if err != nil {
					return nil, err
				}
				return c, s.keyring.Keep(c)
			}
		}
		guest, err := greet(ctx, address)
		if err != nil {
			return nil, err
		}
		entry, err := s.keyring.Join(ctx, guest, "")
		return entry.Client, err
	}, func(err error) {
		if err != nil {
			s.problem = ui.Sentence(err.Error())
		}
	})
}

// signIn leaves the question open if it fails, so that a long code need not be typed again.
func (s *Screen) signIn(code string, done func(error)) {
	address := s.address
	s.admit(func(ctx context.Context) (*online.Client, error) {
		guest, err := greet(ctx, address)
		if err != nil {
			return nil, err
		}
		entry, err := s.keyring.SignIn(ctx, guest, code)
		return entry.Client, err
	}, done)
}

// greet returns a client with no token, once the address has answered as a Throne server.
func greet(ctx context.Context, address string) (*online.Client, error) {
	guest, err := online.New(address, "")
	if err != nil {
		return nil, err
	}
	hasty := *guest
	hasty.Patience = patience
	_, err = hasty.Hello(ctx)
	return guest, err
}

var errConnecting = errors.New("still waiting for the server")

// admit runs enter off the frame loop, gives done its error, and goes in if there is none.
func (s *Screen) admit(enter func(context.Context) (*online.Client, error), done func(error)) {
	s.Refresh()
	if s.answer != nil {
		done(errConnecting)
		return
	}
	var ctx context.Context
	ctx, s.cancel = context.WithCancel(context.Background())
	answer := make(chan func(), 1)
	s.answer = answer
	s.problem = ""
	go func() {
		c, err := enter(ctx)
		answer <- func() {
			s.problem = ""
			s.list()
			done(err)
			if err == nil {
				s.enter(c)
			}
		}
	}()
}

// Update implements [ui.Screen].
func (s *Screen) Update(in *ui.Input) {
	s.Page.Update(in)
	if s.Env.Stack.Leaving() {
		return
	}
	select {
	case next := <-s.answer:
		s.answer = nil
		s.Refresh()
		next()
	default:
	}
}

// Close implements [game.Closer].
func (s *Screen) Close() { s.cancel() }

// Busy implements [ui.Screen].
func (s *Screen) Busy() bool { return s.Page.Busy() || s.answer != nil }
