package gauntlet

import (
	"fmt"

	"throne/internal/prose"
	"throne/sim/duel"
)

// tenses holds how each verb is told: as done, and after "Had you" for those that a review weighs.
var tenses = [verbCount]struct{ did, done string }{
	Start:     {did: "Chose "},
	PickFoe:   {"Picked ", "picked "},
	SetTactic: {"Fought as ", "fought as "},
	Swap:      {did: "Moved "},
	Fight:     {did: "Fought "},
	Proceed:   {did: "Went on"},
	Take:      {"Took ", "taken "},
	TakeGold:  {did: "Took the gold"},
	Buy:       {did: "Bought "},
	Reroll:    {did: "Rerolled the shop"},
	Train:     {did: "Trained "},
	Temper:    {did: "Tempered "},
	Sell:      {did: "Sold "},
	March:     {did: "Left camp"},
	Swear:     {"Swore ", "sworn "},
}

// Tell words a step of the run, as "Bought Sunder".
func (r *Run) Tell(step Step) string { return tenses[step.Verb].did + r.objectOf(step) }

// tellUntaken words a step to follow "Had you".
func (r *Run) tellUntaken(step Step) string { return tenses[step.Verb].done + r.objectOf(step) }

func (r *Run) objectOf(step Step) string {
	s := &step.Before
	i := step.Index
	switch step.Verb {
	case Start:
		return r.Starts()[i].Name
	case PickFoe:
		return r.land.foes[s.Bout][i]().Name
	case SetTactic:
		return duel.Tactic(i).Name()
	case Swap:
		return s.Build.namesAt(i, step.Other)
	case Fight:
		return r.land.foes[s.Bout][s.Picked]().Name
	case Take:
		return s.Build.gained(s.Camp.Draft[i]).Name()
	case Buy:
		return s.Build.gained(s.Camp.Shop[i]).Name()
	case Train:
		return duel.Stat(i).String()
	case Temper, Sell:
		return s.Build.namesAt(i)
	case Swear:
		return s.Oaths[i].Name()
	default:
		return ""
	}
}

// gained returns a relic as the build would hold it after gaining it.
func (b Build) gained(id duel.RelicID) Held {
	b.Gain(id)
	place, _ := b.Find(id)
	return Held{id, b.Places[place].Temper}
}

func (b *Build) namesAt(places ...Place) string {
	var held []string
	for _, place := range places {
		if b.Places[place].ID != duel.NoRelic {
			held = append(held, b.Places[place].Name())
		}
	}
	return prose.List(held)
}

// Summary tells how the run stands, in a line.
func (r *Run) Summary() string {
	switch r.Phase {
	case Starting:
		return fmt.Sprintf("A run at height %d, yet to begin", r.Height)
	case Won:
		return fmt.Sprintf("%s wins the Gauntlet at height %d, with %s left", r.Build.Name, r.Height, prose.Count(r.Crowns, "crown"))
	case Lost:
		return fmt.Sprintf("%s falls to %s in bout %d of %d, at height %d", r.Build.Name, r.Last().Foe.Name, r.Bout+1, Bouts, r.Height)
	default:
		return fmt.Sprintf("%s is at bout %d of %d, at height %d", r.Build.Name, r.Bout+1, Bouts, r.Height)
	}
}
