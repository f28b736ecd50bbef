// Package rulefile reads and writes a duel's rule set as a file that people
// edit. docs/rule-sets.md describes the format.
package rulefile

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"throne/sim/duel"
	"throne/sim/internal/outline"
	"throne/sim/internal/spelling"
)

// MaxSize is the most bytes that a rule file can have.
const MaxSize = 256 << 10

const (
	format  = 1
	unnamed = "Custom"
)

var (
	// Names are matched here and not by the shape, so that any spelling will do.
	dialsShape = &outline.Shape{Kind: outline.Record, Of: &outline.Shape{Kind: outline.Expression, Max: 40}}
	fileShape  = &outline.Shape{Kind: outline.Record, Fields: []outline.Field{
		{Key: "format", Required: true, Shape: &outline.Shape{Kind: outline.Number, Min: 1, Max: 1 << 20}},
		{Key: "name", Shape: &outline.Shape{Kind: outline.Prose, Max: duel.MaxNameLength}},
		{Key: "base", Required: true, Shape: &outline.Shape{Kind: outline.Expression}},
		{Key: "tunables", Shape: dialsShape},
		{Key: "relics", Shape: &outline.Shape{Kind: outline.Record, Of: dialsShape}},
	}}
)

// Named returns the built-in rule set of that name, in any case.
func Named(name string) (*duel.Rules, error) {
	sets := duel.BuiltIn()
	i, err := spelling.Find("rule set", name, sets, (*duel.Rules).Name)
	if err != nil {
		return nil, err
	}
	return sets[i], nil
}

// IsBuiltIn reports whether every copy of the game has r.
func IsBuiltIn(r *duel.Rules) bool { return slices.Contains(duel.BuiltIn(), r) }

// Read returns the rule set that data describes: a built-in one, if it has just
// the same numbers. An error has a line for each fault, which begins with file
// and, where there is one, the line and column.
func Read(file string, data []byte) (*duel.Rules, error) {
	if len(data) > MaxSize {
		return nil, fmt.Errorf("%s: a rule file can be at most %d KiB", file, MaxSize>>10)
	}
	var r reader
	root := outline.Read(data, fileShape, &r.Report)
	if version := root.Get("format"); version.Int(format) > format { // its other faults may be no faults at all
		return nil, fmt.Errorf("%s: the rules are in format %d, from a newer version of Throne; update the game to use them", file, version.Int(0))
	}
	rules := r.rules(root)
	if len(r.Faults) > 0 {
		return nil, r.explain(file)
	}
	return rules, nil
}

// Warnings lists the text in a rule file that is not read as it was written.
func Warnings(file string, data []byte) outline.Problems {
	var report outline.Report
	outline.Read(data, fileShape, &report)
	return report.Warnings(file)
}

type reader struct {
	outline.Report
	base    *duel.Rules
	changes []duel.Dial
}

// rules returns nil once there is a fault.
func (r *reader) rules(root *outline.Node) *duel.Rules {
	name := r.name(root.Get("name"))
	r.base = cmp.Or(r.builtIn(root.Get("base")), duel.Standard()) // a bad base must not hide the other faults
	r.dials(root.Get("tunables"), duel.NoRelic)
	r.relics(root.Get("relics"))
	if len(r.Faults) > 0 {
		return nil
	}
	rules, err := r.base.Tuned(name, r.changes)
	if err != nil { // each dial is in range, so two tunables disagree
		r.Add(root.Get("tunables").KeyAt, "%v", err)
		return nil
	}
	for _, builtIn := range duel.BuiltIn() {
		if slices.Equal(rules.Dials(), builtIn.Dials()) {
			return builtIn
		}
	}
	if _, err := Named(name); err == nil {
		r.Add(root.Get("name").Position, "%q is a built-in rule set; give yours another name", name)
	}
	return rules
}

func (r *reader) name(n *outline.Node) string {
	if n.Text() == "" {
		return unnamed
	}
	name, err := duel.CleanName(n.Text())
	r.failed(n.Position, err)
	return name
}

func (r *reader) builtIn(n *outline.Node) *duel.Rules {
	if n == nil {
		return nil
	}
	base, err := Named(n.Text())
	r.failed(n.Position, err)
	return base
}

func (r *reader) relics(rows *outline.Node) {
	eachKey(r, rows, "relic", r.base.Relics(), duel.RelicID.String, func(id duel.RelicID, row *outline.Node) { r.dials(row, id) })
}

func (r *reader) dials(row *outline.Node, relic duel.RelicID) {
	noun := "tunable"
	if relic != duel.NoRelic {
		noun = relic.Name() + " number"
	}
	own := slices.DeleteFunc(r.base.Dials(), func(d duel.Dial) bool { return d.Relic != relic })
	eachKey(r, row, noun, own, func(d duel.Dial) string { return d.Name }, func(d duel.Dial, value *outline.Node) {
		if err := parseValue(&d, value.Text()); !r.failed(value.Position, err) {
			r.changes = append(r.changes, d)
		}
	})
}

// eachKey passes each value of a record to read, with the thing that its key names.
func eachKey[T comparable](r *reader, record *outline.Node, noun string, things []T, name func(T) string, read func(T, *outline.Node)) {
	lines := map[T]int{}
	for _, item := range record.Items() {
		if r.Full() {
			return
		}
		i, err := spelling.Find(noun, item.Key, things, name)
		if r.failed(item.KeyAt, err) {
			continue
		}
		if line, seen := lines[things[i]]; seen {
			r.Add(item.KeyAt, "%q is given twice; it is also on line %d", name(things[i]), line)
			continue
		}
		lines[things[i]] = item.KeyAt.Line
		read(things[i], item)
	}
}

// failed records err, and reports whether there was one.
func (r *reader) failed(at outline.Position, err error) bool {
	if err != nil {
		r.Add(at, "%v", err)
	}
	return err != nil
}

func (r *reader) explain(file string) error {
	slices.SortStableFunc(r.Faults, func(a, b outline.Fault) int { return cmp.Or(a.Line-b.Line, a.Column-b.Column) })
	var errs []error
	for _, f := range r.Faults {
		place := file
		if f.Line > 0 {
			place = fmt.Sprintf("%s:%d:%d", file, f.Line, f.Column)
		}
		errs = append(errs, fmt.Errorf("%s: %s", place, f.Message))
	}
	return errors.Join(errs...)
}
