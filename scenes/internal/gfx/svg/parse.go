package svg

import (
	"encoding/xml"
	"fmt"
	"image/color"
	"strconv"
	"strings"

	"throne/scenes/internal/gfx/geom"
)

// element holds every attribute of the subset; each kind of element uses a few.
type element struct {
	XMLName   xml.Name
	ID        string    `xml:"id,attr"`
	ViewBox   string    `xml:"viewBox,attr"`
	Transform string    `xml:"transform,attr"`
	D         string    `xml:"d,attr"`
	X         float64   `xml:"x,attr"`
	Y         float64   `xml:"y,attr"`
	Width     float64   `xml:"width,attr"`
	Height    float64   `xml:"height,attr"`
	CX        float64   `xml:"cx,attr"`
	CY        float64   `xml:"cy,attr"`
	R         float64   `xml:"r,attr"`
	RX        float64   `xml:"rx,attr"`
	RY        float64   `xml:"ry,attr"`
	X1        float64   `xml:"x1,attr"`
	Y1        float64   `xml:"y1,attr"`
	X2        float64   `xml:"x2,attr"`
	Y2        float64   `xml:"y2,attr"`
	Fill      string    `xml:"fill,attr"`
	FillRule  string    `xml:"fill-rule,attr"`
	Stroke    string    `xml:"stroke,attr"`
	Thickness float64   `xml:"stroke-width,attr"`
	Opacity   *float64  `xml:"opacity,attr"`
	Offset    float64   `xml:"offset,attr"`
	Color     string    `xml:"stop-color,attr"`
	Alpha     *float64  `xml:"stop-opacity,attr"`
	Children  []element `xml:",any"`
}

// Parse reads an SVG file. An element outside the subset is an error, so that
// art is never drawn wrongly in silence.
func Parse(data []byte) (*Picture, error) {
	var root element
	if err := xml.Unmarshal(data, &root); err != nil {
		return nil, err
	}
	box := scanner{rest: root.ViewBox}
	viewBox := geom.R(box.number(), box.number(), box.number(), box.number())
	if box.err != nil {
		return nil, fmt.Errorf("viewBox: %w", box.err)
	}
	b := builder{gradients: map[string]*ink{}}
	if err := b.add(&root, geom.Identity, ""); err != nil {
		return nil, err
	}
	p := newPicture(b.shapes)
	p.bounds = p.bounds.Intersect(viewBox)
	return p, nil
}

type builder struct {
	gradients map[string]*ink
	shapes    []shape
}

func (b *builder) add(e *element, parent geom.Affine, group string) error {
	m, err := parseTransform(e.Transform)
	if err != nil {
		return err
	}
	m = m.Then(parent)
	var path Path
	switch e.XMLName.Local {
	case "svg", "defs", "g":
		if e.ID != "" { // a named group is a cell of a sheet, and is drawn about its own origin
			m, group = geom.Identity, e.ID
		}
		for i := range e.Children {
			if err := b.add(&e.Children[i], m, group); err != nil {
				return err
			}
		}
		return nil
	case "linearGradient":
		return b.addGradient(e, &ink{from: geom.V(e.X1, e.Y1), to: geom.V(e.X2, e.Y2)})
	case "radialGradient":
		return b.addGradient(e, &ink{from: geom.V(e.CX, e.CY), radius: e.R})
	case "ellipse":
		path = Ellipse(geom.V(e.CX, e.CY), geom.V(e.RX, e.RY))
	case "rect":
		path = roundedRect(geom.R(e.X, e.Y, e.Width, e.Height), min(e.RX, e.Width/2, e.Height/2))
	case "path":
		if path, err = parsePath(e.D); err != nil {
			return err
		}
	default:
		return fmt.Errorf("unsupported element <%s>", e.XMLName.Local)
	}
	s := shape{path: path, matrix: m, group: group, width: e.Thickness, opacity: orOpaque(e.Opacity), evenOdd: e.FillRule == "evenodd"}
	s.fill, err = b.ink(e.Fill)
	if err != nil {
		return err
	}
	s.stroke, err = b.ink(e.Stroke)
	if err != nil {
		return err
	}
	b.shapes = append(b.shapes, s)
	return nil
}

func (b *builder) addGradient(e *element, gradient *ink) error {
	for i := range e.Children {
		s := &e.Children[i]
		c, err := parseColor(s.Color)
		if err != nil {
			return err
		}
		c.A = uint8(orOpaque(s.Alpha)*255 + 0.5)
		gradient.stops = append(gradient.stops, stop{s.Offset, c})
	}
	b.gradients["url(#"+e.ID+")"] = gradient
	return nil
}

// ink returns nil for no paint at all.
func (b *builder) ink(value string) (*ink, error) {
	if gradient, ok := b.gradients[value]; ok || value == "" || value == "none" {
		return gradient, nil
	}
	c, err := parseColor(value)
	return &ink{stops: []stop{{color: c}}}, err
}

func parseColor(value string) (color.NRGBA, error) {
	hex := strings.TrimPrefix(value, "#")
	if len(hex) == 3 {
		hex = string([]byte{hex[0], hex[0], hex[1], hex[1], hex[2], hex[2]})
	}
	rgb, err := strconv.ParseUint(hex, 16, 24)
	if err != nil || len(hex) != 6 {
		return color.NRGBA{}, fmt.Errorf("unsupported colour %q", value)
	}
	return color.NRGBA{uint8(rgb >> 16), uint8(rgb >> 8), uint8(rgb), 255}, nil
}

func orOpaque(opacity *float64) float64 {
	if opacity == nil {
		return 1
	}
	return *opacity
}
