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
