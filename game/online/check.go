package online

import (
	"cmp"
	"errors"
	"fmt"
	"strings"
	"unicode"

	"throne/server/api"
	"throne/sim/career"
	"throne/sim/phalanx"
	"throne/sim/phalanx/combat"
)

// checkReply stands between a faulty server and the screens, which index by what they
// are given and print names as they are.
func checkReply(reply any) (err error) {
	switch r := reply.(type) {
	case *Hello:
		err = checkText(r.Name)
	case *Account:
		err = checkText(r.Name)
	case *Secret:
		err = checkText(r.Code)
	case *Seat:
		err = checkText(cmp.Or(r.Waiting, new(api.Waiting)).Code)
	case *Outcome:
		err = checkText(r.State.Name)
		if r.Bout != nil {
			err = cmp.Or(err, each(r.Bout.Sides[:], checkContender))
		}
	case *api.Inbox:
		err = each(r.Defences, func(d *Defence) error {
			return cmp.Or(checkText(string(d.Revenge)), each(d.Bout.Sides[:], checkContender))
		})
	case *api.Rivals:
		err = each(r.Kings, checkContender)
	case *Ladder:
		err = each(withOwn(r.Top, r.You), func(s *Standing) error { return checkContender(&s.Contender) })
	case *Leaderboard:
		err = each(withOwn(r.Top, r.You), func(r *Rated) error { return checkText(r.Name) })
	case *api.Lobbies:
		err = each(r.Lobbies, func(l *Lobby) error { return checkText(l.Host.Name + l.Code) })
	case *api.Matches:
		err = each(r.Matches, checkMatch)
	case *Update:
		err = cmp.Or(checkMatch(&r.Match), checkView(r), each(r.Events, checkEvent))
	}
	if err != nil {
		return fmt.Errorf("the server sent something impossible: %w", err)
	}
	return nil
}

// checkState is for a whole career, which a reply does not always hold.
func checkState(s *career.State) error {
	if err := s.Validate(); err != nil {
		return fmt.Errorf("the server sent an impossible career: %w", err)
	}
	return nil
}

func each[T any](list []T, check func(*T) error) error {
	for i := range list {
		if err := check(&list[i]); err != nil {
			return err
		}
	}
	return nil
}

func withOwn[Row any](top []Row, own *Row) []Row {
	if own == nil {
		return top
	}
	return append([]Row{*own}, top...)
}

func expect(ok bool, otherwise string) error {
	if !ok {
		return errors.New(otherwise)
	}
	return nil
}

func checkText(text string) error {
	return expect(!strings.ContainsFunc(text, unicode.IsControl), "a text has a control character")
}

func checkContender(c *career.Contender) error {
	return cmp.Or(c.King.Validate(), expect(c.TP >= 0, "a King has negative TP"))
}

func checkMatch(m *Match) error {
	return cmp.Or(checkText(m.Players[0].Name+m.Players[1].Name), checkOutcome(cmp.Or(m.Result, new(Result)).Outcome))
}

func checkOutcome(o phalanx.Outcome) error {
	return expect(o.Reason <= phalanx.Fault && o.Winner <= phalanx.Guest, "a match has an unknown ending")
}

func onTable(seat phalanx.Seat, phase phalanx.Phase, column int8) error {
	return expect(seat <= phalanx.Guest && phase <= phalanx.EndPhase && column >= 0 && column < phalanx.Columns, "a match has no such seat, phase or column")
}

func checkView(u *Update) error {
	v := u.View
	if v == nil {
		return nil
	}
	return cmp.Or(v.Rules.Validate(), checkOutcome(v.Outcome), onTable(v.Active, v.Phase, v.Breach),
		expect(v.Viewer == phalanx.Spectator || v.Viewer <= phalanx.Guest && (v.Over() || u.Clock != nil), "a view has no seat or no clock"),
		each(v.Sides[:], func(s *phalanx.Side) error {
			return expect(s.Life >= 0 && s.Life <= v.Rules.Life, "a player has impossible life")
		}))
}

func checkEvent(e *phalanx.Event) error {
	if err := cmp.Or(checkOutcome(e.Outcome), onTable(e.Seat, e.Phase, e.Column), checkText(e.Fault),
		expect(e.Slot <= combat.Back && (e.Kind == phalanx.Struck) == (e.Witness != nil), "an event is malformed")); err != nil || e.Witness == nil {
		return err
	}
	return e.Witness.Check()
}
