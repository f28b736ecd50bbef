package main

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"math"
	"strings"

	"throne/internal/plaintext"
	"throne/internal/prose"
	"throne/sim/dice"
	"throne/sim/phalanx"
	"throne/sim/phalanx/bot"
	"throne/sim/phalanx/coach"
	"throne/sim/replay"
)

type phalanxPlay struct {
	Bot        bot.Level `default:"veteran" placeholder:"BOT" help:"Your opponent: random, greedy, veteran (the default) or master."`
	Second     bool      `xor:"seat" help:"Take the seat that deploys first and attacks second."`
	TwoPlayers bool      `xor:"seat" help:"Play another person at this keyboard, instead of a bot."`
	phalanxFlags
	onlinePlayFlags
}

// sitting is a match in the terminal.
type sitting struct {
	*console
	page   *bufio.Writer // keeps the first error for Flush
	typed  *bufio.Scanner
	ledger *phalanx.Ledger // online, nil until the match is over
	heard  []phalanx.Event // online, in its place

	names [2]string
	bots  [2]*bot.Level // nil for a person
	// watcher is the person at the keyboard, or Spectator before there is one.
	watcher    phalanx.Seat
	told       [3]int  // how many events each person, or a spectator, has read
	autoDeploy [2]bool // set once he has asked for it
}

func newSitting(c *console) *sitting {
	return &sitting{
		console: c, page: bufio.NewWriter(c.out), typed: bufio.NewScanner(c.in),
		names: [2]string{"Player 1", "Player 2"}, watcher: phalanx.Spectator,
	}
}

func (cmd *phalanxPlay) Run(c *console) error {
	setup, err := cmd.setup()
	if err != nil {
		return err
	}
	s := newSitting(c)
	if cmd.Server != "" {
		return cmd.playOnline(s, setup.Rules)
	}
	s.ledger, err = phalanx.Open(setup)
	if err != nil {
		return err
	}
	if !cmd.TwoPlayers {
		s.watcher = phalanx.Host
		if cmd.Second {
			s.watcher = phalanx.Guest
		}
		rival := s.watcher.Other()
		s.names[s.watcher] = "Player"
		s.names[rival] = cmd.Bot.Name()
		s.bots[rival] = &cmd.Bot
	}
	s.welcome()
	for !s.ledger.Over() {
		if err := s.move(); err != nil {
			return err
		}
	}
	s.conclude()
	return s.page.Flush()
}

func (s *sitting) welcome() {
	s.say("%s, a game designed by the Phalanx Duel project.", s.paint(goldInk, "Phalanx"))
	s.say("Type %s for the commands, or %s for how to play.", s.paint(boldInk, "help"), s.paint(boldInk, "rules"))
}

func (s *sitting) events() []phalanx.Event {
	if s.ledger == nil {
		return s.heard
	}
	return s.ledger.Events()
}

// move plays the next action, whoever's it is.
func (s *sitting) move() error {
	v := s.ledger.View(s.ledger.Awaited())
	a, err := s.decide(&v)
	if err == nil {
		_, err = s.ledger.Play(a)
	}
	return err
}

func (s *sitting) decide(v *phalanx.View) (a phalanx.Action, err error) {
	seat := v.Viewer
	switch {
	case s.bots[seat] != nil:
		a = s.bots[seat].Choose(v, s.moveSeed())
	case s.autoDeploy[seat] && v.Phase == phalanx.DeploymentPhase:
		a = coach.Suggest(v, s.moveSeed())
	default:
		a, err = s.consult(v)
	}
	if errors.Is(err, io.EOF) { // walking away still leaves a replay
		return phalanx.Action{Seat: v.Viewer, Verb: phalanx.Resign}, nil
	}
	return a, err
}

func (s *sitting) moveSeed() dice.Seed {
	if s.ledger == nil {
		return dice.Seed(len(s.heard))
	}
	return bot.MoveSeed(s.ledger.Setup().Seed, len(s.ledger.Entries()))
}

