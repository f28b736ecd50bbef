package ui

import (
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/hajimehoshi/ebiten/v2/exp/textinput"
	"golang.org/x/text/unicode/norm"

	"throne/game"
	"throne/internal/input"
	"throne/scenes/internal/geom"
	"throne/scenes/internal/paint"
	"throne/scenes/internal/svg"
)

// Field is a one-line text box. It edits while it has the focus, through the
// platform's input method or soft keyboard.
type Field struct {
	Control
	// Limit is the most characters that can be typed.
	Limit int
	// Check says why a character cannot be typed, or returns nil.
	Check func(rune) error
	// Submit is called on Enter, and Leave when editing ends any other way.
	Submit, Leave func()
	// Problem says why the last keystroke was refused.
	Problem string

	text     []rune
	shown    string
	caret    int
	selected bool // all of it, so that typing replaces a suggestion
	preedit  string
	blink    float64
	toPixels geom.Affine
	composer textinput.Composer
}

var fieldType = Title.At(22)

// Join adds the field to a group.
func (f *Field) Join(g *Group) {
	f.Do = func() { g.Focus(&f.Control) }
	f.Handle, f.Paste = f.handle, func(text string) { f.insert(strings.TrimSpace(text)) }
	f.composer = textinput.Composer{
		OnNewSession:  f.session,
		OnComposition: func(c *textinput.Composition) { f.preedit = c.Text() },
		OnCommit:      f.commit,
		OnEndByUser:   func() { f.Leave() },
	}
	g.Add(&f.Control)
}

// Text returns what has been typed.
func (f *Field) Text() string { return f.shown }

// Suggest replaces the text with one that the next keystroke will overwrite.
func (f *Field) Suggest(text string) {
	f.composer.Cancel()
	f.text, f.shown, f.Problem = []rune(text), text, ""
	f.caret, f.selected = len(f.text), true
}

// Replace puts text in place of all that has been typed.
func (f *Field) Replace(text string) {
	f.Suggest("")
	f.insert(strings.TrimSpace(text))
}

// Close ends any editing, which puts a soft keyboard away.
func (f *Field) Close() { f.composer.Confirm() }

func (f *Field) session() *textinput.SessionOptions {
	options := &textinput.SessionOptions{CaretBounds: svg.Pixels(f.caretRect().Map(f.toPixels))}
	if !f.selected {
		options.TextBeforeCaret, options.TextAfterCaret = string(f.text[:f.caret]), string(f.text[f.caret:])
	}
	return options
}

func (f *Field) commit(c *textinput.Commit) {
	if before, after := c.IsSurroundingTextReplaced(); before || after {
		prefix, suffix := c.SurroundingText()
		f.text, f.caret = []rune(prefix+suffix), len([]rune(prefix))
	}
	f.insert(c.Text())
}

func (f *Field) insert(typed string) {
	f.Problem = ""
	for _, r := range norm.NFC.String(typed) {
		if err := f.Check(r); err != nil {
			f.Problem = err.Error()
			continue
		}
		if f.selected {
			f.erase(0, len(f.text))
		}
		if len(f.text) >= f.Limit {
			f.Problem = Textf("a name takes up to %d letters", f.Limit)
			break
		}
		f.text = slices.Insert(f.text, f.caret, r)
		f.caret++
	}
	f.shown, f.blink = string(f.text), 0
}

func (f *Field) erase(from, to int) {
	if f.selected {
		from, to = 0, len(f.text)
	}
	f.caret, f.selected = max(0, from), false
	f.text = slices.Delete(f.text, f.caret, min(to, len(f.text)))
	f.shown, f.Problem = string(f.text), ""
}

var editingKeys = [...]input.Action{input.Erase, input.Delete, input.Left, input.Right, input.Home, input.End, input.Submit, input.Back}

