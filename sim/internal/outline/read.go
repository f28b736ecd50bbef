package outline

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"go.yaml.in/yaml/v4"
	"golang.org/x/text/unicode/norm"
)

const (
	idPattern     = `^[A-Za-z][A-Za-z0-9_]{0,39}$`
	hyphenPattern = `^[A-Za-z][A-Za-z0-9_-]{0,39}$`
)

var (
	plainID      = regexp.MustCompile(idPattern)
	hyphenatedID = regexp.MustCompile(hyphenPattern)
	apostrophe   = regexp.MustCompile(`([\pL}])'`)
	// typeset undoes what a word processor makes of a sum.
	typeset = strings.NewReplacer("−", "-", "–", "-", "×", "*", "≤", "<=", "≥", ">=", "≠", "!=")
	flags   = map[string]int{"true": 1, "yes": 1, "on": 1, "false": 0, "no": 0, "off": 0}
)

// IsID reports whether text can name something.
func IsID(text string) bool { return plainID.MatchString(text) }

type reader struct {
	*Report
	source *source
	// aliased is the anchors that are used, and checked the values that have had their warnings.
	aliased, checked map[*yaml.Node]bool
}

// read returns nil for a value that does not fit. what names it in a message.
func (r reader) read(y *yaml.Node, s *Shape, what string) *Node {
	y = cmp.Or(y.Alias, y)
	n := &Node{Position: position(y), kind: s.Kind}
	var ok bool
	switch {
	case r.Full():
	case isNull(y) && r.startsWithMark(n.Position):
		r.Add(n.Position, "%s has no value; put text that starts with # or & in quotes", what)
	case isNull(y):
		r.Add(n.Position, "%s has no value", what)
	case s.Kind == List:
		ok = r.list(n, y, s, what)
	case s.Kind == Record:
		ok = r.record(n, y, s, what)
	case y.Kind != yaml.ScalarNode:
		r.Add(n.Position, "%s takes one value; put text that starts with { or [ in quotes", what)
	default:
		ok = r.scalar(n, y.Value, s, what)
		r.warnOfLosses(n, y)
	}
	if !ok {
		return nil
	}
	return n
}

// startsWithMark reports whether a comment or an anchor stands where a value should.
func (r reader) startsWithMark(at Position) bool {
	first := r.source.index(at)
	if r.source.at(first) == ' ' {
		first++
	}
	return r.source.at(first) == '#' || r.source.at(first) == '&'
}

func (r reader) scalar(n *Node, value string, s *Shape, what string) bool {
	n.text = strings.Join(strings.Fields(norm.NFC.String(value)), " ")
	if s.Kind == Prose {
		n.text = apostrophe.ReplaceAllString(n.text, "$1’")
	} else {
		n.text = typeset.Replace(strings.ToLower(n.text))
	}
	var err error
	number, isFlag := flags[n.text]
	switch {
	case strings.ContainsFunc(n.text, func(c rune) bool { return unicode.In(c, unicode.Cc, unicode.Bidi_Control) }):
		r.Add(n.Position, "%s holds a control character", what)
	case s.Kind == Number:
		n.number, err = strconv.Atoi(n.text)
		if err == nil && n.number >= s.Min && n.number <= s.Max {
			n.text = ""
			return true
		}
		r.Add(n.Position, "%s must be a whole number from %d to %d, not %.40q", what, s.Min, s.Max, value)
	case s.Kind == Flag && isFlag:
		n.text, n.number = "", number
		return true
	case s.Kind == Flag:
		r.Add(n.Position, "%s must be true or false, not %.40q", what, value)
	case s.Kind == Choice && !slices.Contains(s.Words, n.text):
		r.Unknown(n.Position, what, value, s.Words)
	case s.Kind == ID && !IsID(n.text) && (!s.Hyphens || !hyphenatedID.MatchString(n.text)):
		r.badID(n.Position, value)
	case s.Max > 0 && utf8.RuneCountInString(n.text) > s.Max:
		r.Add(n.Position, "%s has %d characters, and the most is %d", what, utf8.RuneCountInString(n.text), s.Max)
	default:
		return true
	}
	return false
}

