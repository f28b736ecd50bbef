package coach

import (
	"cmp"
	"fmt"
	"slices"

	"throne/internal/prose"
	"throne/sim/dice"
	"throne/sim/phalanx"
	"throne/sim/phalanx/bot"
	"throne/sim/phalanx/combat"
)

const (
	mostMarks = 3
	// mostSuspects bounds the time that a review spends on playing moves out.
	mostSuspects = 4
	// leastCost is the smallest loss of chance that stands out from the search's noise.
	leastCost bot.Chance = 50
)

// Mark is a move that cost its player some of his chance to win.
type Mark struct {
	Entry          int // in the ledger; Rewind(Entry) is the position before it
	Turn           int16
	Played, Better phalanx.Action
	// Chance is what the move left him, and Cost how much more Better would have.
	Chance, Cost bot.Chance
	Text         string
}

// Review finds the moves that cost one player the most. It judges each by what he
// could see at the time, so bad luck is never a mistake. Nor is a move that a referee
// made for him, or a deployment that the game itself suggests.
type Review struct {
	seed      dice.Seed
	decisions []decision
	next      int
	search    *bot.Search
	better    *phalanx.Action // set while it is being compared with the move played
	suspects  []suspect
	playedOut int // suspects that have left the list
	marks     []Mark
}

// suspect is a decision that Master faults, and whose two moves are still to be played out.
type suspect struct {
	decision      *decision
	better        phalanx.Action
	estimatedCost bot.Chance
	had, left     *bot.PlayOut // after the better move, and after the one played
}

// decision is a moment at which the player had a choice.
type decision struct {
	entry  int
	events int // before it
	view   phalanx.View
	played phalanx.Action
}

// NewReview starts a review of a player's moves so far. It keeps nothing of the ledger.
func NewReview(l *phalanx.Ledger, seat phalanx.Seat) *Review {
	r := &Review{seed: l.Setup().Seed}
	past := l.Rewind(0)
	for i, e := range l.Entries() {
		v := past.View(seat)
		if len(v.Legal()) > 1 && e.Action.Verb != phalanx.Resign && !e.Missed {
			r.decisions = append(r.decisions, decision{i, len(past.Events()), v, e.Action})
		}
		_, _ = past.Play(e.Action) // the ledger accepted it
	}
	return r
}

// Step does at most about so many units of work, and reports whether the review is done.
func (r *Review) Step(units int) (done bool) {
	switch {
	case r.next < len(r.decisions):
		r.weigh(units)
	case len(r.suspects) > 0:
		r.playOut(units)
	}
	return r.next == len(r.decisions) && len(r.suspects) == 0
}

// Percent returns how far the review has got.
func (r *Review) Percent() int {
	// A suspect takes about as long as this many decisions.
	const suspectWork = 8
	work := len(r.decisions)
	switch {
	case work == 0:
		return 100
	case r.next == work:
		work += suspectWork * (r.playedOut + len(r.suspects))
	case r.decisions[0].view.Rules.Mode == combat.Classic:
		work += suspectWork * mostSuspects // since they are not all known yet
	}
	return 100 * (r.next + suspectWork*r.playedOut) / work
}

// weigh has Master think about the next decision.
func (r *Review) weigh(units int) {
	d := &r.decisions[r.next]
	seed := bot.MoveSeed(r.seed, d.entry)
	if r.search == nil {
		r.search = bot.Master.Start(&d.view, seed)
	}
	if !r.search.Step(units) {
		return
	}
	if best := r.search.Best(); r.better == nil && best != d.played {
		// The winner of a search was lucky in its deals, so the cost comes from new ones.
		r.better = &best
		r.search = bot.Compare(&d.view, best, d.played, seed.Split(0))
		return
	}
	if r.better != nil && !r.suggested(d) {
		r.judge(d)
	}
	r.next++
	r.search = nil
	r.better = nil
}

// judge acts on Master's comparison of the move played with a better one. In classic damage
// a match often turns on a deadlock far beyond its search, so that no table can correct
// its estimates. There they only choose the moves to play out.
func (r *Review) judge(d *decision) {
	had, _ := r.search.Chance(*r.better)
	left, _ := r.search.Chance(d.played)
	if d.view.Rules.Mode == combat.Cumulative {
		r.mark(d, *r.better, calibrated(had), calibrated(left))
		return
	}
	if had-left < leastCost {
		return
	}
	// Both start from the same deals, so that their chances can be subtracted.
	seed := bot.MoveSeed(r.seed, d.entry).Split(1)
	r.suspects = append(r.suspects, suspect{
		decision: d, better: *r.better, estimatedCost: had - left,
		had: bot.NewPlayOut(&d.view, *r.better, seed), left: bot.NewPlayOut(&d.view, d.played, seed),
	})
	slices.SortStableFunc(r.suspects, func(a, b suspect) int { return cmp.Compare(b.estimatedCost, a.estimatedCost) })
	r.suspects = r.suspects[:min(len(r.suspects), mostSuspects)]
}

// playOut works on the first suspect, and marks it if the games bear Master out.
func (r *Review) playOut(units int) {
	s := &r.suspects[0]
	half := max(1, units/2)
	hadDone := s.had.Step(half)
	leftDone := s.left.Step(half)
	if hadDone && leftDone {
		r.mark(s.decision, s.better, s.had.Chance(), s.left.Chance())
		r.suspects = r.suspects[1:]
		r.playedOut++
	}
}

// mark records a move that left less of a chance than its player had, if it is among the costliest.
func (r *Review) mark(d *decision, better phalanx.Action, had, left bot.Chance) {
	if had-left < leastCost {
		return
	}
	r.marks = append(r.marks, Mark{
		Entry: d.entry, Turn: d.view.Turn, Played: d.played, Better: better, Chance: left, Cost: had - left,
		Text: fmt.Sprintf("Choosing to %s left %s. Better: %s, for %d%%.",
			describe(&d.view, d.played), prose.Chance(left.Percent()), describe(&d.view, better), had.Percent()),
	})
	slices.SortStableFunc(r.marks, func(a, b Mark) int { return cmp.Compare(b.Cost, a.Cost) })
	r.marks = r.marks[:min(len(r.marks), mostMarks)]
}

// suggested reports whether auto-deployment would have made a move. No code records that
// it did, so this asks again, with the seeds of the table and of the offline terminal.
func (r *Review) suggested(d *decision) bool {
	if d.played.Verb != phalanx.Deploy {
		return false
	}
	return d.played == Suggest(&d.view, AdviceSeed(d.events)) || d.played == Suggest(&d.view, bot.MoveSeed(r.seed, d.entry))
}

// Marks returns up to three moves, costliest first, once the review is done.
func (r *Review) Marks() []Mark { return r.marks }
