package svg

import (
	"math"
	"slices"

	"throne/scenes/internal/gfx/geom"
)

// Path is an outline of lines and curves. The zero value is empty.
type Path []segment

type segment struct {
	op     operation
	points [3]geom.Vec // the end point is last
}

type operation uint8

const (
	moveTo operation = iota
	lineTo
	cubicTo
)

// MoveTo starts a new subpath.
func (p *Path) MoveTo(to geom.Vec) { *p = append(*p, segment{moveTo, [3]geom.Vec{2: to}}) }

// LineTo adds a straight line.
func (p *Path) LineTo(to geom.Vec) { *p = append(*p, segment{lineTo, [3]geom.Vec{2: to}}) }

// CubicTo adds a cubic Bézier curve.
func (p *Path) CubicTo(c1, c2, to geom.Vec) {
	*p = append(*p, segment{cubicTo, [3]geom.Vec{c1, c2, to}})
}

// QuadTo adds a quadratic Bézier curve.
func (p *Path) QuadTo(c, to geom.Vec) { p.CubicTo(p.pen().Lerp(c, 2.0/3), to.Lerp(c, 2.0/3), to) }

func (p *Path) pen() geom.Vec {
	if len(*p) == 0 {
		return geom.Vec{}
	}
	return (*p)[len(*p)-1].points[2]
}

// Ellipse returns the outline of an upright ellipse.
func Ellipse(center, radii geom.Vec) Path {
	var p Path
	p.MoveTo(center.Off(radii.X, 0))
	p.sweep(geom.Scale(radii.X, radii.Y).Then(geom.Move(center)), 0, 2*math.Pi)
	return p
}

func roundedRect(r geom.Rect, radius float64) Path {
	var p Path
	p.MoveTo(geom.V(r.X, r.Bottom()-radius))
	for i, center := range r.Inset(radius, radius).Corners() {
		start := math.Pi + float64(i)*math.Pi/2
		p.LineTo(center.Add(onUnitCircle(start).Mul(radius)))
		if radius > 0 {
			p.sweep(geom.Scale(radius, radius).Then(geom.Move(center)), start, math.Pi/2)
		}
	}
	return p
}

// arcTo adds SVG's elliptical arc. It is solved on the unit circle, where the
// centre lies on the chord's perpendicular.
func (p *Path) arcTo(radii geom.Vec, tilt float64, large, clockwise bool, to geom.Vec) {
	if radii.X == 0 || radii.Y == 0 || to == p.pen() {
		p.LineTo(to)
		return
	}
	toPlane := geom.Scale(radii.X, radii.Y).Then(geom.Turn(tilt))
	a, b := toPlane.Inverse().Apply(p.pen()), toPlane.Inverse().Apply(to)
	half := b.Sub(a).Mul(0.5)
	radius := max(1, half.Len()) // radii too small to span the chord grow until they do
	rise := math.Sqrt(max(0, radius*radius/half.Dot(half)-1))
	if large == clockwise {
		rise = -rise
	}
	center := a.Add(half).Off(-half.Y*rise, half.X*rise)
	a, b = a.Sub(center), b.Sub(center)
	angle := math.Atan2(a.Cross(b), a.Dot(b))
	if clockwise && angle < 0 {
		angle += 2 * math.Pi
	} else if !clockwise && angle > 0 {
		angle -= 2 * math.Pi
	}
	p.sweep(geom.Scale(radius, radius).Then(geom.Move(center)).Then(toPlane), math.Atan2(a.Y, a.X), angle)
}

// sweep adds the image under m of an arc of the unit circle.
func (p *Path) sweep(m geom.Affine, start, angle float64) {
	n := math.Ceil(math.Abs(angle) / (math.Pi / 2))
	step := angle / n
	handle := 4.0 / 3 * math.Tan(step/4)
	for i := range int(n) {
		a, b := onUnitCircle(start+step*float64(i)), onUnitCircle(start+step*float64(i+1))
		p.CubicTo(m.Apply(a.Off(-a.Y*handle, a.X*handle)), m.Apply(b.Off(b.Y*handle, -b.X*handle)), m.Apply(b))
	}
}

func onUnitCircle(angle float64) geom.Vec { return geom.V(math.Cos(angle), math.Sin(angle)) }

// flatten returns each subpath under m as a line of points, close enough to
// the curves that a pixel cannot tell.
func (p Path) flatten(m geom.Affine) [][]geom.Vec {
	const tolerance = 0.08
	var lines [][]geom.Vec
	// The lines share this, which is room enough for a glyph.
	line := make([]geom.Vec, 0, 4*len(p))
	for i, s := range p {
		to := m.Apply(s.points[2])
		if s.op == cubicTo {
			from, c1, c2 := line[len(line)-1], m.Apply(s.points[0]), m.Apply(s.points[1])
			bend := max(from.Add(c2).Sub(c1.Mul(2)).Len(), c1.Add(to).Sub(c2.Mul(2)).Len())
			n := math.Ceil(math.Sqrt(0.75 * bend / tolerance))
			for step := 1.0; step < n; step++ {
				t := step / n
				mid := c1.Lerp(c2, t)
				line = append(line, from.Lerp(c1, t).Lerp(mid, t).Lerp(mid.Lerp(c2.Lerp(to, t), t), t))
			}
		}
		line = append(line, to)
		if i+1 == len(p) || p[i+1].op == moveTo {
			lines, line = append(lines, slices.Clip(line)), line[len(line):]
		}
	}
	return lines
}

func (p Path) bounds() geom.Rect { return boundLines(p.flatten(geom.Identity)) }

func boundLines(lines [][]geom.Vec) geom.Rect {
	corners := make([]geom.Vec, 0, 2*len(lines))
	for _, line := range lines {
		b := geom.Bound(line)
		corners = append(corners, b.At(0, 0), b.At(1, 1))
	}
	return geom.Bound(corners)
}
