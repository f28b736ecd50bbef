package reign

import (
	"fmt"
	"slices"
)

// Preview is all that an answer can lead to, found by playing it on a copy.
type Preview struct {
	// Sure is what happens whatever the die shows: for a roll, only its cost.
	Sure []Chip
	// Questions is whom the response asks the player to name.
	Questions []string
	// Forecasts is what Court would reckon afterwards, if there is no roll.
	Forecasts []Sum
	// Contest is nil unless there is a roll.
	Contest *Contest
}

// Contest is the terms of a roll.
type Contest struct {
	// Commit is the resource that can be spent on it, or nil.
	Commit *Gauge
	// Bonus is the total of Reasons, held within the deck's limits.
	Bonus   int
	Reasons []Reason
	// Odds is in sixths.
	Odds    [BandCount]int
	Results [BandCount][]Chip
}

// Reason is one part of a bonus.
type Reason struct {
	Why string
	Add int
}

// Preview returns what would follow from an answer. It takes a locked response,
// and one with nobody named yet, so that any plate can show its chips.
func (r *Reign) Preview(a Answer) Preview {
	resp := r.card.Responses[a.Response]
	var p Preview
	for _, q := range resp.questions {
		p.Questions = append(p.Questions, q.ask)
	}
	trial := r.trial()
	for _, c := range resp.costs { // lend what is lacking, so that the whole cost shows
		trial.vars[c.resource.slot] -= int32(min(0, r.spare(resp, c.resource)))
	}
	for i, q := range resp.questions { // a bonus may depend on who is named
		trial.vars[q.role.slot] = int32(a.Picks[i])
	}
	if resp.roll != nil {
		p.Contest = &Contest{Commit: resp.roll.commit, Reasons: trial.reasons(resp.roll, int(a.Commit))}
	}
	trial.commit(a)
	if resp.roll == nil {
		trial.resolve(r.card.Realm, resp.do)
		p.Forecasts = trial.forecasts()
	} else {
		p.Contest.Bonus, p.Contest.Odds = trial.bonus, r.deck.Dice.Odds(trial.bonus)
		for band := range BandCount {
			result := trial.trial()
			result.conclude(resp, band)
			p.Contest.Results[band] = result.chronicle.latest().Chips()
		}
	}
	p.Sure = trial.chronicle.latest().Chips()
	return p
}

// Restates reports whether an answer has a price, and names only the people who
// hold those roles already.
func (r *Reign) Restates(a Answer) bool {
	resp := r.card.Responses[a.Response]
	for i, q := range resp.questions {
		if a.Picks[i] == 0 || r.vars[q.role.slot] != int32(a.Picks[i]) {
			return false
		}
	}
	return len(resp.questions) > 0 && len(resp.costs) > 0
}

// narrow keeps what other leads to as well.
func (p *Preview) narrow(other Preview) {
	p.Sure, p.Forecasts = shared(p.Sure, other.Sure), nil
	for band := Failure; p.Contest != nil && band < BandCount; band++ {
		p.Contest.Results[band] = shared(p.Contest.Results[band], other.Contest.Results[band])
	}
}

// shared returns the chips that are in both lists. Where both move a gauge the
// same way, that is the lesser move.
func shared(ours, theirs []Chip) (both []Chip) {
	for _, c := range ours {
		i := slices.IndexFunc(theirs, func(t Chip) bool { return t == c || t.Gauge == c.Gauge && t.Change*c.Change > 0 })
		switch {
		case i < 0:
		case abs(theirs[i].Change) < abs(c.Change):
			both = append(both, theirs[i])
		default:
			both = append(both, c)
		}
	}
	return both
}

func abs(n int) int { return max(n, -n) }

// trial returns a copy whose chronicle is one blank entry.
func (r *Reign) trial() *Reign {
	trial := r.Sketch(new(Reign), r.seed)
	trial.chronicle = newChronicle(r.deck)
	trial.note(Answered, "", "")
	return trial
}

func (r *Reign) reasons(roll *roll, commit int) (reasons []Reason) {
	if commit > 0 {
		reasons = append(reasons, Reason{roll.commit.Label + " committed", commit})
	}
	if r.isStrong(roll) {
		reasons = append(reasons, Reason{fmt.Sprintf("%s stands at %d or more", roll.commit.Label, r.deck.Dice.Strong), 1})
	}
	for _, b := range roll.bonuses {
		if add := int(b.add.Eval(r.vars)); add != 0 && b.test.Holds(r.vars) {
			reasons = append(reasons, Reason{r.reason(b.why, b.test), add})
		}
	}
	return reasons
}
