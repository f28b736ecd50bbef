package formula

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"throne/sim/internal/spelling"
)

// The limits of an expression.
const (
	MaxLength = 500
	MaxSteps  = 5000
)

// Reserved is the words that nothing in a deck can be named.
var Reserved = slices.Concat(functions, []string{"and", "or", "not", "true", "false", "each", "nobody", "old"})

var functions = []string{"min", "max", "if", "best", "highest", "at", "away", "ended"}

// Scope gives names their meaning.
type Scope interface {
	// Name returns what a bare name stands for.
	Name(name string) (*Expr, error)
	// Fact returns the value of at, away or ended for a name, or of old for a legacy's.
	Fact(function, name string) (*Expr, error)
	// Shown returns, for each person, the test of his being in the story.
	Shown() ([]*Expr, error)
	// Member returns a person's attribute or trait. It is an error if he lacks
	// it, unless lenient is set and somebody else has it: then it is 0.
	Member(person int, name string, lenient bool) (*Expr, error)
	People() int
}

// Parse compiles lower-case text. each is the person that the word stands for,
// or 0 if there is none.
func Parse(text string, scope Scope, each int) (*Expr, error) {
	p := parser{tokens: token.FindAllString(text, -1), scope: scope, each: each}
	e := p.expression(0)
	switch {
	case p.err != nil:
	case len(p.tokens) > 0:
		p.unexpected("an operator")
	case e.steps > MaxSteps:
		p.fail(fmt.Errorf("this takes more than %d steps with its formulas expanded", MaxSteps))
	}
	return e, p.err
}

var token = regexp.MustCompile(`[a-z_][a-z0-9_]*|[0-9]+|[<>=!]=|&&|\|\||\S`)

type parser struct {
	tokens  []string
	scope   Scope
	each    int
	ranking bool // inside best or highest
	err     error
}

var zero = Constant(Number, 0)

// fail keeps the first error, and drops the tokens so that parsing winds up.
func (p *parser) fail(err error) *Expr {
	if p.err == nil {
		p.err = err
	}
	p.tokens = nil
	return zero
}

func (p *parser) must(e *Expr, err error) *Expr {
	if err != nil {
		return p.fail(err)
	}
	return e
}

var spelledAs = map[string]string{"=": "==", "&&": "and", "||": "or", "!": "not"}

func (p *parser) unexpected(wanted string) {
	found := p.peek()
	switch {
	case found == "":
		p.fail(fmt.Errorf("the expression ends where %s should be", wanted))
	case spelledAs[found] != "":
		p.fail(fmt.Errorf("write %q for %q", spelledAs[found], found))
	default:
		p.fail(fmt.Errorf("%.40q stands where %s should be", found, wanted))
	}
}

func (p *parser) peek() string {
	if len(p.tokens) == 0 {
		return ""
	}
	return p.tokens[0]
}

func (p *parser) take(word string) bool {
	if p.peek() != word {
		return false
	}
	p.tokens = p.tokens[1:]
	return true
}

func (p *parser) expect(word string) {
	if !p.take(word) {
		p.unexpected(strconv.Quote(word))
	}
}

func (p *parser) name() string {
	word := p.peek()
	if word == "" || word[0] < 'a' || word[0] > 'z' {
		p.unexpected("a name or a number")
		return ""
	}
	p.take(word)
	return word
}

// How tightly each kind of operator binds.
const (
	orLevel = iota + 1
	andLevel
	compareLevel
	sumLevel
	productLevel
)

var infixes = map[string]struct {
	level   int
	op      operator
	swapped bool
}{
	"or": {orLevel, or, false}, "and": {andLevel, and, false},
	"==": {compareLevel, equal, false}, "!=": {compareLevel, unequal, false},
	"<": {compareLevel, less, false}, "<=": {compareLevel, atMost, false},
	">": {compareLevel, less, true}, ">=": {compareLevel, atMost, true},
	"+": {sumLevel, add, false}, "-": {sumLevel, subtract, false},
	"*": {productLevel, multiply, false}, "/": {productLevel, divide, false},
}

// expression parses operators that bind more tightly than level.
func (p *parser) expression(level int) *Expr {
	left, compared := p.prefixed(), false
	for infix := infixes[p.peek()]; infix.level > level; infix = infixes[p.peek()] {
		if compared && infix.level == compareLevel {
			return p.fail(errors.New(`comparisons do not chain; join them with "and"`))
		}
		p.take(p.peek())
		right := p.expression(infix.level)
		switch {
		case infix.op != equal && infix.op != unequal:
			left, right = p.number(left), p.number(right)
		case left.Type != right.Type:
			p.fail(errors.New("a person is compared with a number"))
		}
		if infix.swapped {
			left, right = right, left
		}
		left, compared = apply(Number, infix.op, left, right), infix.level == compareLevel
	}
	return left
}

