package geom

// Rect is an upright rectangle, by its top left corner and size.
type Rect struct{ X, Y, W, H float64 }

// R returns the rectangle at (x, y) of size w by h.
func R(x, y, w, h float64) Rect { return Rect{x, y, w, h} }

// Around returns the w by h rectangle centred on c.
func Around(c Vec, w, h float64) Rect { return Rect{c.X - w/2, c.Y - h/2, w, h} }

// Between returns the rectangle with opposite corners a and b.
func Between(a, b Vec) Rect {
	return Rect{min(a.X, b.X), min(a.Y, b.Y), max(a.X-b.X, b.X-a.X), max(a.Y-b.Y, b.Y-a.Y)}
}

// Bound returns the smallest rectangle that holds every point.
func Bound(points []Vec) Rect {
	if len(points) == 0 {
		return Rect{}
	}
	lo, hi := points[0], points[0]
	for _, p := range points[1:] {
		lo, hi = Vec{min(lo.X, p.X), min(lo.Y, p.Y)}, Vec{max(hi.X, p.X), max(hi.Y, p.Y)}
	}
	return Between(lo, hi)
}

// Right returns the x of the right edge.
func (r Rect) Right() float64 { return r.X + r.W }

// Bottom returns the y of the bottom edge.
func (r Rect) Bottom() float64 { return r.Y + r.H }

// At returns the point at shares u and v of the width and height.
func (r Rect) At(u, v float64) Vec { return Vec{r.X + r.W*u, r.Y + r.H*v} }

// Center returns the middle of r.
func (r Rect) Center() Vec { return r.At(0.5, 0.5) }

// Corners returns the corners, clockwise from the top left.
func (r Rect) Corners() [4]Vec { return [4]Vec{r.At(0, 0), r.At(1, 0), r.At(1, 1), r.At(0, 1)} }

// Empty reports whether r has no area.
func (r Rect) Empty() bool { return r.W <= 0 || r.H <= 0 }

// Has reports whether p is inside r.
func (r Rect) Has(p Vec) bool { return p.X >= r.X && p.X < r.Right() && p.Y >= r.Y && p.Y < r.Bottom() }

// Off returns r moved by (dx, dy).
func (r Rect) Off(dx, dy float64) Rect { return Rect{r.X + dx, r.Y + dy, r.W, r.H} }

// Inset returns r with dx taken from each side and dy from top and bottom.
func (r Rect) Inset(dx, dy float64) Rect { return Rect{r.X + dx, r.Y + dy, r.W - 2*dx, r.H - 2*dy} }

// Intersect returns what r and s share, which may be empty.
func (r Rect) Intersect(s Rect) Rect {
	x, y := max(r.X, s.X), max(r.Y, s.Y)
	return Rect{x, y, max(0, min(r.Right(), s.Right())-x), max(0, min(r.Bottom(), s.Bottom())-y)}
}

// Union returns the smallest rectangle that holds both.
func (r Rect) Union(s Rect) Rect {
	switch {
	case r.Empty():
		return s
	case s.Empty():
		return r
	}
	return Between(Vec{min(r.X, s.X), min(r.Y, s.Y)}, Vec{max(r.Right(), s.Right()), max(r.Bottom(), s.Bottom())})
}

// Map returns the bounds of r's image under m.
func (r Rect) Map(m Affine) Rect {
	corners := r.Corners()
	for i, p := range corners {
		corners[i] = m.Apply(p)
	}
	return Bound(corners[:])
}

// Layout is done by cutting: each Cut method returns a strip from one edge,
// and shrinks r by that strip and a gap.

// CutTop cuts a strip of height h from the top.
func (r *Rect) CutTop(h, gap float64) Rect {
	strip := Rect{r.X, r.Y, r.W, h}
	r.Y, r.H = r.Y+h+gap, r.H-h-gap
	return strip
}

// CutBottom cuts a strip of height h from the bottom.
func (r *Rect) CutBottom(h, gap float64) Rect {
	strip := Rect{r.X, r.Bottom() - h, r.W, h}
	r.H -= h + gap
	return strip
}

// CutLeft cuts a strip of width w from the left.
func (r *Rect) CutLeft(w, gap float64) Rect {
	strip := Rect{r.X, r.Y, w, r.H}
	r.X, r.W = r.X+w+gap, r.W-w-gap
	return strip
}

// CutRight cuts a strip of width w from the right.
func (r *Rect) CutRight(w, gap float64) Rect {
	strip := Rect{r.Right() - w, r.Y, w, r.H}
	r.W -= w + gap
	return strip
}

// Column returns the ith of n equal columns with gaps between them.
func (r Rect) Column(i, n int, gap float64) Rect {
	w := (r.W - gap*float64(n-1)) / float64(n)
	return Rect{r.X + float64(i)*(w+gap), r.Y, w, r.H}
}

// Row returns the ith of n equal rows with gaps between them.
func (r Rect) Row(i, n int, gap float64) Rect {
	h := (r.H - gap*float64(n-1)) / float64(n)
	return Rect{r.X, r.Y + float64(i)*(h+gap), r.W, h}
}
