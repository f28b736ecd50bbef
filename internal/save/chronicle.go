package save

import "maps"

// Chronicle is what the modes' own records do not keep, and the looks that deeds have earned.
type Chronicle struct {
	// Counts is by the names in package chronicle. Each only ever rises.
	Counts map[string]int32 `json:"counts,omitempty"`
	// Seen is how many deeds had been done when the player last looked.
	Seen int `json:"seen,omitempty"`
	// Felt and Back name the cloth and the cards' backs at the Phalanx table.
	Felt string `json:"felt,omitempty"`
	Back string `json:"back,omitempty"`
}

// Reach returns the chronicle with a count of at least n.
func (c Chronicle) Reach(name string, n int32) Chronicle {
	counts := map[string]int32{}
	maps.Copy(counts, c.Counts)
	if old, counted := counts[name]; counted { // the first may be below zero
		n = max(n, old)
	}
	counts[name], c.Counts = n, counts
	return c
}

// Add returns the chronicle with a count one higher.
func (c Chronicle) Add(name string) Chronicle { return c.Reach(name, c.Counts[name]+1) }

// Daily is the player's attempts at the challenges of the last day that he tried any.
type Daily struct {
	// Day counts from 1 January 1970, and Streak is the days in a row up to it.
	Day    int32 `json:"day"`
	Streak int32 `json:"streak"`
	// Tapes has each mode's contest so far. Reign's is empty, since it has a Reign.
	Tapes [4][]byte `json:"tapes"`
	Reign *Reign    `json:"reign,omitempty"`
}

// On returns the attempts of a day, which are none unless it is the last one.
func (d Daily) On(day int32) Daily {
	switch d.Day {
	case day:
		return d
	case day - 1:
		return Daily{Day: day, Streak: d.Streak + 1}
	default:
		return Daily{Day: day, Streak: 1}
	}
}