func (p *parser) number(e *Expr) *Expr {
	if e.Type != Number {
		return p.fail(errors.New("a person stands where a number should be; compare him, or name an attribute"))
	}
	return e
}

func (p *parser) prefixed() *Expr {
	switch {
	case p.take("not"):
		return apply(Number, not, p.number(p.expression(andLevel)))
	case p.take("+"):
		return p.number(p.prefixed())
	case p.take("-"):
		e := p.number(p.prefixed())
		if e.op == constant {
			return Constant(Number, -int(e.value))
		}
		return apply(Number, subtract, zero, e)
	}
	named := p.peek() != "each"
	e := p.primary()
	for ; p.take("."); named = false {
		e = p.member(e, p.name(), named)
	}
	return e
}

func (p *parser) member(owner *Expr, name string, named bool) *Expr {
	switch {
	case owner.Type != Person:
		return p.fail(fmt.Errorf("only a person can have .%s", name))
	case owner.op == constant && owner.value != 0:
		return p.must(p.scope.Member(int(owner.value), name, !named))
	}
	e := []*Expr{owner}
	for person := range p.scope.People() {
		e = append(e, p.must(p.scope.Member(person+1, name, true)))
	}
	return apply(Number, member, e...)
}

const largestNumber = 1_000_000

func (p *parser) primary() *Expr {
	if word := p.peek(); word != "" && word[0] >= '0' && word[0] <= '9' {
		p.take(word)
		n, err := strconv.Atoi(word)
		if err != nil || n > largestNumber || p.peek() == "." {
			return p.fail(fmt.Errorf("a number must be whole, and at most %d", largestNumber))
		}
		return Constant(Number, n)
	}
	if p.take("(") {
		defer p.expect(")")
		return p.expression(0)
	}
	name := p.name()
	switch {
	case p.err != nil:
		return zero
	case p.take("("):
		defer p.expect(")")
		return p.call(name)
	case name == "true", name == "false":
		return Constant(Number, int(truth(name == "true")))
	case name == "nobody":
		return Constant(Person, 0)
	case name == "each" && p.each == 0:
		return p.fail(errors.New(`"each" has a meaning only in a trait, outlook, among, best or highest`))
	case name == "each":
		return Constant(Person, p.each)
	case name == "old":
		var path []string
		p.expect(".")
		for len(path) == 0 || p.take(".") {
			path = append(path, p.name())
		}
		return p.must(p.scope.Fact(name, strings.Join(path, ".")))
	default:
		return p.must(p.scope.Name(name))
	}
}

func (p *parser) call(function string) *Expr {
	switch function {
	case "at", "away", "ended":
		return p.must(p.scope.Fact(function, p.name()))
	case "min":
		return p.fold(least)
	case "max":
		return p.fold(most)
	case "best":
		return p.rank(Person, best)
	case "highest":
		return p.rank(Number, highest)
	case "if":
		test := p.number(p.expression(0))
		p.expect(",")
		yes := p.expression(0)
		p.expect(",")
		no := p.expression(0)
		if yes.Type != no.Type {
			return p.fail(errors.New("if gives a person one way and a number the other"))
		}
		return apply(yes.Type, choose, test, yes, no)
	default:
		return p.fail(spelling.Unknown("function", function, functions))
	}
}

func (p *parser) fold(op operator) *Expr {
	e := p.number(p.expression(0))
	for p.take(",") {
		e = apply(Number, op, e, p.number(p.expression(0)))
	}
	return e
}

// rank reads its arguments once for each person, so that "each" is a constant.
func (p *parser) rank(t Type, op operator) *Expr {
	shown, err := p.scope.Shown()
	switch {
	case err != nil:
		return p.fail(err)
	case p.ranking:
		return p.fail(errors.New("best and highest do not nest; give the inner one a name in formulas"))
	case len(shown) == 0:
		return p.fail(errors.New("the deck has no people to choose from"))
	}
	var args []*Expr
	tokens, outer := p.tokens, p.each
	for person := 0; person < len(shown) && p.err == nil; person++ {
		p.tokens, p.each, p.ranking = tokens, person+1, true
		figure, test := p.number(p.expression(0)), shown[person]
		if p.take(",") {
			test = apply(Number, and, test, p.number(p.expression(0)))
		}
		args = append(args, test, figure)
	}
	p.each, p.ranking = outer, false
	return apply(t, op, args...)
}
