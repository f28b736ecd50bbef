package casefile

import (
	"fmt"
	"slices"
	"strings"

	"throne/sim/phalanx"
	"throne/sim/phalanx/card"
	"throne/sim/phalanx/combat"
)

type matchResult struct {
	Refused []int       `json:"refused"`
	Turns   []turnStart `json:"turns"`
	Final   final       `json:"final"`
	Outcome *outcome    `json:"outcome"`
}

type snapshot struct {
	LP     [2]card.Points `json:"lp"`
	Boards [2]string      `json:"boards"`
	Hands  [2]card.Stack  `json:"hands"`
	Piles  [2]int         `json:"piles"`
}

type turnStart struct {
	Turn   int16        `json:"turn"`
	Active phalanx.Seat `json:"active"`
	snapshot
}

type final struct {
	snapshot
	Graveyards [2]card.Stack `json:"graveyards"`
	PassRun    [2]uint8      `json:"passRun"`
	PassTotal  [2]uint8      `json:"passTotal"`
}

type outcome struct {
	Winner *phalanx.Seat `json:"winner"`
	Reason string        `json:"reason"`
	Turn   int16         `json:"turn"`
}

func evalMatch(in fields) (*matchResult, error) {
	m, actions, err := readMatch(in)
	if err != nil {
		return nil, err
	}
	result := &matchResult{Refused: []int{}, Turns: []turnStart{}}
	for i, a := range actions {
		turn := m.Turn
		if m.Play(a) != nil {
			result.Refused = append(result.Refused, i)
		} else if m.Turn != turn && !m.Over() {
			result.Turns = append(result.Turns, turnStart{m.Turn, m.Active, snapshotOf(&m.Position)})
		}
	}
	f := &result.Final
	f.snapshot = snapshotOf(&m.Position)
	for seat, side := range m.Sides {
		f.Graveyards[seat], f.PassRun[seat], f.PassTotal[seat] = side.Graveyard, side.PassRun, side.PassTotal
	}
	o := m.Outcome
	if m.Over() {
		result.Outcome = (&outcome{Reason: o.Reason.String(), Turn: o.Turn})
		if o.Decisive() {
			result.Outcome.Winner = &o.Winner
		}
	}
	return result, nil
}

func readMatch(in fields) (m phalanx.Match, actions []phalanx.Action, err error) {
	const likePiles = "two lists of 52 cards"
	var (
		rules   = phalanx.Standard()
		lists   [][]string
		phrases []string
		piles   [2]card.Stack
	)
	err = in.read(
		field{"damage", likeMode, &rules.Mode},
		field{"lp", likeLife, &rules.Life},
		field{"piles", likePiles, &lists},
		field{"actions", `a list of texts such as "0 attack 2"`, &phrases},
	)
	if err != nil {
		return m, nil, err
	}
	if err := rules.Validate(); err != nil {
		return m, nil, fmt.Errorf(`"lp": %w`, err)
	}
	if len(lists) != len(piles) {
		return m, nil, fmt.Errorf(`"piles" takes %s`, likePiles)
	}
	for seat, list := range lists {
		piles[seat], err = readPile(list)
		if err != nil {
			return m, nil, fmt.Errorf(`"piles", seat %d: %w`, seat, err)
		}
	}
	actions = make([]phalanx.Action, len(phrases))
	for i, phrase := range phrases {
		actions[i], err = phalanx.ParseAction(phrase)
		if err != nil {
			return m, nil, fmt.Errorf(`"actions", index %d: %w`, i, err)
		}
	}
	return phalanx.Deal(rules, piles), actions, nil
}

// readPile takes the cards in the order in which they are drawn.
func readPile(names []string) (pile card.Stack, err error) {
	if len(names) != card.DeckSize {
		return pile, fmt.Errorf("a pile has %d cards, not %d", card.DeckSize, len(names))
	}
	for _, name := range slices.Backward(names) {
		c, err := card.Parse(name)
		if err != nil {
			return pile, err
		}
		if pile.Holds(c) {
			return pile, fmt.Errorf("%s is there twice", c)
		}
		pile.Push(c)
	}
	return pile, nil
}

func snapshotOf(p *phalanx.Position) (s snapshot) {
	for seat, side := range p.Sides {
		var slots []string
		for _, row := range []combat.Target{combat.Front, combat.Back} {
			for _, column := range side.Board {
				slots = append(slots, column[row].String())
			}
		}
		s.LP[seat], s.Boards[seat], s.Hands[seat], s.Piles[seat] = side.Life, strings.Join(slots, " "), side.Hand, side.Pile.Len()
	}
	return s
}
