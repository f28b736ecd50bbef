package svg

import (
	"fmt"
	"strconv"
	"strings"
	"unicode"

	"throne/scenes/internal/gfx/geom"
)

// scanner reads the numbers of an attribute. The first error sticks, and ends
// the input.
type scanner struct {
	rest string
	err  error
}

func (s *scanner) more() bool {
	s.rest = strings.TrimLeft(s.rest, " ,\t\r\n")
	return s.rest != ""
}

func (s *scanner) fail(format string, args ...any) {
	if s.err == nil {
		s.err = fmt.Errorf(format, args...)
	}
	s.rest = ""
}

func (s *scanner) number() float64 {
	s.more()
	end, dotted := 0, false
	for ; end < len(s.rest); end++ {
		c := s.rest[end]
		// A sign or a second point starts the next number: "1.5.5-2" is three.
		if (c < '0' || c > '9') && (c != '-' || end > 0) && (c != '.' || dotted) {
			break
		}
		dotted = dotted || c == '.'
	}
	n, err := strconv.ParseFloat(s.rest[:end], 64)
	if err != nil {
		s.fail("expected a number at %.12q", s.rest)
		return 0
	}
	s.rest = s.rest[end:]
	return n
}

func (s *scanner) point() geom.Vec { return geom.V(s.number(), s.number()) }

func parsePath(data string) (Path, error) {
	var (
		p       Path
		start   geom.Vec
		command rune
		s       = scanner{rest: data}
	)
	for s.more() {
		if c := rune(s.rest[0]); unicode.IsLetter(c) {
			command, s.rest = c, s.rest[1:]
		}
		pen := p.pen()
		var origin geom.Vec
		if unicode.IsLower(command) {
			origin = pen
		}
		point := func() geom.Vec { return origin.Add(s.point()) }
		kind := unicode.ToUpper(command)
		if len(p) == 0 && kind != 'M' {
			return nil, fmt.Errorf("path %.12q does not start with a move", data)
		}
		switch kind {
		case 'M':
			start = point()
			p.MoveTo(start)
			command += 'L' - 'M' // further pairs are lines, in the same case
		case 'L':
			p.LineTo(point())
		case 'H':
			p.LineTo(geom.V(origin.X+s.number(), pen.Y))
		case 'V':
			p.LineTo(geom.V(pen.X, origin.Y+s.number()))
		case 'C':
			p.CubicTo(point(), point(), point())
		case 'S':
			p.CubicTo(p.mirroredHandle(), point(), point())
		case 'Q':
			p.QuadTo(point(), point())
		case 'T':
			p.QuadTo(pen.Lerp(p.mirroredHandle(), 1.5), point()) // a quad is stored with handles two thirds as long
		case 'A':
			p.arcTo(s.point(), s.number()*geom.Degree, s.number() != 0, s.number() != 0, point())
		case 'Z':
			p.LineTo(start)
			command = 0
		default:
			s.fail("unsupported path command %q", command)
		}
	}
	return p, s.err
}

// mirroredHandle returns the control point that continues the last curve smoothly.
func (p *Path) mirroredHandle() geom.Vec {
	last := (*p)[len(*p)-1]
	if last.op != cubicTo {
		return last.points[2]
	}
	return last.points[1].Lerp(last.points[2], 2)
}

func parseTransform(list string) (geom.Affine, error) {
	m := geom.Identity
	for call := range strings.SplitSeq(list, ")") {
		name, args, found := strings.Cut(call, "(")
		if !found {
			continue
		}
		s := scanner{rest: args}
		x := s.number()
		second := func(absent float64) float64 {
			if s.more() {
				return s.number()
			}
			return absent
		}
		name = strings.TrimSpace(name)
		switch name {
		case "translate":
			m = geom.Move(geom.V(x, second(0))).Then(m)
		case "scale":
			m = geom.Scale(x, second(x)).Then(m)
		case "rotate":
			m = geom.Turn(x * geom.Degree).About(geom.V(second(0), second(0))).Then(m)
		default:
			s.fail("unsupported transform %q", name)
		}
		if s.err != nil {
			return m, s.err
		}
	}
	return m, nil
}
