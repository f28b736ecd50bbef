package gauntlet

import (
	"maps"

	"throne/sim/duel"
)

// Mark is how well a player knows a relic, an oath or a boss.
type Mark uint8

// The marks, which only rise.
const (
	Unmet Mark = iota
	Met        // offered, or seen on a foe who was fought
	// WonWith is for a relic equipped or an oath held when a run was won, and for a boss who was beaten.
	WonWith
)

// Codex is what a player has seen over all his runs, by id. The zero Codex is empty.
type Codex struct {
	Relics map[string]Mark `json:"relics,omitempty"`
	Oaths  map[string]Mark `json:"oaths,omitempty"`
	Bosses map[string]Mark `json:"bosses,omitempty"`
	// Height is the highest that has been won, or 0.
	Height int `json:"height,omitzero"`
}

// Relic returns a relic's mark.
func (c Codex) Relic(id duel.RelicID) Mark { return c.Relics[id.String()] }

// Oath returns an oath's mark.
func (c Codex) Oath(o Oath) Mark { return c.Oaths[o.String()] }

// Boss returns a boss's mark.
func (c Codex) Boss(b Boss) Mark { return c.Bosses[b.String()] }

// OpenHeight returns the highest height that may be played.
func (c Codex) OpenHeight() int { return min(Heights, max(0, c.Height)+1) }

// With returns a new codex that has a run's marks too. The run need not be over, and
// adding it twice changes nothing. A win opens a height only if its own was open.
func (c Codex) With(r *Run) Codex {
	c.Relics = copyOf(c.Relics)
	c.Oaths = copyOf(c.Oaths)
	c.Bosses = copyOf(c.Bosses)
	for i := range r.Steps {
		c.meet(&r.Steps[i].Before)
	}
	c.meet(&r.State)
	for _, b := range r.History {
		c.markBuild(b.Foe.Places[:], nil, Met)
		raise(c.Bosses, b.Foe.Boss.String(), Met)
		if b.Won() {
			raise(c.Bosses, b.Foe.Boss.String(), WonWith)
		}
	}
	if r.Phase == Won {
		c.markBuild(r.Build.Places[:FirstBench], r.Build.Oaths[:], WonWith)
		if r.Height == c.OpenHeight() {
			c.Height = r.Height
		}
	}
	return c
}

func copyOf(marks map[string]Mark) map[string]Mark {
	if marks == nil {
		return map[string]Mark{}
	}
	return maps.Clone(marks)
}

func (c Codex) meet(s *State) {
	c.markBuild(s.Build.Places[:], s.Oaths[:], Met)
	for i := range s.Camp.Draft {
		raise(c.Relics, s.Camp.Draft[i].String(), Met)
		raise(c.Relics, s.Camp.Shop[i].String(), Met)
	}
}

func (c Codex) markBuild(relics []Held, sworn []Oath, mark Mark) {
	for _, h := range relics {
		raise(c.Relics, h.ID.String(), mark)
	}
	for _, o := range sworn {
		raise(c.Oaths, o.String(), mark)
	}
}

func raise(marks map[string]Mark, id string, mark Mark) {
	if id != "" {
		marks[id] = max(marks[id], mark)
	}
}

// What a run pays, in stars.
const (
	starsPerBout   = 1
	starsPerBoss   = 2 // more
	starsPerWin    = 5
	starsPerHeight = 1 // for a win
)

// Stars returns what the run has earned so far.
func (r *Run) Stars() int {
	stars := 0
	for _, b := range r.History {
		if b.Won() {
			stars += starsPerBout
		}
		if b.Won() && b.Foe.Boss != NoBoss {
			stars += starsPerBoss
		}
	}
	if r.Phase == Won {
		stars += starsPerWin + starsPerHeight*r.Height
	}
	return stars
}
