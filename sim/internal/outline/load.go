package outline

import (
	"errors"
	"io"
	"strings"
	"unicode/utf8"

	"go.yaml.in/yaml/v4"

	"throne/internal/plaintext"
)

// The limits of a file, each far above a real one.
const (
	MaxSize   = 1 << 20
	maxDepth  = 40
	maxValues = 200_000
)

// Read checks a file against a shape, and returns as much of it as fits. It
// returns nil if the file cannot be read at all.
func Read(data []byte, shape *Shape, report *Report) *Node {
	text, ok := decode(data, report)
	if !ok {
		return nil
	}
	root := load(text, report)
	if root == nil {
		return nil
	}
	m := measurer{report, map[*yaml.Node]extent{}, map[*yaml.Node]bool{}}
	if !m.fits(root) {
		return nil
	}
	return reader{report, newSource(text), m.aliased, map[*yaml.Node]bool{}}.read(root, shape, "the file")
}

func decode(data []byte, report *Report) (text string, ok bool) {
	if len(data) > MaxSize {
		report.Add(Position{}, "the file is larger than %d MiB", MaxSize>>20)
		return "", false
	}
	text, err := plaintext.Decode(data)
	if err != nil {
		report.Add(Position{}, "%v", err)
		return "", false
	}
	// Text pasted from a web page is often indented by no-break spaces.
	text = strings.ReplaceAll(plaintext.Unfence(text), "\u00a0", " ")
	if !utf8.ValidString(text) {
		line := 0
		for content := range strings.Lines(text) {
			line++
			if !utf8.ValidString(content) {
				break
			}
		}
		report.Add(Position{line, 1}, "this line is not UTF-8 text; save the file as UTF-8")
		return "", false
	}
	return text, true
}

func load(text string, report *Report) *yaml.Node {
	// Parsing is the slow part, and every value comes with one of these marks.
	if marks := countAny(text, ",:-?[{"); marks > maxValues {
		report.Add(Position{}, "there are more than %d values", maxValues)
		return nil
	}
	var document, second yaml.Node
	loader, err := yaml.NewLoader(strings.NewReader(text))
	if err == nil {
		err = loader.Load(&document)
	}
	if errors.Is(err, io.EOF) || err == nil && len(document.Content) == 0 {
		report.Add(Position{}, "the file is empty")
		return nil
	}
	if err == nil {
		err = loader.Load(&second)
	}
	switch {
	case err == nil && len(second.Content) > 0 && !isNull(second.Content[0]):
		report.Add(position(&second), "a second document starts here; a file holds one")
	case err == nil || errors.Is(err, io.EOF):
		return document.Content[0]
	default:
		reportSyntax(err, text, report)
	}
	return nil
}

func countAny(text, marks string) (count int) {
	for _, mark := range marks {
		count += strings.Count(text, string(mark))
	}
	return count
}

func position(n *yaml.Node) Position { return Position{n.Line, n.Column} }

func isNull(n *yaml.Node) bool { return n.Kind == yaml.ScalarNode && n.ShortTag() == "!!null" }

// extent is the size of a value with its aliases expanded.
type extent struct{ values, depth int }

// measurer finds extents without expanding anything. An anchor that is being
// measured has the zero extent.
type measurer struct {
	report  *Report
	anchors map[*yaml.Node]extent
	// aliased is the anchors that are used.
	aliased map[*yaml.Node]bool
}

func (m *measurer) fits(root *yaml.Node) bool {
	_, ok := m.measure(root)
	return ok
}

func (m *measurer) measure(n *yaml.Node) (size extent, ok bool) {
	if n.Kind == yaml.AliasNode {
		m.aliased[n.Alias] = true
		size = m.anchors[n.Alias]
		if size.values == 0 {
			m.report.Add(position(n), "the alias *%.40s is inside its own anchor, so it never ends", n.Value)
		}
		return size, size.values > 0
	}
	size.values = 1 + len(n.Value)/100 // long text is as much work as many values
	for _, child := range n.Content {
		inner, ok := m.measure(child)
		if !ok {
			return size, false
		}
		size = extent{size.values + inner.values, max(size.depth, inner.depth+1)}
		switch {
		case size.values > maxValues:
			m.report.Add(position(child), "there are more than %d values once aliases are expanded", maxValues)
			return size, false
		case size.depth > maxDepth:
			m.report.Add(position(n), "values are nested more than %d deep", maxDepth)
			return size, false
		}
	}
	if n.Anchor != "" {
		m.anchors[n] = size
	}
	return size, true
}
