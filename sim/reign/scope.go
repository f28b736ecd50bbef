package reign

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"throne/sim/internal/outline"
	"throne/sim/internal/spelling"
	"throne/sim/reign/internal/formula"
)

// table is things of one sort, by id and in the order of declaration.
type table[T any] struct {
	noun  string
	ids   []string
	items map[string]T
}

// add declares an id, and reports whether it was free.
func (t *table[T]) add(report *outline.Report, at outline.Position, id string, item T) bool {
	if _, taken := t.items[id]; taken {
		report.Add(at, "the %s %q is declared twice", t.noun, id)
		return false
	}
	if t.items == nil {
		t.items = map[string]T{}
	}
	t.ids, t.items[id] = append(t.ids, id), item
	return true
}

// find returns what an id stands for, or reports the nearest.
func (t *table[T]) find(report *outline.Report, at outline.Position, id string) (T, bool) {
	item, ok := t.items[id]
	if !ok {
		report.Unknown(at, t.noun, id, t.ids)
	}
	return item, ok
}

// named is find for a node's text. A node that was left out gives the zero value.
func (t *table[T]) named(report *outline.Report, n *outline.Node) (item T) {
	if n != nil {
		item, _ = t.find(report, n.Position, n.Text())
	}
	return item
}

// definition is a name's meaning. It is compiled when first used, so that
// formulas can stand in any order.
type definition struct {
	expr      *formula.Expr
	compile   func() *formula.Expr
	compiling bool
}

// errReported stands for a fault that has its own message elsewhere.
var errReported = errors.New("already reported")

func (d *definition) get(name string) (*formula.Expr, error) {
	if d.compiling {
		return nil, fmt.Errorf("%s depends on itself", name)
	}
	if compile := d.compile; compile != nil {
		d.compiling, d.compile = true, nil
		d.expr = compile()
		d.compiling = false
	}
	if d.expr == nil {
		return nil, errReported
	}
	return d.expr, nil
}

// cast is what the compiler knows of a person.
type cast struct {
	*Person
	shown   definition
	members table[*definition]
}

// Name implements [formula.Scope].
func (c *compiler) Name(name string) (*formula.Expr, error) {
	if d, ok := c.names.items[name]; ok {
		return d.get(name)
	}
	return nil, c.unknown("name", name, c.names.ids)
}

func (c *compiler) unknown(noun, typed string, valid []string) error {
	if c.Full() {
		return errReported
	}
	return spelling.Unknown(noun, typed, valid)
}

// Fact implements [formula.Scope].
func (c *compiler) Fact(function, name string) (*formula.Expr, error) {
	switch function {
	case "old":
		return c.inherit(name)
	case "ended":
		if i := slices.Index(c.endings.ids, name); i >= 0 {
			return formula.Is(endingSlot, i+1), nil
		}
		return nil, c.unknown("ending", name, c.endings.ids)
	}
	realm, ok := c.realms.items[name]
	switch {
	case !ok:
		return nil, c.unknown("realm", name, c.realms.ids)
	case function == "at":
		return formula.Is(placeSlot, int(realm.slot)), nil
	default:
		return formula.Variable(formula.Number, realm.away), nil
	}
}

const maxInherited = 200

func (c *compiler) inherit(name string) (*formula.Expr, error) {
	d := c.deck
	i := slices.IndexFunc(d.inherits, func(in inheritance) bool { return in.name == name })
	switch {
	case !c.importing:
		return nil, errors.New("old values can be read only in imports")
	case i < 0 && len(d.inherits) == maxInherited:
		return nil, fmt.Errorf("imports can read at most %d old values", maxInherited)
	case i < 0:
		i, d.inherits = len(d.inherits), append(d.inherits, inheritance{name, c.newSlot(0)})
	}
	return formula.Variable(formula.Number, d.inherits[i].slot), nil
}

// People implements [formula.Scope].
func (c *compiler) People() int { return len(c.people) }

// Shown implements [formula.Scope].
func (c *compiler) Shown() (tests []*formula.Expr, err error) {
	for _, p := range c.people {
		test, err := p.shown.get(p.ID + "'s if")
		if err != nil {
			return nil, err
		}
		tests = append(tests, test)
	}
	return tests, nil
}

// Member implements [formula.Scope].
func (c *compiler) Member(person int, name string, lenient bool) (*formula.Expr, error) {
	p := c.people[person-1]
	if d, ok := p.members.items[name]; ok {
		return d.get(p.ID + "." + name)
	}
	valid := p.members.ids
	if lenient {
		valid = c.members
		if slices.Contains(valid, name) {
			return formula.Constant(formula.Number, 0), nil
		}
	}
	return nil, c.unknown("attribute or trait", name, valid)
}

// maxDeckSteps bounds the work of all a deck's expressions together.
const maxDeckSteps = 3_000_000

// parse compiles text that stands at a place. It returns nil after a fault.
func (c *compiler) parse(at outline.Position, source string, each int) *formula.Expr {
	if c.Full() || c.steps > maxDeckSteps {
		return nil
	}
	e, err := formula.Parse(source, c, each)
	if err != nil {
		if !errors.Is(err, errReported) {
			c.Add(at, "%v", err)
		}
		return nil
	}
	c.steps += e.Steps()
	if c.steps > maxDeckSteps {
		c.Add(at, "the deck's expressions take more than %d steps in all", maxDeckSteps)
	}
	e.Reads(func(s formula.Slot) { c.uses[s].read = true })
	return e
}

// typed compiles a node about each person. It returns nil for one that is left out.
func (c *compiler) typed(n *outline.Node, want formula.Type, each int) *formula.Expr {
	if n == nil {
		return nil
	}
	e := c.parse(n.Position, n.Text(), each)
	if e != nil && e.Type != want {
		sorts := [...]string{formula.Number: "a number or a test", formula.Person: "a person"}
		c.Add(n.Position, "this is %s, where %s should be", sorts[e.Type], sorts[want])
		return nil
	}
	return e
}

func (c *compiler) number(n *outline.Node) *formula.Expr { return c.typed(n, formula.Number, 0) }

func (c *compiler) person(n *outline.Node) *formula.Expr { return c.typed(n, formula.Person, 0) }

// validKey reports whether a node's key can be a name in expressions.
func (c *compiler) validKey(n *outline.Node) bool {
	switch {
	case !outline.IsID(n.Key):
		c.Add(n.KeyAt, "%.50q cannot be a name: one starts with a letter, and has only letters, digits and underscores", n.Key)
	case slices.Contains(formula.Reserved, n.Key):
		c.Add(n.KeyAt, "%q is a word of the language (%s), so it cannot be a name", n.Key, strings.Join(formula.Reserved, ", "))
	default:
		return true
	}
	return false
}

// declare gives a node's key a meaning in expressions.
func (c *compiler) declare(n *outline.Node, d *definition) bool {
	return c.validKey(n) && c.names.add(&c.Report, n.KeyAt, n.Key, d)
}

func variable(t formula.Type, s formula.Slot) *definition {
	return &definition{expr: formula.Variable(t, s)}
}
