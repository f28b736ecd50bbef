package reign

import (
	"strconv"
	"strings"

	"throne/sim/internal/outline"
	"throne/sim/reign/internal/formula"
)

// text is words that depend on the state: the first variant that holds.
type text []variant

type variant struct {
	test    *formula.Expr
	phrases []phrase
}

// phrase is words, and then a value if it has one.
type phrase struct {
	words string
	value *formula.Expr
}

func literal(words string) text { return text{{phrases: []phrase{{words: words}}}} }

func (t text) pick(vars []int32) variant {
	for _, v := range t {
		if v.test.Holds(vars) {
			return v
		}
	}
	return variant{}
}

// say returns t as things stand.
func (r *Reign) say(t text) string {
	phrases := t.pick(r.vars).phrases
	if len(phrases) == 1 {
		return phrases[0].words
	}
	var said strings.Builder
	for _, p := range phrases {
		said.WriteString(p.words)
		switch {
		case p.value == nil:
		case p.value.Type == formula.Person:
			said.WriteString(r.deck.nameOf(p.value.Eval(r.vars)))
		default:
			said.WriteString(strings.Replace(strconv.Itoa(int(p.value.Eval(r.vars))), "-", "−", 1))
		}
	}
	return said.String()
}

func (d *Deck) nameOf(person int32) string {
	if person == 0 {
		return "nobody"
	}
	return d.People[person-1].Short
}

func (c *compiler) text(list *outline.Node) text { return c.textAbout(list, 0) }

func (c *compiler) textAbout(list *outline.Node, each int) (t text) {
	for i, n := range list.Items() {
		if isLast := i == len(list.Items())-1; isLast != (n.Get("if") == nil) {
			c.Add(n.Position, "every variant but the last needs an if, and the last must have none")
		}
		t = append(t, variant{c.typed(n.Get("if"), formula.Number, each), c.phrases(n.Get("text"), each)})
	}
	return t
}

func (c *compiler) phrases(n *outline.Node, each int) (phrases []phrase) {
	rest := n.Text()
	for {
		words, after, found := strings.Cut(rest, "{")
		source, after, closed := strings.Cut(after, "}")
		if !found {
			return append(phrases, phrase{words: words})
		}
		if !closed || len(source) > formula.MaxLength {
			c.Add(n.Position, "a { in this text has no } to close it")
			return nil
		}
		phrases, rest = append(phrases, phrase{words, c.parse(n.Position, strings.ToLower(source), each)}), after
	}
}
