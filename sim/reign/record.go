package reign

import (
	"errors"
	"fmt"
	"hash/fnv"
	"slices"

	"throne/sim/dice"
)

// Version is that of the engine's rules. A change that alters any reign raises it.
const Version = 1

// Record is all that it takes, with its deck, to play a reign again.
type Record struct {
	Version int       `json:"version"`
	Seed    dice.Seed `json:"seed"`
	// Legacy is nil for a reign that started alone.
	Legacy Legacy `json:"legacy,omitzero"`
	Moves  []Move `json:"moves"`
}

// Move is an answer by name, so that it outlasts a reordering of the deck.
type Move struct {
	Card     string   `json:"card"`
	Response string   `json:"response"`
	Commit   uint8    `json:"commit,omitempty"`
	Named    []string `json:"named,omitempty"`
	// Band is empty unless a contest was settled.
	Band string `json:"band,omitempty"`
	// Fought marks a band that did not come from the die.
	Fought bool `json:"fought,omitempty"`
	// Account is as in [Entry]. With no Band, the contest is still being fought.
	Account []byte `json:"account,omitempty"`
}

// Record returns the reign so far.
func (r *Reign) Record() Record {
	rec := Record{Version: Version, Seed: r.seed, Legacy: r.legacy, Moves: []Move{}}
	for _, e := range r.Moves() {
		m := Move{Card: e.Card.ID, Response: e.Response().ID, Commit: e.Answer.Commit, Account: e.Account}
		for i := range e.Response().questions {
			m.Named = append(m.Named, r.deck.People[e.Answer.Picks[i]-1].ID)
		}
		if e.Result != nil {
			m.Band, m.Fought = bandIDs[e.Result.Band], e.Result.Face == 0
		}
		rec.Moves = append(rec.Moves, m)
	}
	return rec
}

// Resume plays a record on a deck. If a move no longer fits, as can happen once
// a deck is edited, it returns the reign as it stood before that move, and why.
func Resume(d *Deck, rec Record) (*Reign, error) {
	r := Begin(d, rec.Seed, rec.Legacy)
	if rec.Version != Version {
		return r, fmt.Errorf("the reign was played by rules version %d, and this game has version %d", rec.Version, Version)
	}
	for i, m := range rec.Moves {
		if err := r.redo(m); err != nil {
			rec.Moves = rec.Moves[:i]
			r, _ = Resume(d, rec)
			return r, fmt.Errorf("move %d, %s on %s: %w", i+1, m.Response, m.Card, err)
		}
	}
	return r, nil
}

func (r *Reign) redo(m Move) error {
	if r.phase != Deciding || r.card.ID != m.Card {
		return errors.New("that card is not the one dealt")
	}
	response := slices.IndexFunc(r.card.Responses, func(resp *Response) bool { return resp.ID == m.Response })
	if response < 0 || len(m.Named) > MaxQuestions {
		return errors.New("the card has no such response")
	}
	a := Answer{Response: uint8(response), Commit: m.Commit}
	for i, id := range m.Named {
		a.Picks[i] = uint8(slices.IndexFunc(r.deck.People, func(p *Person) bool { return p.ID == id }) + 1)
	}
	err := r.Answer(a)
	r.Recount(m.Account)
	if err != nil || m.Band == "" {
		return err
	}
	recorded := Band(slices.Index(bandIDs[:], m.Band))
	if m.Fought {
		return r.Settle(recorded)
	}
	band, err := r.Roll()
	if err == nil && band != recorded {
		err = fmt.Errorf("the roll gives %s, not %s", bandIDs[band], m.Band)
	}
	return err
}

// Hash returns a checksum of every move and result, and of where they have left
// each gauge and the ending. It is the same on every platform.
func (r *Reign) Hash() uint64 {
	h := fnv.New64a()
	for _, m := range r.Record().Moves {
		fmt.Fprintln(h, m.Card, m.Response, m.Commit, m.Named, m.Band)
	}
	for _, g := range r.deck.gauges {
		if g != nil {
			fmt.Fprintln(h, g.ID, r.Value(g))
		}
	}
	fmt.Fprintln(h, r.vars[endingSlot], r.Score())
	return h.Sum64()
}
