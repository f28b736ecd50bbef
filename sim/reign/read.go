package reign

import (
	"regexp"

	"throne/internal/plaintext"
	"throne/sim/internal/outline"
)

// Problems is the error of a deck that cannot be played, in the file's order.
type Problems = outline.Problems

var cardsKey = regexp.MustCompile(`(?im)^[\s\x{a0}{]*["']?cards["']?\s*:`)

// IsDeck reports whether a file that is not Skirmish's is meant as a deck, sound or not.
func IsDeck(data []byte) bool { return cardsKey.MatchString(plaintext.Head(data, MaxSize)) }

// Read compiles the deck in a file of that name. Any error is [Problems].
func Read(name string, data []byte) (*Deck, error) {
	c, errs := compile(name, data)
	if errs != nil {
		return nil, errs
	}
	return c.deck, nil
}

// Check returns what stops a deck from being played or, if nothing does, what
// its author probably did not mean.
func Check(name string, data []byte) (errs, warnings Problems) {
	c, errs := compile(name, data)
	if errs != nil {
		return errs, nil
	}
	c.lint()
	return nil, c.Warnings(name)
}

func compile(name string, data []byte) (*compiler, Problems) {
	c := newCompiler()
	root := outline.Read(data, deckShape, &c.Report)
	version := root.Get("format")
	switch {
	case version.Int(format) > format: // its other faults may be no faults at all
		c.Report = outline.Report{}
		c.Add(version.Position, "the deck is in format %d, from a newer version of Throne; update the game to play it", version.Int(0))
	case root != nil:
		c.compileDeck(root)
		c.deck.Source, c.deck.Digest = plaintext.Head(data, MaxSize), root.Digest()
		c.deck.Warnings = c.Warnings(name)
	}
	return c, c.Problems(name)
}
