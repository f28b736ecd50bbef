package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"time"

	"github.com/alecthomas/kong"

	"throne/game/online"
	"throne/sim/phalanx"
	"throne/sim/replay"
)

type onlinePlayFlags struct {
	Server string         `group:"Online" xor:"seat" placeholder:"ADDRESS" help:"Play a person on this server: by the ranked queue, unless a flag below says otherwise."`
	Open   bool           `group:"Online" xor:"venue" help:"Open a table that anyone may join."`
	Invite bool           `group:"Online" xor:"venue" help:"Open a private table, and print its code."`
	Join   string         `group:"Online" xor:"venue" placeholder:"CODE" help:"Sit down at the table with this code."`
	Watch  online.MatchID `group:"Online" xor:"venue" placeholder:"MATCH" help:"Watch a match, three turns behind."`
	dataDirFlag
}

// Validate is called by the flag parser.
func (cmd *phalanxPlay) Validate(parsed *kong.Context) error {
	for _, step := range parsed.Path {
		if step.Flag == nil {
			continue
		}
		name := step.Flag.Name
		switch {
		case cmd.Server == "" && step.Flag.Group != nil && name != "server":
			return fmt.Errorf("--%s needs --server", name)
		case cmd.Server != "" && (name == "bot" || name == "seed"):
			return fmt.Errorf("--%s is for offline play; a server deals the cards and finds the opponent", name)
		case cmd.Server != "" && (name == "damage" || name == "life") && !cmd.Open && !cmd.Invite:
			return fmt.Errorf("online, --%s needs a table of your own: add --open or --invite", name)
		}
	}
	return nil
}

func (cmd *phalanxPlay) playOnline(s *sitting, rules phalanx.Rules) error {
	ctx := context.Background()
	if cmd.Watch != 0 {
		client, err := online.New(cmd.Server, "")
		if err == nil {
			_, err = client.Hello(ctx)
		}
		if err != nil {
			return err
		}
		return s.attend(ctx, client, cmd.Watch)
	}
	client, _, err := serverFlags{cmd.Server, cmd.dataDirFlag}.join(ctx, s.console, "")
	if err != nil {
		return err
	}
	id, err := cmd.findMatch(ctx, s.console, client, rules)
	if err != nil {
		return err
	}
	s.welcome()
	return s.attend(ctx, client, id)
}

func (cmd *phalanxPlay) findMatch(ctx context.Context, c *console, client *online.Client, rules phalanx.Rules) (online.MatchID, error) {
	seat, err := client.Seat(ctx)
	switch {
	case err != nil:
		return 0, err
	case seat.Playing:
		fmt.Fprintln(c.err, "You have a match under way, and are going back to it.")
		return seat.Match, nil
	case cmd.Join != "":
		return client.Join(ctx, cmd.Join)
	}
	seek := online.Seek{Venue: online.Queue, Terms: online.Terms{Damage: rules.Mode, Life: rules.Life}}
	if cmd.Open {
		seek.Venue = online.Open
	} else if cmd.Invite {
		seek.Venue = online.Invite
	}
	waiting, stop := signal.NotifyContext(ctx, os.Interrupt)
	defer stop()
	if seat, err = client.Seek(ctx, seek); err != nil || seat.Waiting == nil {
		return seat.Match, err
	}
	if code := seat.Waiting.Code; code != "" {
		fmt.Fprintf(c.out, "Your table's code is %s. To join it: throne phalanx play --server %s --join %s\n", c.paint(boldInk, code), client.Address(), code)
	}
	fmt.Fprintln(c.err, "Waiting for an opponent. Ctrl-C stops.")
	id, err := client.Await(waiting)
	if waiting.Err() != nil {
		stop() // so that a second Ctrl-C ends the program
		seat, err = client.Leave(ctx)
		id = seat.Match
	}
	if id == 0 && err == nil {
		err = errors.New("stopped waiting, with no opponent found")
	}
	return id, err
}