func (f *Field) handle(in *Input) {
	if !f.focused {
		f.Close()
		return
	}
	f.toPixels, f.blink = in.toPixels, f.blink+game.Tick
	// An input method that fails leaves the suggested text, which is still usable.
	composing, _ := f.composer.Update()
	in.Take(input.Confirm) // a space is text
	for _, action := range editingKeys {
		if in.Device == input.Gamepad && (action == input.Left || action == input.Right) {
			continue // a gamepad cannot type, so it moves on
		}
		if in.Take(action) && !composing {
			f.composer.Confirm()
			f.edit(action)
		}
	}
	switch {
	case !in.Pointer.Pressed:
	case f.Rect.Has(in.At):
		f.composer.Confirm()
		f.moveCaret(f.caretAt(in.At.X))
	default:
		f.Leave()
	}
}

func (f *Field) edit(action input.Action) {
	switch f.blink = 0; action {
	case input.Erase:
		f.erase(f.caret-1, f.caret)
	case input.Delete:
		f.erase(f.caret, f.caret+1)
	case input.Left:
		f.moveCaret(f.caret - 1)
	case input.Right:
		f.moveCaret(f.caret + 1)
	case input.Home:
		f.moveCaret(0)
	case input.End:
		f.moveCaret(len(f.text))
	case input.Submit:
		f.Submit()
	default:
		f.Leave()
	}
}

func (f *Field) moveCaret(to int) { f.caret, f.selected = min(max(to, 0), len(f.text)), false }

// aroundCaret returns the text as it is drawn. A soft keyboard composes whole
// words, so a composition must already hide the suggestion that it will replace.
func (f *Field) aroundCaret() (before, after string) {
	if f.selected && f.preedit != "" {
		return f.preedit, ""
	}
	head := f.head(f.caret)
	return head + f.preedit, f.shown[len(head):]
}

// head returns the first few characters, without allocating.
func (f *Field) head(runes int) string {
	end := 0
	for _, r := range f.text[:runes] {
		end += utf8.RuneLen(r)
	}
	return f.shown[:end]
}

// style returns the type at the size at which the whole text fits.
func (f *Field) style() paint.Style {
	before, after := f.aroundCaret()
	width := fieldType.Width(before) + fieldType.Width(after)
	return fieldType.At(max(paint.MinSize, float64(int(fieldType.Size*min(1, (f.Rect.W-36)/max(width, 1))))))
}

func (f *Field) edge(runes int) float64 {
	// Text that is too long even in the smallest type slides, to keep the caret in view.
	style := f.style()
	slid := max(0, style.Width(f.head(f.caret))-(f.Rect.W-30))
	return f.Rect.X + 18 + style.Width(f.head(runes)) - slid
}

func (f *Field) caretAt(x float64) int {
	for i := range f.text {
		if x < (f.edge(i)+f.edge(i+1))/2 {
			return i
		}
	}
	return len(f.text)
}

func (f *Field) caretRect() geom.Rect {
	before, _ := f.aroundCaret()
	return geom.Around(geom.V(f.edge(0)+f.style().Width(before)+2, f.Rect.Center().Y), 1.5, 28)
}

// Draw draws the field.
func (f *Field) Draw(c *paint.Canvas) {
	if f.Hidden {
		return
	}
	c.Plate(f.Rect, buttonCut, Recess)
	c.Edge(f.Rect, buttonCut, 1.2, BrassDark.Mix(BrassMid, 0.5+0.5*f.hover).Flat())
	if f.focused {
		c.Edge(f.Rect, buttonCut, 2, BrassLight.Flat())
	}
	at, shown := geom.V(f.edge(0), f.Rect.Center().Y), f.shown
	defer c.Restore(c.Save())
	if f.style().Width(shown) > f.Rect.W-30 {
		c.Clip(f.Rect.Inset(6, 0))
		c.AsPicture()
	}
	if f.focused {
		// The caret stops blinking before the screen comes to rest.
		if f.selected && f.preedit == "" {
			c.Rect(geom.Between(at.Off(-4, -15), geom.V(f.edge(len(f.text))+4, at.Y+15)), BrassMid.Fade(0.32).Flat())
		} else if geom.Fract(f.blink) < 0.55 || f.blink > 3 {
			c.Rect(f.caretRect(), BrassLight.Flat())
		}
	}
	if f.preedit != "" {
		before, after := f.aroundCaret()
		shown = before + after
	}
	c.Text(shown, at, f.style())
}
