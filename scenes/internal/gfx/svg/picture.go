// Package svg reads and rasterises the small subset of SVG that the game's art
// uses: paths, ellipses and rectangles in transformed groups, with opacity,
// bounding-box gradients, and round joins and caps.
package svg

import (
	"image/color"
	"slices"

	"throne/scenes/internal/gfx/geom"
)

// Picture is a list of shapes, back to front. It never changes once made, so
// it can be rasterised on any goroutine.
type Picture struct {
	bounds geom.Rect
	shapes []shape
	mask   *shape // if set, nothing shows outside it
}

type shape struct {
	path         Path
	matrix       geom.Affine
	fill, stroke *ink
	width        float64
	opacity      float64
	evenOdd      bool
	group        string
}

// ink is a colour or a gradient, in units of the shape's bounding box.
type ink struct {
	stops    []stop // a single stop is a flat colour
	from, to geom.Vec
	radius   float64 // above 0 for a radial gradient about from
}

type stop struct {
	offset float64
	color  color.NRGBA
}

var white = &ink{stops: []stop{{color: color.NRGBA{255, 255, 255, 255}}}}

func newPicture(shapes []shape) *Picture {
	p := &Picture{shapes: shapes}
	for _, s := range shapes {
		p.bounds = p.bounds.Union(s.path.bounds().Inset(-s.width/2, -s.width/2).Map(s.matrix))
	}
	return p
}

// Silhouette returns path filled in white and grown all round by spread.
func Silhouette(path Path, spread float64) *Picture {
	s := shape{path: path, matrix: geom.Identity, fill: white, opacity: 1}
	if spread > 0 {
		s.stroke, s.width = white, 2*spread
	}
	return newPicture([]shape{s})
}

// Bounds returns the part of the plane that the picture paints.
func (p *Picture) Bounds() geom.Rect { return p.bounds }

// Group returns the shapes inside the group with the given id, without that
// group's own transform.
func (p *Picture) Group(id string) *Picture {
	return newPicture(slices.DeleteFunc(slices.Clone(p.shapes), func(s shape) bool { return s.group != id }))
}

// Layers returns the shapes numbered from first up to last.
func (p *Picture) Layers(first, last int) *Picture {
	return newPicture(p.shapes[first:min(last, len(p.shapes))])
}

// Map returns the picture transformed by m.
func (p *Picture) Map(m geom.Affine) *Picture {
	shapes := slices.Clone(p.shapes)
	for i := range shapes {
		shapes[i].matrix = shapes[i].matrix.Then(m)
	}
	return newPicture(shapes)
}

// Bolder returns the picture with every stroke made wider by a factor.
func (p *Picture) Bolder(by float64) *Picture {
	shapes := slices.Clone(p.shapes)
	for i := range shapes {
		shapes[i].width *= by
	}
	return newPicture(shapes)
}

// Outlined returns only the edges of the picture's shapes, in white.
func (p *Picture) Outlined(width float64) *Picture {
	shapes := slices.Clone(p.shapes)
	for i := range shapes {
		shapes[i].fill, shapes[i].stroke, shapes[i].width = nil, white, width
	}
	return newPicture(shapes)
}

// Recolor returns the picture with every colour passed through change.
func (p *Picture) Recolor(change func(color.NRGBA) color.NRGBA) *Picture {
	redo := func(old *ink) *ink {
		if old == nil {
			return nil
		}
		k := *old
		k.stops = slices.Clone(k.stops)
		for i := range k.stops {
			k.stops[i].color = change(k.stops[i].color)
		}
		return &k
	}
	q := *p
	q.shapes = slices.Clone(p.shapes)
	for i := range q.shapes {
		q.shapes[i].fill, q.shapes[i].stroke = redo(q.shapes[i].fill), redo(q.shapes[i].stroke)
	}
	return &q
}

// Within returns the picture cut to the first shape of mask.
func (p *Picture) Within(mask *Picture) *Picture {
	return &Picture{bounds: p.bounds.Intersect(mask.bounds), shapes: p.shapes, mask: &mask.shapes[0]}
}

// Stack returns the pictures as one, the first at the back.
func Stack(pictures ...*Picture) *Picture {
	all := new(Picture)
	for _, p := range pictures {
		all.shapes, all.bounds = append(all.shapes, p.shapes...), all.bounds.Union(p.bounds)
	}
	return all
}

// Blend returns the picture a share t of the way from a to b. Their paths
// must match point for point.
func Blend(a, b *Picture, t float64) *Picture {
	shapes := slices.Clone(a.shapes)
	for i := range shapes {
		path := slices.Clone(shapes[i].path)
		for j := range path {
			for k, p := range path[j].points {
				path[j].points[k] = p.Lerp(b.shapes[i].path[j].points[k], t)
			}
		}
		shapes[i].path = path
	}
	return newPicture(shapes)
}
