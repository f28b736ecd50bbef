package bracket

import (
	"fmt"
	"slices"
	"strings"

	"throne/internal/plaintext"
	"throne/sim/duel"
	"throne/sim/replay"
)

// MaxLogSize is the most bytes of text that are searched for Kings.
const MaxLogSize = 16 << 20

// ErrFull is the reason for leaving out each King after the first [MostEntrants].
var ErrFull = fmt.Errorf("the bracket is full: it takes the first %d Kings", MostEntrants)

// Roll is the Kings found in a text.
type Roll struct {
	Entrants []Entrant // in the order posted
	LeftOut  []LeftOut
	repeats  int // codes that had been posted before
}

// LeftOut is a code that was not entered.
type LeftOut struct {
	Line   int // counted from 1
	Viewer string
	Reason error
}

// Open reads whatever a tournament can be played from: its file, which gives the
// tournament, or any other text, which gives a roll. An error begins with name.
func Open(name string, data []byte) (*Tournament, Roll, error) {
	if isFile(data) {
		t, err := Read(name, data)
		return t, Roll{}, err
	}
	roll, err := Gather(data)
	if err != nil {
		return nil, Roll{}, fmt.Errorf("%s: %w", name, err)
	}
	return nil, roll, nil
}

// Gather finds the King codes in any text, such as a raw chat log. It fails only
// if data is too long or is not text; [New] is what asks for enough Kings.
func Gather(data []byte) (Roll, error) {
	if len(data) > MaxLogSize {
		return Roll{}, fmt.Errorf("the text is over %d MiB, which is too much to search for Kings", MaxLogSize>>20)
	}
	text, err := plaintext.Decode(data)
	if err != nil {
		return Roll{}, err
	}
	g := gatherer{seen: map[duel.King]bool{}, unfinished: map[string]unfinished{}}
	var log chat
	number := 0
	for line := range strings.Lines(text) {
		number++
		g.add(number, log.split(strings.TrimSuffix(line, "\n")))
	}
	g.readPost()
	g.roll.LeftOut = slices.DeleteFunc(g.roll.LeftOut, func(l LeftOut) bool { return l.Reason == nil })
	return g.roll, nil
}

// post is what one speaker said before the next spoke.
type post struct {
	speaker string
	text    []byte
	// first is its first line, and lastNamed the last that has the speaker's name.
	first, lastNamed int
}

// unfinished is a code that was cut off, which its speaker's next post may finish.
type unfinished struct {
	start   string
	leftOut int // its place in the roll's list
}

type gatherer struct {
	roll       Roll
	post       post
	seen       map[duel.King]bool
	unfinished map[string]unfinished // by speaker
}

func (g *gatherer) add(line int, m message) {
	if g.post.first == 0 || !m.continues && m.speaker != g.post.speaker {
		g.readPost()
		g.post = post{speaker: m.speaker, text: g.post.text[:0], first: line}
	}
	if !m.continues {
		g.post.lastNamed = line
	}
	g.post.text = append(g.post.text, m.text...)
	g.post.text = append(g.post.text, '\n')
}

func (g *gatherer) readPost() {
	text := string(g.post.text)
	g.finishCode(text)
	for s := range replay.ScanKings(text) {
		line := g.post.first + s.Line - 1
		viewer := ""
		if line <= g.post.lastNamed {
			viewer, _ = cleanViewer(g.post.speaker) // one that cannot be drawn is no reason to lose a King
		}
		delete(g.unfinished, g.post.speaker)
		if s.Start != "" {
			g.unfinished[g.post.speaker] = unfinished{s.Start, len(g.roll.LeftOut)}
		}
		err := s.Err
		if err == nil {
			err = g.enter(s.King, viewer)
		}
		if err != nil {
			g.roll.LeftOut = append(g.roll.LeftOut, LeftOut{line, viewer, err})
		}
	}
}

// finishCode joins text to a code that its speaker left cut off when others spoke.
func (g *gatherer) finishCode(text string) {
	code, ok := g.unfinished[g.post.speaker]
	if !ok {
		return
	}
	delete(g.unfinished, g.post.speaker)
	out := &g.roll.LeftOut[code.leftOut]
	for s := range replay.ScanKings(code.start + text) {
		if s.Err == nil {
			out.Reason = g.enter(s.King, out.Viewer)
		} else if s.Start != "" {
			g.unfinished[g.post.speaker] = unfinished{s.Start, code.leftOut}
		}
		return
	}
}

func (g *gatherer) enter(king duel.King, viewer string) error {
	if g.seen[king] {
		g.roll.repeats++
		return nil
	}
	g.seen[king] = true
	if len(g.roll.Entrants) == MostEntrants {
		return ErrFull
	}
	g.roll.Entrants = append(g.roll.Entrants, Entrant{King: king, Viewer: viewer})
	return nil
}

// cleanViewer tidies a viewer's name, which may be empty, as it is on an error.
func cleanViewer(typed string) (string, error) {
	if strings.TrimSpace(typed) == "" {
		return "", nil
	}
	name, err := duel.CleanName(typed)
	if err != nil {
		return "", err
	}
	return name, nil
}