// attend plays or watches a match to its end.
func (s *sitting) attend(ctx context.Context, client *online.Client, id online.MatchID) error {
	client.Patience = time.Hour // a move is worth waiting out an outage for
	table := client.Watch(id)
	defer table.Close()
	s.heard = []phalanx.Event{}
	for first := true; ; first = false {
		u, err := s.nextUpdate(ctx, table)
		if err != nil {
			return err
		}
		if first {
			s.introduceMatch(&u)
		}
		if u.Match.Result != nil {
			return s.concludeOnline(&u.Match)
		}
		if err := s.respond(ctx, client, &u, table.Left(&u)); err != nil {
			return err
		}
	}
}

// nextUpdate waits for the newest update, and says when the connection comes and goes.
func (s *sitting) nextUpdate(ctx context.Context, table *online.Table) (online.Update, error) {
	for lost := false; ; {
		if err := s.page.Flush(); err != nil {
			return online.Update{}, err
		}
		moment, cancel := context.WithTimeout(ctx, time.Second)
		u, err := table.Next(moment)
		cancel()
		if status, _ := table.Status(); !status.Final() && lost != (status == online.Reconnecting || status == online.Offline) {
			lost = !lost
			fmt.Fprintln(s.err, map[bool]string{true: "The connection is lost. Trying again; the match is safe on the server.", false: "Connected again."}[lost])
		}
		if errors.Is(err, context.DeadlineExceeded) {
			continue
		}
		for next, more := u, err == nil; more; next, more = table.Poll() {
			u, s.heard = next, append(s.heard, next.Events...)
		}
		return u, err
	}
}

func (s *sitting) introduceMatch(u *online.Update) {
	m := &u.Match
	s.names = m.Names()
	if s.names[0] == s.names[1] {
		s.names[phalanx.Guest] += " (2)"
	}
	kind := "friendly"
	if m.Rated {
		kind = "ranked"
	}
	s.say("Match %d, %s: %s (%s) against %s (%s).", m.ID, kind, s.names[0], m.Players[0].Rating.Text(), s.names[1], m.Players[1].Rating.Text())
	if u.View == nil {
		s.say("Spectators run three turns behind, so the table appears at turn 4.")
	} else {
		s.watcher = u.View.Viewer
	}
}

// respond tells what has happened and, if it is the player's move, makes it.
func (s *sitting) respond(ctx context.Context, client *online.Client, u *online.Update, left time.Duration) error {
	s.catchUp()
	v := u.View
	switch {
	case v == nil:
		return nil
	case v.Viewer == phalanx.Spectator:
		s.showTable(v)
		return nil
	case !u.Clock.Running():
		s.say("%s", s.paint(faintInk, fmt.Sprintf("No clock runs until %s comes. The match is called off in %.0f s.", s.names[v.Viewer.Other()], left.Seconds())))
		return nil // a prompt would hide the start of the clock
	case s.autoDeploy[v.Viewer] && v.Phase == phalanx.DeploymentPhase:
	case v.ToMove():
		s.say("%s", s.paint(faintInk, fmt.Sprintf("You have %.0f s, and have missed %d of %d clocks.", left.Seconds(), u.Clock.Misses[v.Viewer], online.MostMisses)))
	default:
		s.say("%s", s.paint(faintInk, "Waiting for "+s.names[v.Awaited()]+"."))
	}
	if !u.View.ToMove() {
		return nil
	}
	a, err := s.decide(u.View)
	if err == nil {
		err = client.Move(ctx, u, a)
	}
	if errors.Is(err, online.ErrStale) {
		s.complain(fmt.Errorf("that came too late: %w", err))
		return nil
	}
	return err
}

func (s *sitting) concludeOnline(m *online.Match) (err error) {
	if m.Result.CalledOff {
		s.say("The match is called off, since the players were never both at the table. No rating changes.")
		return s.page.Flush()
	}
	s.catchUp()
	for seat, after := range m.Result.Ratings {
		if m.Rated {
			s.say("%s is rated %s (%+.0f).", s.names[seat], after.Text(), after.Value-m.Players[seat].Rating.Value)
		}
	}
	s.ledger, err = replay.ReadPhalanx([]byte(m.Result.Replay))
	if err != nil {
		return errors.Join(s.page.Flush(), failedCheck{fmt.Errorf("the server's replay of the match: %w", err)})
	}
	s.ledger.MarkAsIn(s.heard)
	s.conclude()
	return s.page.Flush()
}
