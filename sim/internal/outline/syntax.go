package outline

import (
	"errors"
	"fmt"
	"regexp"
	"strings"
	"unicode"

	"go.yaml.in/yaml/v4"
)

// reportSyntax puts an error of the parser in an author's words.
func reportSyntax(err error, text string, report *Report) {
	syntax, ok := errors.AsType[*yaml.LoadError](err)
	if !ok {
		report.Add(Position{}, "this is not YAML: %v", err)
		return
	}
	s := newSource(text)
	at := Position{syntax.Mark.Line, syntax.Mark.Column}
	line := s.line(s.index(Position{at.Line, 1}))
	context := Position{syntax.ContextMark.Line, syntax.ContextMark.Column}
	unquoted, advice := s.findUnquoted(at, context)
	switch {
	case strings.Contains(syntax.Message, "depth"): // the parser gives this error no type
		report.Add(at, "values are nested more than %d deep", maxDepth)
	case strings.HasPrefix(strings.TrimLeft(line, " "), "\t"):
		report.Add(at, "this line is indented with a tab; YAML takes only spaces")
	case advice != "":
		report.Add(s.position(unquoted), "%s", advice)
	case syntax.Stage == yaml.ScannerStage && context.Line == 0 && s.at(s.index(at)) == ':':
		report.Add(at, "a colon is out of place: check the indentation, and put text that has a colon in quotes")
	case context.Line > 0 && context.Line != at.Line:
		report.Add(at, "this is not YAML: %s, %s from line %d", syntax.Message, syntax.ContextMsg, context.Line)
	default:
		report.Add(at, "this is not YAML: %s", syntax.Message)
	}
}

const (
	dialogueAdvice = `the text opens with a quotation mark, so put the whole text in quotes, as in '"Halt," he says.' ` +
		`Within single quotes, write an apostrophe twice`
	// marks mean something to YAML at the start of a value.
	marks = "*&@`%-?>|,"
)

var (
	openedByQuote = regexp.MustCompile(`^[\s-]*\w+:\s+["']`)
	// hashInBraces is a comment that has swallowed the comma or the bracket after it.
	hashInBraces = regexp.MustCompile(`\s#[^\s#].*[,}\]]\s*$`)
)

// findUnquoted looks for text that the parser took for YAML's own marks before it
// stopped. It returns where that is and what to write, or no advice.
func (s *source) findUnquoted(at, context Position) (index int, advice string) {
	stop, within := s.index(at), s.index(context)
	inBraces := s.at(within) == '{' || s.at(within) == '['
	switch {
	case isQuote(s.at(within)) && s.at(stop-1) == '\\', isQuote(s.at(within)) && s.at(stop) == '\\':
		return stop, `within double quotes, write a backslash twice`
	case isQuote(s.at(within)) && s.startsValue(within):
		return within, dialogueAdvice
	case s.at(stop) == '*' && s.startsValue(stop):
		return stop, "there is no anchor of this name above; if it is text that starts with *, put it in quotes"
	case s.at(stop) == ':' && openedByQuote.MatchString(s.line(s.index(Position{at.Line, 1}))) && !inBraces:
		return stop, dialogueAdvice
	}
	for _, start := range []int{stop, within} {
		if strings.ContainsRune(marks, s.at(start)) && s.startsValue(start) {
			return start, fmt.Sprintf("put text that starts with %c in quotes", s.at(start))
		}
	}
	index, advice = s.findClosedEarly(stop)
	if advice != "" && inBraces {
		advice += ". If that is not the fault, a comma is missing"
	}
	if advice == "" && (inBraces || within == stop) {
		return s.findHashInBraces(max(1, min(context.Line, at.Line-1)), at.Line)
	}
	return index, advice
}

// findClosedEarly looks for a value that goes on at stop, after its closing quote or bracket.
func (s *source) findClosedEarly(stop int) (index int, advice string) {
	last := s.previous(stop)
	hasWords := strings.ContainsFunc(s.line(stop), unicode.IsLetter)
	if last < 0 || s.position(last).Line != s.position(stop).Line || !hasWords && !isQuote(s.at(last)) {
		return 0, ""
	}
	opener := map[rune]rune{'"': '"', '\'': '\'', ']': '[', '}': '{'}[s.at(last)]
	for start := last - 1; start >= 0 && opener != 0; start-- {
		if s.at(start) != opener || !s.startsValue(start) {
			continue
		}
		if isQuote(opener) {
			return start, dialogueAdvice
		}
		if s.position(start).Line == s.position(stop).Line {
			return start, fmt.Sprintf("put text that starts with %c in quotes", opener)
		}
		break
	}
	return 0, ""
}

func (s *source) findHashInBraces(firstLine, lastLine int) (index int, advice string) {
	for number := firstLine; number <= lastLine; number++ {
		start := s.index(Position{number, 1})
		line := s.line(start)
		if found := hashInBraces.FindStringIndex(line); found != nil {
			return start + len([]rune(line[:found[0]])) + 1, "# starts a comment, which takes the rest of the line; put text that has a # in quotes"
		}
	}
	return 0, ""
}

// startsValue reports whether index follows a key's colon or, for a quote, an item's dash.
func (s *source) startsValue(index int) bool {
	before := s.previous(index)
	if index >= len(s.text) || before < 0 || before == index-1 {
		return false
	}
	if isQuote(s.at(index)) {
		return s.at(before) == ':' || s.at(before) == '-'
	}
	return s.at(before) == ':' && s.position(before).Line == s.position(index).Line
}

func isQuote(r rune) bool { return r == '"' || r == '\'' }
