package save

import (
	"cmp"
	"encoding/json"
	"errors"
	"slices"
	"strings"
	"unique"

	"throne/internal/plaintext"
)

const (
	libraryVersion = 2
	// mostReplays is how many the library takes, besides favourites, before each new one displaces the oldest.
	mostReplays = 500
)

// Replay is a finished game in the library.
type Replay struct {
	// Text is its code, or the file that carries its rules. In a [Library] it is only
	// the first line of such a file, and [Replay.Whole] gives the rest.
	Text string `json:"text"`
	Mode string `json:"mode"`
	// Title and Occasion give nothing away; Result does.
	Title    string `json:"title"`
	Occasion string `json:"occasion"`
	Result   string `json:"result"`
	// At is when it was played or first opened, in Unix seconds.
	At        int64 `json:"at"`
	Favourite bool  `json:"favourite,omitempty"`
	// Names are a Phalanx match's players, whom its code does not hold.
	Names [2]string `json:"names,omitzero"`
	// Missed is the Phalanx moves that a server made because the player's time ran out.
	Missed []int `json:"missed,omitempty"`

	// source is the deck, set or rules after Text, which many replays can share.
	source source
}

// source is a long text that is held once, and compared at no cost. The zero value is none.
type source = unique.Handle[string]

var noSource source

// Whole returns the replay with all of its text.
func (r Replay) Whole() Replay {
	if r.source != noSource {
		r.Text += r.source.Value()
		r.source = noSource
	}
	return r
}

// split undoes Whole.
func (r Replay) split() Replay {
	end := strings.IndexByte(r.Text, '\n') + 1
	if r.source == noSource && end > 0 && end < len(r.Text) {
		r.source = unique.Make(r.Text[end:])
		r.Text = r.Text[:end]
	}
	return r
}

// replayKey tells replays apart.
type replayKey struct {
	text   string
	source source
}

func (r Replay) key() replayKey {
	r = r.split()
	return replayKey{r.Text, r.source}
}

// Library is replays, newest first. Its methods leave it as it was.
type Library []Replay

func (l Library) index(r Replay) int {
	key := r.key()
	return slices.IndexFunc(l, func(other Replay) bool { return other.key() == key })
}

// Find returns, whole, the replay with a text.
func (l Library) Find(text string) (Replay, bool) {
	i := l.index(Replay{Text: text})
	if i < 0 {
		return Replay{}, false
	}
	return l[i].Whole(), true
}

// With returns the library with r first, unless it is there already. It displaces
// one replay at most, so a library that an import has overfilled keeps its size.
func (l Library) With(r Replay) Library {
	if l.index(r) >= 0 {
		return l
	}
	if l.ordinary() >= mostReplays {
		l = l.lessOldest(1, false)
	}
	return append(Library{r.split()}, l...)
}

// Without returns the library less a replay.
func (l Library) Without(r Replay) Library {
	key := r.key()
	return slices.DeleteFunc(slices.Clone(l), func(other Replay) bool { return other.key() == key })
}

// Starred returns the library with r in it, as a favourite or not.
func (l Library) Starred(r Replay, favourite bool) Library {
	l = slices.Clone(l.With(r))
	l[l.index(r)].Favourite = favourite
	return l
}

// Merged returns every replay of two libraries. A favourite of either stays one.
func (l Library) Merged(other Library) Library {
	var merged Library
	places := map[replayKey]int{}
	for _, r := range slices.Concat(l, other) {
		place, known := places[r.key()]
		if !known {
			places[r.key()] = len(merged)
			merged = append(merged, r)
		} else if r.Favourite {
			merged[place].Favourite = true
		}
	}
	if len(merged) > len(l) {
		slices.SortStableFunc(merged, func(a, b Replay) int { return cmp.Compare(b.At, a.At) })
	}
	return merged
}

// ordinary counts the replays that are not favourites.
func (l Library) ordinary() (count int) {
	for _, r := range l {
		if !r.Favourite {
			count++
		}
	}
	return count
}

// lessOldest returns the library less its n oldest favourites, or ordinary replays.
func (l Library) lessOldest(n int, favourite bool) Library {
	var kept Library
	for _, r := range slices.Backward(l) {
		if n > 0 && r.Favourite == favourite {
			n--
		} else {
			kept = append(kept, r)
		}
	}
	slices.Reverse(kept)
	return kept
}

// thinned returns the library less the oldest tenth of its ordinary replays, or of
// its favourites once it has nothing else.
func (l Library) thinned() Library {
	if ordinary := l.ordinary(); ordinary > 0 {
		return l.lessOldest(1+ordinary/10, false)
	}
	return l.lessOldest(1+len(l)/10, true)
}

type storedLibrary struct {
	Version int            `json:"version"`
	Replays []storedReplay `json:"replays"`
	Sources []string       `json:"sources,omitempty"`
}

type storedReplay struct {
	Replay
	// Source counts from 1 in the library's Sources, and is 0 for none.
	Source int `json:"source,omitempty"`
}

func encodeLibrary(l Library) ([]byte, error) {
	stored := storedLibrary{Version: libraryVersion, Replays: []storedReplay{}}
	numbers := map[source]int{}
	for _, r := range l {
		r = r.split()
		if r.source != noSource && numbers[r.source] == 0 {
			stored.Sources = append(stored.Sources, r.source.Value())
			numbers[r.source] = len(stored.Sources)
		}
		stored.Replays = append(stored.Replays, storedReplay{r, numbers[r.source]})
	}
	return json.MarshalIndent(stored, "", "\t")
}

var errDamaged = errors.New("it is damaged")

// decodeLibrary also reads version 1, in which every text is whole and only a title has the names.
func decodeLibrary(data []byte) (Library, error) {
	text, err := plaintext.Decode(data)
	if err != nil {
		return nil, errDamaged
	}
	var stored storedLibrary
	// A wrong type leaves the other fields read, so a later layout still gives its version.
	err = json.Unmarshal([]byte(text), &stored)
	if stored.Version > libraryVersion {
		return nil, ErrNewer
	}
	if err != nil || stored.Version < 1 {
		return nil, errDamaged
	}
	sources := []source{noSource}
	for _, text := range stored.Sources {
		sources = append(sources, unique.Make(text))
	}
	var l Library
	for _, r := range stored.Replays {
		if r.Source < 0 || r.Source >= len(sources) {
			return nil, errDamaged
		}
		if stored.Version == 1 && r.Mode == "phalanx" {
			r.Names[0], r.Names[1], _ = strings.Cut(r.Title, " vs ")
		}
		r.source = sources[r.Source]
		l = append(l, r.split())
	}
	return l, nil
}