// consult shows a person the table, and asks until he gives a legal action.
func (s *sitting) consult(v *phalanx.View) (phalanx.Action, error) {
	if err := s.handOver(v.Viewer); err != nil {
		return phalanx.Action{}, err
	}
	s.catchUp()
	s.showTable(v)
	for {
		line, err := s.ask(s.names[v.Viewer] + ", " + request(v))
		if err != nil {
			return phalanx.Action{}, err
		}
		words := strings.Fields(strings.ToLower(line))
		if len(words) == 0 || s.inform(v, words) {
			continue
		}
		a, err := s.interpret(v, words)
		if err != nil {
			s.complain(err)
			continue
		}
		if sure, err := s.confirm(v, a); sure || err != nil {
			return a, err
		}
	}
}

// handOver hides one person's hand before the other sits down.
func (s *sitting) handOver(to phalanx.Seat) error {
	if s.watcher == to {
		return nil
	}
	if s.watcher != phalanx.Spectator {
		s.clearScreen()
		s.catchUp()
	}
	s.watcher = to
	s.say("")
	_, err := s.ask(fmt.Sprintf("Give the keyboard to %s, and press Enter", s.names[to]))
	s.clearScreen()
	return err
}

func (s *sitting) clearScreen() {
	const homeAndEraseWithScrollback, blankLines = "\x1b[H\x1b[2J\x1b[3J", 100
	if s.coloured {
		fmt.Fprint(s.page, homeAndEraseWithScrollback)
	} else if s.outIsTerminal {
		fmt.Fprint(s.page, strings.Repeat("\n", blankLines))
	}
}

// confirm asks before an action that loses the match on the spot.
func (s *sitting) confirm(v *phalanx.View, a phalanx.Action) (sure bool, err error) {
	if a.Verb != phalanx.Pass || v.Phase != phalanx.AttackPhase || !v.Sides[a.Seat].PassForfeits() {
		return true, nil
	}
	answer, err := s.ask("One more pass forfeits the match. Pass anyway? (yes or no)")
	return strings.HasPrefix(strings.ToLower(answer), "y"), err
}

// ask returns the next line typed, or [io.EOF].
func (s *sitting) ask(prompt string) (string, error) {
	fmt.Fprintf(s.page, "%s > ", s.paint(boldInk, prompt))
	if err := s.page.Flush(); err != nil {
		return "", err
	}
	more := s.typed.Scan()
	if !more || !s.outIsTerminal {
		s.say("") // no Enter was echoed
	}
	switch err := s.typed.Err(); {
	case errors.Is(err, bufio.ErrTooLong):
		return "", fmt.Errorf("a line of input is over %d KiB", bufio.MaxScanTokenSize>>10)
	case err != nil:
		return "", err
	case !more:
		return "", io.EOF
	}
	line, err := plaintext.Decode(s.typed.Bytes())
	return strings.TrimSpace(line), err
}

func (s *sitting) say(format string, args ...any) { fmt.Fprintf(s.page, format+"\n", args...) }

func (s *sitting) complain(err error) {
	s.say("%s", s.paint(redInk, prose.Sentence(err.Error())))
}

// conclude tells the end, reviews each person's play and gives the replay code.
func (s *sitting) conclude() {
	s.catchUp()
	for seat := range phalanx.Seat(2) {
		if s.bots[seat] != nil || s.heard != nil && seat != s.watcher {
			continue
		}
		review := coach.NewReview(s.ledger, seat)
		for done := false; !done; {
			done = review.Step(math.MaxInt32)
		}
		if len(review.Marks()) > 0 {
			s.say("\n%s", s.paint(boldInk, s.names[seat]+"'s costliest moves, by Master's estimate:"))
		}
		for _, mark := range review.Marks() {
			s.say("  %s: %s", turnName(mark.Turn), mark.Text)
		}
	}
	s.say("\nSeed    %d\nHash    %s\nReplay  %s", s.ledger.Setup().Seed, s.ledger.Hash(), replay.PhalanxCode(s.ledger))
}