func (r reader) badID(at Position, typed string) {
	r.Add(at, "%.50q is not an id: one starts with a letter, and has at most 40 letters, digits and underscores", typed)
}

// list takes a lone item as a list of one.
func (r reader) list(n *Node, y *yaml.Node, s *Shape, what string) bool {
	items := y.Content
	if y.Kind != yaml.SequenceNode {
		items = []*yaml.Node{y}
	}
	if !r.counts(n, len(items), s, what) {
		return false
	}
	for _, item := range items {
		if child := r.read(item, s.Of, what); child != nil {
			n.items = append(n.items, child)
		}
	}
	return true
}

func (r reader) counts(n *Node, count int, s *Shape, what string) bool {
	switch {
	case count < s.Min:
		r.Add(n.Position, "%s needs at least %d, and has %d", what, s.Min, count)
	case s.Max > 0 && count > s.Max:
		r.Add(n.Position, "%s takes at most %d, and has %d", what, s.Max, count)
	default:
		return true
	}
	return false
}

func (r reader) record(n *Node, y *yaml.Node, s *Shape, what string) bool {
	var pairs []pair
	switch {
	case y.Kind == yaml.ScalarNode && s.Bare != "":
		pairs = []pair{{s.Bare, n.Position, y}}
	case y.Kind != yaml.MappingNode:
		r.Add(n.Position, "%s takes keys and values, as in key: value", what)
		return false
	default:
		pairs = r.pairs(y)
	}
	others, misspelt := 0, false
	for _, p := range pairs {
		field := s.field(p.key)
		switch {
		case field != nil:
		case isNull(p.value) && y.Style&yaml.FlowStyle != 0:
			r.Add(p.at, "%.40q has no value; inside {…}, put text that has a comma in quotes and a space after each colon", p.key)
			continue
		case s.Of == nil:
			r.Unknown(p.at, "key", p.key, s.Keys())
			misspelt = true
			continue
		default:
			field = &Field{Shape: s.Of}
			others++
		}
		name := p.key
		if y.Kind == yaml.ScalarNode {
			name = what
		}
		if child := r.read(p.value, field.Shape, name); child != nil {
			child.Key, child.KeyAt, child.aside = p.key, p.at, field.Aside
			n.items = append(n.items, child)
		}
	}
	for _, f := range s.Fields {
		// A key that is missing because it is misspelt has had its message.
		if f.Required && !misspelt && !slices.ContainsFunc(pairs, func(p pair) bool { return p.key == f.Key }) {
			r.Add(n.Position, "the key %q is missing here", f.Key)
		}
	}
	return r.counts(n, others, s, what)
}

type pair struct {
	key   string
	at    Position
	value *yaml.Node
}

// pairs returns a mapping's own keys, and then those that it merges in.
func (r reader) pairs(y *yaml.Node) (pairs []pair) {
	var merged []*yaml.Node
	lines := map[string]int{}
	for kv := range slices.Chunk(y.Content, 2) {
		key, value := cmp.Or(kv[0].Alias, kv[0]), cmp.Or(kv[1].Alias, kv[1])
		name := strings.ToLower(strings.TrimSpace(key.Value))
		line, seen := lines[name]
		switch {
		case key.Kind != yaml.ScalarNode:
			r.Add(position(key), "a key must be a plain name; put text that starts with { or [ in quotes")
		case name == "<<" && value.Kind == yaml.SequenceNode:
			merged = append(merged, value.Content...)
		case name == "<<":
			merged = append(merged, value)
		case seen:
			r.Add(position(key), "the key %.40q is given twice; it is also on line %d", name, line)
		default:
			lines[name] = key.Line
			pairs = append(pairs, pair{name, position(key), value})
		}
	}
	for _, source := range merged {
		source = cmp.Or(source.Alias, source)
		if source.Kind != yaml.MappingNode {
			r.Add(position(source), "<< can merge only keys and values")
			continue
		}
		for _, p := range r.pairs(source) {
			if _, seen := lines[p.key]; !seen {
				lines[p.key] = p.at.Line
				pairs = append(pairs, p)
			}
		}
	}
	return pairs
}
