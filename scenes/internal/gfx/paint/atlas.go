package paint

import (
	"bytes"
	"image"
	"maps"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"throne/scenes/internal/gfx/geom"
	"throne/scenes/internal/gfx/svg"
)

const (
	pageSide = 2048
	// tallestFixture keeps a big still picture from crowding out the glyphs.
	tallestFixture = 320
	// spareScreens is how many screenfuls of pixels may be kept for pictures
	// that are not on show.
	spareScreens = 4
)

// whiteTexel is on every page, so that a flat shape never ends a batch.
var whiteTexel = geom.V(2, 2)

// page is a texture, filled shelf by shelf.
type page struct {
	id       int // never used twice
	texture  *ebiten.Image
	class    class
	shelves  []shelf
	top      int // of the space that no shelf has claimed
	lastUsed int
	// retired is set once the display has changed size. The page's sprites are
	// then only stand-ins, until sharp ones arrive.
	retired bool
}

type shelf struct{ y, height, used int }

// class sorts sprites onto pages by what is drawn together.
type class uint8

const (
	fixtures class = iota // the interface: glyphs, icons and gradients
	figures               // whatever moves
	alone                 // one backdrop
)

// sprite is a rasterised thing on a page.
type sprite struct {
	page *page
	// area is its pixels about its own origin, and texel is where area.Min is.
	area  geom.Rect
	texel geom.Vec
	scale float64
	hull  hull // nil for the whole area
}

type atlas struct {
	pages  []*page
	made   int // pages, ever
	frame  int
	screen image.Point

	glyphs   map[glyphKey]*sprite // nil for a space
	ramps    map[*Ramp]sprite
	pictures map[pictureKey]sprite
	// latest is each picture as last rasterised, at whatever size.
	latest map[*svg.Picture]sprite
	oven   *oven // apart, so that its goroutine keeps no page alive
	upload *upload
}

func newAtlas() atlas {
	return atlas{
		glyphs:   map[glyphKey]*sprite{},
		ramps:    map[*Ramp]sprite{},
		pictures: map[pictureKey]sprite{},
		latest:   map[*svg.Picture]sprite{},
		oven:     &oven{baking: map[pictureKey]bool{}},
	}
}

func (a *atlas) beginFrame(screen image.Point) {
	if screen != a.screen {
		a.screen = screen
		for _, p := range a.pages {
			p.retired = true
		}
		clear(a.glyphs)
		clear(a.ramps)
		clear(a.pictures)
		a.oven.cancel()
		a.upload = nil
	}
	a.evict()
	a.frame++
}

// evict frees pages that the last frame did not use: retired ones at once, and
// the rest, oldest first, while they take up too much room.
func (a *atlas) evict() {
	for {
		var victim *page
		spare := 0
		for _, p := range a.pages {
			if p.lastUsed == a.frame {
				continue
			}
			size := p.texture.Bounds().Size()
			spare += size.X * size.Y
			if victim == nil || p.lastUsed < victim.lastUsed {
				victim = p
			}
		}
		if victim == nil || !victim.retired && spare <= max(spareScreens*a.screen.X*a.screen.Y, pageSide*pageSide) {
			return
		}
		victim.texture.Deallocate()
		a.pages = slices.DeleteFunc(a.pages, func(p *page) bool { return p == victim })
		maps.DeleteFunc(a.glyphs, func(_ glyphKey, s *sprite) bool { return s != nil && s.page == victim })
		forget(a.ramps, victim)
		forget(a.pictures, victim)
		forget(a.latest, victim)
	}
}

func forget[K comparable](sprites map[K]sprite, p *page) {
	maps.DeleteFunc(sprites, func(_ K, s sprite) bool { return s.page == p })
}

// add uploads img, whose border must be clear unless it is never filtered.
func (a *atlas) add(img *image.RGBA, kind class) sprite {
	s := a.reserve(img.Rect, kind)
	s.write(img, 0, img.Rect.Dy())
	return s
}

// write uploads some rows of the sprite's image.
func (s *sprite) write(img *image.RGBA, from, to int) {
	at := image.Pt(int(s.texel.X), int(s.texel.Y))
	s.page.write(image.Rect(0, from, img.Rect.Dx(), to).Add(at), img.Pix[from*img.Stride:to*img.Stride])
}

// reserve returns a sprite that has yet to be written.
func (a *atlas) reserve(area image.Rectangle, kind class) sprite {
	size := area.Size()
	p, at := a.allocate(size, kind)
	p.lastUsed = a.frame
	return sprite{
		page:  p,
		area:  geom.R(float64(area.Min.X), float64(area.Min.Y), float64(size.X), float64(size.Y)),
		texel: geom.V(float64(at.X), float64(at.Y)),
	}
}

func (a *atlas) allocate(size image.Point, kind class) (*page, image.Point) {
	side := image.Pt(pageSide, pageSide)
	switch {
	case size.X > pageSide-8 || size.X*size.Y > pageSide*pageSide/8 || size.Y > pageSide/2:
		kind, side = alone, size.Add(image.Pt(1, 6))
	case size.Y > tallestFixture:
		kind = figures
	case kind == fixtures:
		side.Y /= 2
	}
	for _, p := range a.pages {
		if p.class == kind && kind != alone && !p.retired {
			if at, ok := p.place(size); ok {
				return p, at
			}
		}
	}
	p := a.newPage(kind, side)
	at, _ := p.place(size)
	return p, at
}

func (a *atlas) newPage(kind class, side image.Point) *page {
	// Unmanaged keeps the engine from copying the page into an atlas of its own.
	texture := ebiten.NewImageWithOptions(image.Rectangle{Max: side}, &ebiten.NewImageOptions{Unmanaged: true})
	p := &page{id: a.nextID(), texture: texture, class: kind, top: 5}
	p.write(image.Rect(0, 0, 4, 4), bytes.Repeat([]byte{0xFF}, 4*4*4))
	a.pages = append(a.pages, p)
	return p
}

func (a *atlas) nextID() int {
	a.made++
	return a.made
}

// place finds room for size and a gutter, on a shelf that is not much taller.
func (p *page) place(size image.Point) (image.Point, bool) {
	w, h := size.X+1, size.Y+1
	side := p.texture.Bounds().Size()
	for i := range p.shelves {
		if s := &p.shelves[i]; h <= s.height && s.height <= h+h/2+4 && s.used+w <= side.X {
			s.used += w
			return image.Pt(s.used-w, s.y), true
		}
	}
	if p.top+h > side.Y {
		return image.Point{}, false
	}
	h = min(h+h/8, side.Y-p.top)
	p.shelves = append(p.shelves, shelf{y: p.top, height: h, used: w})
	p.top += h
	return image.Pt(0, p.top-h), true
}

func (p *page) write(r image.Rectangle, pix []byte) {
	part := p.texture.RecyclableSubImage(r)
	defer part.Recycle()
	part.WritePixels(pix)
}

// rampTexels is the width of a gradient's strip.
const rampTexels = 256

func (a *atlas) ramp(r *Ramp) sprite {
	s, ok := a.ramps[r]
	if !ok {
		// One texel more all round gives the filter something to reach for.
		img := image.NewRGBA(image.Rect(-1, -1, rampTexels+1, 2))
		for i := 0; i < len(img.Pix); i += 4 {
			c := r.at(float64(i/4%img.Rect.Dx()-1) / (rampTexels - 1))
			copy(img.Pix[i:], []byte{byte(c.R * 255), byte(c.G * 255), byte(c.B * 255), byte(c.A * 255)})
		}
		s = a.add(img, fixtures)
		a.ramps[r] = s
	}
	return s
}
