package page

import (
	"errors"
	"unicode"

	"throne/internal/input"
	"throne/internal/sound"
	"throne/scenes/internal/gfx/geom"
	"throne/scenes/internal/ui"
)

// Question is a request for one line of text.
type Question struct {
	Title, Text, Suggestion, Verb string
	Limit                         int
	Check                         func(rune) error
	// Answer tries the text, and calls done once it knows whether that will do.
	Answer func(text string, done func(error))
}

// asking is a question that is open.
type asking struct {
	Question
	page   *Page
	form   *Form
	field  ui.Field
	trying bool
}

// Ask opens a sheet that stays until its question has an answer, or the player closes it.
// Each answer refreshes the page.
func (p *Page) Ask(q Question) {
	a := &asking{Question: q, page: p}
	a.field = ui.Field{Control: ui.Control{Name: "Text"}, Limit: q.Limit, Check: q.Check, Submit: a.submit, Leave: func() {}}
	a.form = p.open(q.Title, 720, a.fill, a.close)
	a.field.Join(&a.form.Group)
	a.field.Suggest(q.Suggestion)
	a.form.Group.Focus(&a.field.Control)
	typed := a.field.Handle
	a.field.Handle = func(in *ui.Input) {
		if in.Take(input.Back) {
			a.close()
		} else {
			typed(in)
		}
	}
}

// Write asks for a line of any text that the fonts can show.
func (p *Page) Write(title, suggestion string, limit int, then func(text string)) {
	p.Ask(Question{Title: title, Suggestion: suggestion, Verb: "DONE", Limit: limit, Check: legible, Answer: func(text string, done func(error)) {
		done(nil)
		then(text)
	}})
}

func legible(r rune) error {
	if !unicode.IsPrint(r) || unicode.IsLetter(r) && !unicode.In(r, unicode.Latin, unicode.Greek, unicode.Cyrillic) || unicode.Is(unicode.So, r) {
		return errors.New("only Latin, Greek and Cyrillic letters can be shown")
	}
	return nil
}

func (a *asking) fill(f *Form, body *geom.Rect) {
	f.Text(body, ui.Prose.At(15).In(ui.Cream), a.Text, 8)
	field := &a.field
	f.Field(field, body.CutTop(52, 8))
	if field.Problem != "" {
		f.Text(body, ui.Prose.In(ui.Bad), ui.Sentence(field.Problem), 8)
	}
	if whole := field.Overflow(); whole != "" {
		f.Text(body, ui.Prose.At(14).In(ui.Cream), whole, 8)
	}
	row := body.CutTop(48, 4)
	verb := f.Primary(a.Verb, row.Column(0, 2, 6), a.submit)
	if a.trying {
		verb.Label, verb.Disabled = "Asking…", true
	}
	f.Button("Paste", row.Column(1, 2, 6), func() { a.page.Env.Paste(field.Replace) }).Icon = "paste"
}

func (a *asking) submit() {
	if a.trying {
		return
	}
	text, err := a.field.Text()
	if err != nil {
		a.field.Problem = err.Error()
		a.page.Env.Sound.Play(sound.Refuse)
		return
	}
	a.trying = true
	a.field.Problem = ""
	a.Answer(text, func(err error) {
		a.trying = false
		a.page.Refresh()
		if err != nil {
			a.field.Problem = err.Error()
		} else {
			a.close()
		}
	})
}

// close leaves alone a sheet that has been opened since, as one may be while a server is asked.
func (a *asking) close() {
	a.field.Close()
	if s := a.page.sheet; s != nil && &s.Form == a.form {
		a.page.Shut()
	}
}
