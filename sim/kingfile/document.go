package kingfile

import (
	"encoding/json"
	"errors"
	"fmt"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"throne/sim/internal/spelling"
)

// document is well-formed JSON, read token by token so that every value has a
// place. Nothing recurses: a value nested deeper than the format is refused at
// its first bracket.
type document struct {
	file, text string
	decoder    *json.Decoder
}

type token struct {
	json.Token
	offset int // of its first byte
}

func newDocument(file, text string) (*document, error) {
	// Text copied from a web page is often indented with no-break spaces.
	text = strings.ReplaceAll(text, "\u00A0", " ")
	d := &document{file, text, json.NewDecoder(strings.NewReader(text))}
	d.decoder.UseNumber()
	for offset, r := range text {
		if r == utf8.RuneError {
			return nil, d.errorAt(token{offset: offset}, "this character is not UTF-8; save the file as UTF-8")
		}
	}
	// The added space makes a file that stops short fail past its own end.
	err := json.Unmarshal([]byte(text+" "), new(json.RawMessage))
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		offset := min(max(int(syntax.Offset)-1, 0), len(text))
		return nil, d.errorAt(token{offset: offset}, "%s", explain(syntax, text[:offset], text[offset:]))
	}
	return d, err
}

// deepestJSON is how far encoding/json lets values nest.
const deepestJSON = 10_000

// explain puts the usual slips of hand-written JSON into plain words.
func explain(err *json.SyntaxError, before, after string) string {
	before = strings.TrimSpace(before)
	r, _ := utf8.DecodeRuneInString(after)
	switch {
	case after == "":
		return "the file ends too soon; a closing quote or bracket is missing"
	case strings.ContainsRune("“”„‘’'", r):
		return fmt.Sprintf(`JSON needs straight double quotes ("), not %c`, r)
	case r == '/' || r == '#':
		return "JSON cannot have comments"
	case before == "":
		return "a King file holds one JSON object, in { }, or a King code"
	case strings.HasSuffix(before, ",") && (r == '}' || r == ']'):
		return fmt.Sprintf("remove the comma before this %c", r)
	case r == '\n':
		return "a closing quote is missing on this line"
	case json.Valid([]byte(before)):
		return "there is more after the King's closing }; a file holds one King"
	case r == '"' && strings.ContainsAny(before[len(before)-1:], `"]}0123456789`):
		return "a comma or colon is missing before this"
	case strings.ContainsAny(before[len(before)-1:], "{[,:") && !unicode.IsControl(r) && len(before) < deepestJSON:
		return fmt.Sprintf("%q cannot start a key or a value; words need double quotes", r)
	default:
		return "this is not valid JSON: " + err.Error()
	}
}

func (d *document) next() token {
	rest := strings.TrimLeft(d.text[d.decoder.InputOffset():], " \t\n,:")
	value, _ := d.decoder.Token() // newDocument has checked the syntax
	return token{value, len(d.text) - len(rest)}
}

// members passes each value of the object that start opens to read, with its
// key's number. The first few keys are required.
func (d *document) members(start token, keys vocabulary, required int, read func(int, token) error) error {
	given := make([]bool, len(keys.words))
	for key := d.next(); !key.closes(); key = d.next() {
		i, err := choose[int](d, key, keys)
		if err != nil {
			return err
		}
		if given[i] {
			return d.errorAt(key, "the %s %q is given twice", keys.noun, keys.words[i][0])
		}
		given[i] = true
		if err := read(i, d.next()); err != nil {
			return err
		}
	}
	for i := range required {
		if !given[i] {
			return d.errorAt(start, "the %s %q is missing", keys.noun, keys.words[i][0])
		}
	}
	return nil
}

// choose returns the number of the word that t spells.
func choose[T ~int | ~uint8](d *document, t token, v vocabulary) (T, error) {
	typed, ok := t.Token.(string)
	if !ok {
		return 0, d.errorAt(t, "the %s must be a name in quotes, such as %q, not %s", v.noun, v.words[0][0], t)
	}
	i, err := v.lookUp(typed)
	return T(i), d.blame(t, err)
}

func (d *document) errorAt(t token, format string, args ...any) error {
	return d.blame(t, fmt.Errorf(format, args...))
}

// blame gives err, unless it is nil, the place of t. Columns count characters.
func (d *document) blame(t token, err error) error {
	if err == nil {
		return nil
	}
	before := d.text[:t.offset]
	line := 1 + strings.Count(before, "\n")
	column := 1 + utf8.RuneCountInString(before[strings.LastIndexByte(before, '\n')+1:])
	return fmt.Errorf("%s:%d:%d: %w", d.file, line, column, err)
}

func (t token) opens(bracket json.Delim) bool { return t.Token == bracket }

func (t token) closes() bool { return t.Token == json.Delim('}') || t.Token == json.Delim(']') }

// blank reports whether t is null or an empty string.
func (t token) blank() bool {
	text, isString := t.Token.(string)
	return t.Token == nil || isString && strings.TrimSpace(text) == ""
}

// integer reads 8, and also 8.0 and "8", which spreadsheets and scripts write.
func (t token) integer() (int32, bool) {
	whole, fraction, _ := strings.Cut(strings.TrimSpace(fmt.Sprint(t.Token)), ".")
	n, err := strconv.ParseInt(whole, 10, 32)
	return int32(n), err == nil && strings.Trim(fraction, "0") == ""
}

// String shows t in a message.
func (t token) String() string {
	switch value := t.Token.(type) {
	case nil:
		return "null"
	case string:
		return fmt.Sprintf("%.*q", spelling.LongestQuote, value)
	case json.Delim:
		if value == '[' {
			return "a list"
		}
		return "an object"
	default:
		return fmt.Sprintf("%.*s", spelling.LongestQuote, fmt.Sprint(value))
	}
}
