package main

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"throne/sim/phalanx"
	"throne/sim/phalanx/card"
	"throne/sim/phalanx/coach"
)

const phalanxHelp = `  QS 2       deploy the Queen of Spades in column 2
  auto       deploy the rest of your cards as suggested
  3          attack with the front card of column 3
  10h        reinforce with the Ten of Hearts
  pass       do not attack, or do not reinforce
  preview 3  see an attack step by step before you make it
  threats    see what each of your opponent's attacks would do
  proof      see the arithmetic of the last attack
  hint       ask what Master would do
  table      show the table again
  rules      how to play
  resign     give up; quit and Ctrl-D do the same`

const phalanxRules = `  Take your opponent's life to 0. A card's value is its damage and its full HP:
  an Ace is 1, and a Jack, Queen or King is 11.

  Each turn one front card strikes the column that it faces. What the front card
  cannot absorb goes on to the back card, and then to the player. The defender then
  fills the gaps from his hand, or passes and lets the attacker go again.

  ♦  A fallen Diamond takes its value off the damage to the card behind it.
  ♣  A Club doubles the damage that passes a fallen card to the one behind.
  ♥  A Heart that falls last takes its value off the damage to the player.
  ♠  A Spade doubles the damage that reaches the player.

  Only an Ace destroys an Ace, and only in front; other damage passes it, less 1.
  A Jack cannot destroy a Queen or a King, nor a Queen a King.
  A third pass in a row, or a fifth in all, forfeits the match.`

// request says what a person may type now.
func request(v *phalanx.View) string {
	switch v.Phase {
	case phalanx.DeploymentPhase:
		example := v.Legal()[0]
		return fmt.Sprintf("deploy a card (as in %s %d), or auto", strings.Replace(example.Card.String(), "T", "10", 1), example.Column+1)
	case phalanx.ReinforcementPhase:
		return fmt.Sprintf("reinforce column %d with a card, or pass", v.Breach+1)
	default:
		return "attack with a column, or pass"
	}
}

// inform answers the commands that are not actions, and reports whether this was one.
func (s *sitting) inform(v *phalanx.View, words []string) bool {
	switch words[0] {
	case "help", "?":
		s.say(phalanxHelp)
	case "rules":
		s.say(phalanxRules)
	case "table":
		s.showTable(v)
	case "threats":
		s.showAttacks(v, v.Viewer.Other())
	case "proof":
		s.showLastProof()
	case "hint":
		if s.ledger == nil {
			s.complain(errors.New("there are no hints in an online match"))
			break
		}
		hint := coach.NewHint(v, s.moveSeed())
		hint.Step(math.MaxInt32)
		s.say("%s", s.paint(cyanInk, hint.Text()))
	case "preview":
		if err := s.preview(v, words[1:]); err != nil {
			s.complain(err)
		}
	default:
		return false
	}
	return true
}

func (s *sitting) preview(v *phalanx.View, words []string) error {
	if len(words) != 1 {
		return errors.New("name one column, as in: preview 3")
	}
	column, err := parseColumn(words[0])
	if err != nil {
		return err
	}
	witness := v.Preview(v.Viewer, column)
	if witness == nil {
		return errors.New("you have no card in that column")
	}
	s.showBeats(witness, false)
	return nil
}

// interpret turns what was typed into a legal action. The verb may be left out.
func (s *sitting) interpret(v *phalanx.View, words []string) (a phalanx.Action, err error) {
	a.Seat = v.Viewer
	verbs := map[string]phalanx.Verb{
		"deploy": phalanx.Deploy, "attack": phalanx.Attack, "reinforce": phalanx.Reinforce,
		"pass": phalanx.Pass, "resign": phalanx.Resign, "quit": phalanx.Resign,
	}
	verb, named := verbs[words[0]]
	switch {
	case named:
		a.Verb, words = verb, words[1:]
	case words[0] == "auto" && v.Phase == phalanx.DeploymentPhase:
		s.autoDeploy[a.Seat] = true
		return coach.Suggest(v, s.moveSeed()), nil
	case words[0] == "auto":
		return a, errors.New("your cards are all deployed; try hint")
	case !slices.ContainsFunc(words, isCardOrNumber):
		return a, fmt.Errorf("there is no command %.20q; type help for the list", words[0])
	default:
		a.Verb = v.Legal()[0].Verb
		if v.Phase == phalanx.AttackPhase {
			a.Verb = phalanx.Attack // even if only a pass is legal
		}
	}
	if err := readOperands(&a, words); err != nil {
		return a, err
	}
	return a, v.Check(a)
}

func readOperands(a *phalanx.Action, words []string) (err error) {
	switch a.Verb {
	case phalanx.Deploy:
		if len(words) != 2 {
			return errors.New("name a card and then a column, as in: QS 2")
		}
		a.Card, err = card.Parse(words[0])
		if err == nil {
			a.Column, err = parseColumn(words[1])
		}
	case phalanx.Attack:
		if len(words) != 1 {
			return errors.New("name one column, as in: 3")
		}
		a.Column, err = parseColumn(words[0])
	case phalanx.Reinforce:
		if len(words) != 1 {
			return errors.New("name one card, as in: QS")
		}
		a.Card, err = card.Parse(words[0])
	default:
		if len(words) != 0 {
			return errors.New("that command takes nothing after it")
		}
	}
	return err
}

// parseColumn reads a column as people count them, from 1.
func parseColumn(word string) (int8, error) {
	n, err := strconv.Atoi(word)
	if err != nil || n < 1 || n > phalanx.Columns {
		return 0, fmt.Errorf("a column is from 1 to %d, not %.12q", phalanx.Columns, word)
	}
	return int8(n - 1), nil
}

func isCardOrNumber(word string) bool {
	_, err := card.Parse(word)
	return err == nil || strings.ContainsAny(word, "0123456789")
}
