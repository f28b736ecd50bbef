package ui

import (
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"throne/game"
	"throne/internal/input"
	"throne/scenes/internal/gfx/geom"
)

// Field is a one-line text box. It edits while it has the focus, through the
// platform's input method or soft keyboard. It holds whatever is typed, even
// what it will refuse, so that no text is ever changed behind the player's back.
type Field struct {
	Control
	// Limit is the most characters that it accepts.
	Limit int
	// Check says why it does not accept a character, or returns nil.
	Check func(rune) error
	// Regal sets the text as a King's name is set on his plate.
	Regal bool
	// Submit is called on Enter, and Leave when editing ends any other way.
	Submit, Leave func()
	// Problem says why the text will not do. Each edit sets it afresh.
	Problem string

	// The caret follows composed, which the input method has not yet committed.
	// On a touch screen that can be all that has been typed.
	before, composed, after string
	selected                bool   // all of it, so that typing replaces a suggestion
	shown                   string // the text as it is drawn and read
	caret                   int    // in bytes of shown

	blink    float64
	toPixels geom.Affine
	keyboard inputMethod
}

// mostHeld is the most characters that a field holds, so that pasting a book costs nothing.
const mostHeld = 1000

// Join adds the field to a group.
func (f *Field) Join(g *Group) {
	f.Do = func() { g.Focus(&f.Control) }
	f.Repeats = true
	f.Handle = f.handle
	f.Paste = f.paste
	f.Compose = f.compose
	f.keyboard.connect(f)
	g.Add(&f.Control)
}

// Text returns all that the player sees in the field, or why that will not do.
func (f *Field) Text() (string, error) {
	text := strings.TrimSpace(norm.NFC.String(f.shown))
	for _, r := range text {
		if err := f.Check(r); err != nil {
			return "", err
		}
	}
	if length := utf8.RuneCountInString(text); length > f.Limit {
		return "", f.tooLong(length)
	}
	return text, nil
}

// Draft returns the text whether or not it will do, and whether it is still only a suggestion.
func (f *Field) Draft() (text string, suggested bool) { return f.shown, f.selected && f.composed == "" }

func (f *Field) tooLong(length int) error {
	return fmt.Errorf("that is %d characters, and there is room for %d", length, f.Limit)
}

// Suggest replaces the text with one that the next keystroke will overwrite.
func (f *Field) Suggest(text string) {
	f.keyboard.stop()
	f.before, f.composed, f.after = text, "", ""
	f.selected = true
	f.changed()
}

// Replace puts pasted text in place of all that has been typed.
func (f *Field) Replace(text string) {
	f.Close()
	f.selected = true
	f.paste(text)
}

// Close ends any editing, which puts a soft keyboard away. The text stays as it is.
func (f *Field) Close() {
	f.keyboard.stop()
	f.keepComposed()
}

func (f *Field) paste(text string) {
	f.Close()
	f.insert(strings.Join(strings.Fields(text), " "))
}

func (f *Field) compose(text string) {
	f.composed = visible(text)
	f.changed()
}

func (f *Field) keepComposed() {
	if text := f.composed; text != "" {
		f.composed = ""
		f.insert(text)
	}
}

func (f *Field) insert(typed string) {
	typed = visible(typed)
	length := utf8.RuneCountInString(typed)
	if !f.selected {
		length += utf8.RuneCountInString(f.before + f.after)
	}
	if length > mostHeld {
		f.changed()
		f.Problem = f.tooLong(length).Error()
		return
	}
	if f.selected && typed != "" {
		f.clear()
	}
	f.before = norm.NFC.String(f.before + typed)
	f.changed()
}

// visible leaves out what nobody could see to erase, such as the marks of direction in copied text.
func visible(text string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case unicode.IsSpace(r):
			return ' '
		case unicode.In(r, unicode.Cc, unicode.Cf, unicode.Variation_Selector):
			return -1
		default:
			return r
		}
	}, text)
}

func (f *Field) clear() {
	f.before, f.after = "", ""
	f.selected = false
}

// changed follows every edit.
func (f *Field) changed() {
	before, after := f.before, f.after
	if f.selected && f.composed != "" { // a soft keyboard composes whole words over a suggestion
		before, after = "", ""
	}
	f.shown = before + f.composed + after
	f.caret = len(f.shown) - len(after)
	f.blink = 0
	f.Problem = ""
	if _, err := f.Text(); err != nil {
		f.Problem = err.Error()
	}
}

var editingKeys = [...]input.Action{input.Erase, input.Delete, input.Left, input.Right, input.Home, input.End, input.Submit, input.Back}

func (f *Field) handle(in *Input) {
	if !f.focused {
		f.Close()
		return
	}
	f.toPixels = in.toPixels
	f.blink += game.Tick
	keysUsed := f.keyboard.update()
	in.Take(input.Confirm) // a space is text
	for _, action := range editingKeys {
		if in.Device == input.Gamepad && (action == input.Left || action == input.Right) {
			continue // a gamepad cannot type, so it moves on
		}
		if in.Take(action) && !keysUsed {
			f.Close()
			f.edit(action)
		}
	}
	switch {
	case !in.Pointer.Pressed:
	case f.Rect.Has(in.At):
		f.Close()
		f.moveCaret(f.caretAt(in.At.X))
	default:
		f.Leave()
	}
}

func (f *Field) edit(action input.Action) {
	_, back := utf8.DecodeLastRuneInString(f.before)
	_, ahead := utf8.DecodeRuneInString(f.after)
	switch action {
	case input.Erase:
		f.erase(back, 0)
	case input.Delete:
		f.erase(0, ahead)
	case input.Left:
		f.moveCaret(f.caret - back)
	case input.Right:
		f.moveCaret(f.caret + ahead)
	case input.Home:
		f.moveCaret(0)
	case input.End:
		f.moveCaret(len(f.shown))
	case input.Submit:
		f.Submit()
	default:
		f.Leave()
	}
}

// erase removes the selection, or else some bytes on each side of the caret.
func (f *Field) erase(back, ahead int) {
	if f.selected {
		f.clear()
	} else {
		f.before, f.after = f.before[:len(f.before)-back], f.after[ahead:]
	}
	f.changed()
}

func (f *Field) moveCaret(to int) {
	f.before, f.after = f.shown[:to], f.shown[to:]
	f.caret = to
	f.selected = false
	f.blink = 0
}
