package video

import (
	"cmp"
	"image/color"
	"math"
	"slices"
)

type rgb [3]int32

func (c rgb) distance(d rgb) int32 {
	r, g, b := c[0]-d[0], c[1]-d[1], c[2]-d[2]
	return r*r + g*g + b*b
}

func (c rgb) brighter(by int32) rgb {
	for i, v := range c {
		c[i] = max(0, min(v+by, 255))
	}
	return c
}

// A cell holds the colours that agree in the top six bits of each channel.
const cellCount = 1 << 18

func (c rgb) cell() int32 { return c[0]>>2<<12 | c[1]>>2<<6 | c[2]>>2 }

func middleOf(cell int32) rgb { return rgb{cell>>12<<2 | 2, cell>>6&63<<2 | 2, cell&63<<2 | 2} }

// palette picks the 255 colours that best stand for those it has counted, by
// halving whichever group of them is the most spread out. Index 0 is clear.
type palette struct {
	counts  [cellCount]int32
	nearest [cellCount]uint8 // 0 until it is needed
	used    []int32
	colors  []rgb
}

func (p *palette) reset() {
	clear(p.counts[:])
	clear(p.nearest[:])
	p.used, p.colors = p.used[:0], p.colors[:0]
}

func (p *palette) count(c rgb) {
	cell := c.cell()
	p.counts[cell]++
	if p.counts[cell] == 1 {
		p.used = append(p.used, cell)
	}
}

// group is some cells, which one colour will stand for.
type group struct {
	cells  []int32
	mean   [3]float64
	widest int     // the channel in which they differ most
	spread float64 // their squared error in it
}

func (p *palette) group(cells []int32) group {
	g := group{cells: cells}
	var weight float64
	var sums, squares [3]float64
	for _, cell := range cells {
		n := math.Sqrt(float64(p.counts[cell])) // or a backdrop would leave an emblem no colour of its own
		weight += n
		for i, v := range middleOf(cell) {
			sums[i], squares[i] = sums[i]+n*float64(v), squares[i]+n*float64(v*v)
		}
	}
	for i, sum := range sums {
		g.mean[i] = sum / max(weight, 1)
		if spread := squares[i] - sum*g.mean[i]; spread > g.spread && len(cells) > 1 {
			g.widest, g.spread = i, spread
		}
	}
	return g
}

func (p *palette) halve(g group) (low, high group) {
	n := 0
	for i, cell := range g.cells {
		if float64(middleOf(cell)[g.widest]) < g.mean[g.widest] {
			g.cells[n], g.cells[i] = cell, g.cells[n]
			n++
		}
	}
	return p.group(g.cells[:n]), p.group(g.cells[n:])
}

func (p *palette) choose() color.Palette {
	groups := []group{p.group(p.used)}
	for len(groups) < 255 {
		slices.SortFunc(groups, func(a, b group) int { return cmp.Compare(b.spread, a.spread) })
		if groups[0].spread == 0 {
			break
		}
		low, high := p.halve(groups[0])
		groups[0], groups = low, append(groups, high)
	}
	chosen := color.Palette{color.Transparent}
	for _, g := range groups {
		c := rgb{int32(g.mean[0] + 0.5), int32(g.mean[1] + 0.5), int32(g.mean[2] + 0.5)}
		p.colors, chosen = append(p.colors, c), append(chosen, color.RGBA{uint8(c[0]), uint8(c[1]), uint8(c[2]), 255})
	}
	return chosen
}

// index returns the place in the chosen palette of the colour nearest to c.
func (p *palette) index(c rgb) uint8 {
	cell := c.cell()
	if p.nearest[cell] == 0 {
		middle, least := middleOf(cell), int32(math.MaxInt32)
		for i, candidate := range p.colors {
			if d := middle.distance(candidate); d < least {
				p.nearest[cell], least = uint8(i+1), d
			}
		}
	}
	return p.nearest[cell]
}
