// Package typeset turns strings into positioned glyphs. All of the game's text
// passes through it, and only it knows which shaper and font files are used.
// It belongs to the game's goroutine.
package typeset

import (
	"bytes"
	"fmt"
	"sync"
	"unicode"

	"github.com/hajimehoshi/ebiten/v2/text/v2"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/gofont/gomedium"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"

	"throne/assets"
	"throne/scenes/internal/gfx/geom"
	"throne/scenes/internal/gfx/svg"
)

// Font is a role that type plays.
type Font uint8

// The fonts.
const (
	Prose   Font = iota // sentences
	Title               // names, titles and buttons
	Label               // short labels, usually in tracked capitals
	Caption             // the small print under a title
	Number
	Counter // numbers that change: every digit has the same width
	Strong  // sentences that stand out
	Readout // the numbers of an instrument, all of one width
	fontCount
)

// CapHeight is the height of a capital, as a share of the type size. The three
// families agree on it closely enough to share one figure.
const CapHeight = 0.7

// em is the size at which everything is shaped and outlined, and then scaled.
const em = 1024

// face is a font file as the shaper and the rasteriser each see it.
type face struct {
	shaper   *text.GoTextFace
	outlines *sfnt.Font
	buffer   sfnt.Buffer
}

var (
	prose = lazyFace(embedded("Saira_400Regular"))
	// The Go fonts bring Greek and Cyrillic, which our own families lack.
	fallback     = lazyFace(func() ([]byte, error) { return gomedium.TTF, nil })
	boldFallback = lazyFace(func() ([]byte, error) { return gobold.TTF, nil })
	label        = lazyFace(embedded("BarlowCondensed_600SemiBold"))
)

// chains lists the faces of each font in order of preference.
var chains = [fontCount][]func() *face{
	Prose:   {prose, fallback},
	Title:   {lazyFace(embedded("Cinzel_700Bold")), boldFallback, prose},
	Label:   {label, fallback},
	Caption: {lazyFace(embedded("BarlowCondensed_500Medium")), fallback},
	Number:  {lazyFace(embedded("BarlowCondensed_700Bold")), boldFallback},
	Counter: {lazyFace(embedded("BarlowCondensed_700Bold"), "tnum"), boldFallback},
	Strong:  {lazyFace(embedded("Saira_500Medium")), fallback},
	Readout: {lazyFace(embedded("Saira_600SemiBold"), "tnum"), boldFallback},
}

func embedded(name string) func() ([]byte, error) {
	return func() ([]byte, error) { return assets.Files.ReadFile("fonts/" + name + ".ttf") }
}

func lazyFace(read func() ([]byte, error), features ...string) func() *face {
	return sync.OnceValue(func() *face {
		f, err := loadFace(read, features)
		if err != nil {
			panic(fmt.Errorf("typeset: an embedded font is broken: %w", err))
		}
		return f
	})
}

func loadFace(read func() ([]byte, error), features []string) (*face, error) {
	data, err := read()
	if err != nil {
		return nil, err
	}
	source, err := text.NewGoTextFaceSource(bytes.NewReader(data))
	if err != nil {
		return nil, err
	}
	f := &face{shaper: &text.GoTextFace{Source: source, Size: em}}
	f.shaper.SetFeature(text.MustParseTag("liga"), 0) // a ligature cannot be tracked
	for _, tag := range features {
		f.shaper.SetFeature(text.MustParseTag(tag), 1)
	}
	f.outlines, err = sfnt.Parse(data)
	return f, err
}

// Load reads the first face of every font ahead of its use. Any goroutine may call it.
func Load() {
	for _, chain := range chains {
		chain[0]()
	}
}

// lastResorts have the letters that some of the chains lack.
var lastResorts = []func() *face{prose, label}

// faceFor returns the first face that has r, and whether any does.
func (f Font) faceFor(r rune) (*face, bool) {
	for _, faces := range [...][]func() *face{chains[f], lastResorts} {
		for _, load := range faces {
			candidate := load()
			if candidate.has(r) {
				return candidate, true
			}
		}
	}
	return chains[f][0](), false
}

func (f *face) has(r rune) bool {
	index, err := f.outlines.GlyphIndex(&f.buffer, r)
	return err == nil && index != 0
}

// capital returns the capital of r, or r itself if no face has that.
func (f Font) capital(r rune) rune {
	upper := unicode.ToUpper(r)
	if _, drawn := f.faceFor(upper); drawn {
		return upper
	}
	return r
}

// Shape identifies one glyph's outline. It can be a map key.
type Shape struct {
	face  *face
	index int // as wide as the pointer, which leaves no padding
}

// Outline returns the glyph at a type size, with its origin on the baseline.
func (s Shape) Outline(size float64) svg.Path {
	segments, err := s.face.outlines.LoadGlyph(&s.face.buffer, sfnt.GlyphIndex(s.index), fixed.I(em), nil)
	if err != nil {
		return nil // a glyph with no outline draws as a space
	}
	path := make(svg.Path, 0, len(segments))
	for _, segment := range segments {
		var p [3]geom.Vec
		for i, arg := range segment.Args {
			p[i] = geom.V(float64(arg.X), float64(arg.Y)).Mul(size / em / 64)
		}
		switch segment.Op {
		case sfnt.SegmentOpMoveTo:
			path.MoveTo(p[0])
		case sfnt.SegmentOpLineTo:
			path.LineTo(p[0])
		case sfnt.SegmentOpQuadTo:
			path.QuadTo(p[0], p[1])
		case sfnt.SegmentOpCubeTo:
			path.CubicTo(p[0], p[1], p[2])
		}
	}
	return path
}
