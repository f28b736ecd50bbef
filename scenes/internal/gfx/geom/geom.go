// Package geom holds the plane geometry that layout and drawing share.
// Y grows downwards, and angles are radians, clockwise.
package geom

import "math"

// Degree is one degree in radians.
const Degree = math.Pi / 180

// Vec is a point or a displacement.
type Vec struct{ X, Y float64 }

// V returns the vector (x, y).
func V(x, y float64) Vec { return Vec{x, y} }

// Polar returns the vector of the given length at an angle from straight up.
func Polar(angle, length float64) Vec {
	sin, cos := math.Sincos(angle)
	return Vec{sin * length, -cos * length}
}

// Add returns v + w.
func (v Vec) Add(w Vec) Vec { return Vec{v.X + w.X, v.Y + w.Y} }

// Sub returns v - w.
func (v Vec) Sub(w Vec) Vec { return Vec{v.X - w.X, v.Y - w.Y} }

// Off returns v moved by (dx, dy).
func (v Vec) Off(dx, dy float64) Vec { return Vec{v.X + dx, v.Y + dy} }

// Mul returns v scaled by k.
func (v Vec) Mul(k float64) Vec { return Vec{v.X * k, v.Y * k} }

// Dot returns the dot product.
func (v Vec) Dot(w Vec) float64 { return v.X*w.X + v.Y*w.Y }

// Cross is positive if w points clockwise of v.
func (v Vec) Cross(w Vec) float64 { return v.X*w.Y - v.Y*w.X }

// Len returns the length of v.
func (v Vec) Len() float64 { return math.Sqrt(v.Dot(v)) }

// Round returns the nearest point with whole coordinates.
func (v Vec) Round() Vec { return Vec{math.Round(v.X), math.Round(v.Y)} }

// Lerp returns the point a share t of the way from v to w.
func (v Vec) Lerp(w Vec, t float64) Vec { return v.Add(w.Sub(v).Mul(t)) }

// Affine maps (x, y) to (A·x + C·y + E, B·x + D·y + F).
type Affine struct{ A, B, C, D, E, F float64 }

// Identity changes nothing.
var Identity = Affine{A: 1, D: 1}

// Move returns a translation by v.
func Move(v Vec) Affine { return Affine{1, 0, 0, 1, v.X, v.Y} }

// Scale returns a scaling about the origin.
func Scale(x, y float64) Affine { return Affine{A: x, D: y} }

// Turn returns a rotation about the origin.
func Turn(angle float64) Affine {
	sin, cos := math.Sincos(angle)
	return Affine{A: cos, B: sin, C: -sin, D: cos}
}

// Then returns the map that applies m first and n after it.
func (m Affine) Then(n Affine) Affine {
	return Affine{
		n.A*m.A + n.C*m.B, n.B*m.A + n.D*m.B,
		n.A*m.C + n.C*m.D, n.B*m.C + n.D*m.D,
		n.A*m.E + n.C*m.F + n.E, n.B*m.E + n.D*m.F + n.F,
	}
}

// About returns m with pivot, and not the origin, as its fixed point.
func (m Affine) About(pivot Vec) Affine { return Move(pivot.Mul(-1)).Then(m).Then(Move(pivot)) }

// Apply maps v.
func (m Affine) Apply(v Vec) Vec { return Vec{m.A*v.X + m.C*v.Y + m.E, m.B*v.X + m.D*v.Y + m.F} }

// Inverse returns the map that undoes m.
func (m Affine) Inverse() Affine {
	k := 1 / (m.A*m.D - m.B*m.C)
	return Affine{m.D * k, -m.B * k, -m.C * k, m.A * k, (m.C*m.F - m.D*m.E) * k, (m.B*m.E - m.A*m.F) * k}
}

// Zoom returns how much m magnifies lengths, on average.
func (m Affine) Zoom() float64 { return math.Sqrt(math.Abs(m.A*m.D - m.B*m.C)) }
