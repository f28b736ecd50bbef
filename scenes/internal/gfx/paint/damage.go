package paint

import (
	"hash/maphash"
	"image"
	"math/bits"
	"unsafe"
)

// gridSide is how many cells a target has each way. A row of them is one word.
const gridSide = 32

// cellRect is a rectangle of cells, without its right and bottom edges.
type cellRect struct{ left, top, right, bottom uint8 }

var allCells = cellRect{right: gridSide, bottom: gridSide}

func (r cellRect) area() int { return int(r.right-r.left) * int(r.bottom-r.top) }

func (r cellRect) overlaps(s cellRect) bool {
	return r.left < s.right && s.left < r.right && r.top < s.bottom && s.top < r.bottom
}

// damage finds where a frame differs from the one before. Each cell has a hash of
// all that is drawn over it, in order, so no screen has to say what it changed.
type damage struct {
	bounds  image.Rectangle
	cell    image.Point
	hashes  [gridSide][gridSide]uint64
	changed [gridSide]uint32
	regions []cellRect
}

var hashSeed = maphash.MakeSeed()

// survey places each shape of d on the grid, and marks the cells that have changed.
func (g *damage) survey(d *drawing, bounds image.Rectangle) {
	g.bounds, g.cell = bounds, bounds.Size().Add(image.Pt(gridSide-1, gridSide-1)).Div(gridSide)
	var hashes [gridSide][gridSide]uint64
	for _, b := range d.batches {
		manner := maphash.Comparable(hashSeed, struct {
			page             int
			clip             image.Rectangle
			opaque, filtered bool
		}{b.page.id, b.clip, b.opaque, b.filtered})
		for i := b.from; i < b.to; i++ {
			vertices, _ := d.mesh(i)
			r := g.cellsOf(vertices, b.clip)
			d.shapes[i].cells = r
			hash := manner ^ maphash.Bytes(hashSeed, bytesOf(vertices))
			for y := r.top; y < r.bottom; y++ {
				row := hashes[y][r.left:r.right]
				for x := range row {
					row[x] = bits.RotateLeft64(row[x], 7) + hash
				}
			}
		}
	}
	for y := range hashes {
		g.changed[y] = 0
		for x := range hashes[y] {
			if hashes[y][x] != g.hashes[y][x] {
				g.changed[y] |= 1 << x
			}
		}
	}
	g.hashes = hashes
}

// bytesOf lets vertices be hashed at the speed of memory. They have no padding.
func bytesOf(vertices []vertex) []byte {
	return unsafe.Slice((*byte)(unsafe.Pointer(unsafe.SliceData(vertices))), len(vertices)*int(unsafe.Sizeof(vertex{})))
}

func (g *damage) cellsOf(vertices []vertex, clip image.Rectangle) cellRect {
	const far = 1 << 24
	var left, top, right, bottom float32 = far, far, -far, -far
	for i := range vertices {
		// The built-in min and max mind NaNs, and take twice as long.
		x, y := vertices[i].x, vertices[i].y
		if x < left {
			left = x
		}
		if x > right {
			right = x
		}
		if y < top {
			top = y
		}
		if y > bottom {
			bottom = y
		}
	}
	r := image.Rectangle{image.Pt(int(max(left, -far))-1, int(max(top, -far))-1), image.Pt(int(min(right, far))+1, int(min(bottom, far))+1)}
	r = r.Intersect(clip).Sub(g.bounds.Min)
	if r.Empty() {
		return cellRect{}
	}
	return cellRect{uint8(r.Min.X / g.cell.X), uint8(r.Min.Y / g.cell.Y), uint8((r.Max.X-1)/g.cell.X + 1), uint8((r.Max.Y-1)/g.cell.Y + 1)}
}

func (g *damage) pixels(r cellRect) image.Rectangle {
	return image.Rect(int(r.left)*g.cell.X, int(r.top)*g.cell.Y, int(r.right)*g.cell.X, int(r.bottom)*g.cell.Y).Add(g.bounds.Min)
}

const (
	// worthARegion is the fewest cells that one more region must spare.
	worthARegion = 12
	// mostCalls bounds the draw calls that more regions may bring a frame to.
	mostCalls = 14
)

// cover returns a few separate rectangles that hold every changed cell.
// It starts with one, and keeps making whichever cut spares the most.
func (g *damage) cover(d *drawing) []cellRect {
	g.regions = g.regions[:0]
	whole := g.trim(allCells)
	if whole.area() > 0 {
		g.regions = append(g.regions, whole)
	}
	for calls := d.callsFor(whole); ; {
		best, spared := -1, worthARegion-1
		var halves [2]cellRect
		for i, r := range g.regions {
			try := func(a, b cellRect) {
				a, b = g.trim(a), g.trim(b)
				if s := r.area() - a.area() - b.area(); s > spared {
					best, spared, halves = i, s, [2]cellRect{a, b}
				}
			}
			for x := r.left + 1; x < r.right; x++ {
				try(cellRect{r.left, r.top, x, r.bottom}, cellRect{x, r.top, r.right, r.bottom})
			}
			for y := r.top + 1; y < r.bottom; y++ {
				try(cellRect{r.left, r.top, r.right, y}, cellRect{r.left, y, r.right, r.bottom})
			}
		}
		if best < 0 {
			return g.regions
		}
		calls += d.callsFor(halves[0]) + d.callsFor(halves[1]) - d.callsFor(g.regions[best])
		if calls > mostCalls {
			return g.regions
		}
		g.regions[best] = halves[0]
		g.regions = append(g.regions, halves[1])
	}
}

// trim shrinks r to the changed cells inside it.
func (g *damage) trim(r cellRect) cellRect {
	within := uint32(uint64(1)<<r.right - uint64(1)<<r.left)
	var columns, rows uint32
	for y := r.top; y < r.bottom; y++ {
		if row := g.changed[y] & within; row != 0 {
			columns, rows = columns|row, rows|1<<y
		}
	}
	if rows == 0 {
		return cellRect{}
	}
	return cellRect{uint8(bits.TrailingZeros32(columns)), uint8(bits.TrailingZeros32(rows)), uint8(bits.Len32(columns)), uint8(bits.Len32(rows))}
}
