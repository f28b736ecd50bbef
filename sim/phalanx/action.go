package phalanx

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"throne/sim/internal/spelling"
	"throne/sim/phalanx/card"
	"throne/sim/phalanx/combat"
)

// Verb is a kind of action.
type Verb uint8

// The verbs.
const (
	Pass      Verb = iota // in ReinforcementPhase, it declines to reinforce
	Deploy                // takes a card and a column
	Attack                // takes a column
	Reinforce             // takes a card
	Resign
)

var verbNames = []string{Pass: "pass", Deploy: "deploy", Attack: "attack", Reinforce: "reinforce", Resign: "resign"}

func (v Verb) takesCard() bool   { return v == Deploy || v == Reinforce }
func (v Verb) takesColumn() bool { return v == Deploy || v == Attack }

// Action is one choice of a player. What its verb does not take stays zero. As
// text it is "1 deploy 5D 3", "0 attack 2", "1 reinforce 9C", "0 pass" or "1 resign".
type Action struct {
	Seat   Seat
	Verb   Verb
	Card   card.Card
	Column int8 // from 0
}

// MostActions is the most that [Position.AppendLegal] can add.
const MostActions = openingHand * Columns

// AppendLegal adds every action of the awaited player but resigning. Replay codes
// depend on their order. In a [View], use [View.Legal].
func (p *Position) AppendLegal(actions []Action) []Action {
	if p.Over() {
		return actions
	}
	seat := p.Awaited()
	side := &p.Sides[seat]
	switch p.Phase {
	case DeploymentPhase:
		for _, c := range side.Hand.Cards() {
			for column := range int8(Columns) {
				if !side.Board[column].Full() {
					actions = append(actions, Action{seat, Deploy, c, column})
				}
			}
		}
		return actions
	case AttackPhase:
		for column := range int8(Columns) {
			if !side.Board[column][combat.Front].Empty() {
				actions = append(actions, Action{Seat: seat, Verb: Attack, Column: column})
			}
		}
	case ReinforcementPhase:
		for _, c := range side.Hand.Cards() {
			actions = append(actions, Action{Seat: seat, Verb: Reinforce, Card: c})
		}
	}
	return append(actions, Action{Seat: seat, Verb: Pass})
}

// The reasons to refuse an action, worded for the player who tried it.
var (
	errMalformed   = errors.New("there is no such action")
	errOver        = errors.New("the match is over")
	errOutOfTurn   = errors.New("it is the other player's move")
	errNoColumn    = errors.New("there is no such column")
	errNotInHand   = errors.New("that card is not in your hand")
	errColumnFull  = errors.New("that column is full")
	errNoAttacker  = errors.New("you have no card in that column")
	errsWrongPhase = [...]error{
		DeploymentPhase:    errors.New("you must deploy a card now"),
		AttackPhase:        errors.New("you must attack or pass now"),
		ReinforcementPhase: errors.New("you must reinforce or pass now"),
	}
)

// Check says why an action is illegal, if it is.
func (p *Position) Check(a Action) error {
	switch {
	case !a.wellFormed():
		return errMalformed
	case p.Over():
		return errOver
	case a.Verb == Resign:
		return nil
	case a.Seat != p.Awaited():
		return errOutOfTurn
	case !p.Phase.allows(a.Verb):
		return errsWrongPhase[p.Phase]
	case !onBoard(a.Column):
		return errNoColumn
	}
	side := &p.Sides[a.Seat]
	switch {
	case a.Verb.takesCard() && !side.Hand.Holds(a.Card):
		return errNotInHand
	case a.Verb == Deploy && side.Board[a.Column].Full():
		return errColumnFull
	case a.Verb == Attack && side.Board[a.Column][combat.Front].Empty():
		return errNoAttacker
	}
	return nil
}

// wellFormed leaves each action one spelling, and so each match one hash.
func (a Action) wellFormed() bool {
	return a.Seat <= Guest && a.Verb <= Resign &&
		(a.Verb.takesCard() || a.Card == card.None) && (a.Verb.takesColumn() || a.Column == 0)
}

func (p Phase) allows(v Verb) bool {
	switch p {
	case AttackPhase:
		return v == Attack || v == Pass
	case ReinforcementPhase:
		return v == Reinforce || v == Pass
	default:
		return v == Deploy
	}
}

func (a Action) String() string {
	if a.Verb > Resign {
		return fmt.Sprintf("%d verb %d", a.Seat, a.Verb)
	}
	text := fmt.Sprintf("%d %s", a.Seat, verbNames[a.Verb])
	if a.Verb.takesCard() {
		text += " " + a.Card.String()
	}
	if a.Verb.takesColumn() {
		text += " " + strconv.Itoa(int(a.Column))
	}
	return text
}

// ParseAction reads an action's text. Any whole number reads as a column, since
// refusing a wrong one is for the rules.
func ParseAction(text string) (a Action, err error) {
	malformed := func() error {
		return fmt.Errorf(`%.40q is not an action such as "1 deploy 5D 3", "0 attack 2", "1 reinforce 9C" or "0 pass"`, text)
	}
	words := strings.Fields(strings.ToLower(text))
	if len(words) < 2 {
		return a, malformed()
	}
	seat, verb := slices.Index([]string{"0", "1"}, words[0]), slices.Index(verbNames, words[1])
	if seat < 0 {
		return a, malformed()
	}
	if verb < 0 {
		return a, spelling.Unknown("action", words[1], verbNames)
	}
	a.Seat, a.Verb, words = Seat(seat), Verb(verb), words[2:]
	if a.Verb.takesCard() && len(words) > 0 {
		a.Card, err = card.Parse(words[0])
		if err != nil {
			return a, err
		}
		words = words[1:]
	}
	if a.Verb.takesColumn() {
		// Out of range, ParseInt gives the nearest int8, which is off the board too.
		column, err := strconv.ParseInt(strings.Join(words, " "), 10, 8)
		if errors.Is(err, strconv.ErrSyntax) {
			return a, malformed()
		}
		a.Column, words = int8(column), nil
	}
	if len(words) > 0 || a.Verb.takesCard() && a.Card == card.None {
		return a, malformed()
	}
	return a, nil
}

// MarshalText implements [encoding.TextMarshaler].
func (a Action) MarshalText() ([]byte, error) { return []byte(a.String()), nil }

// UnmarshalText implements [encoding.TextUnmarshaler].
func (a *Action) UnmarshalText(text []byte) (err error) {
	*a, err = ParseAction(string(text))
	return err
}
