package svg

import (
	"image"
	"testing"

	"throne/scenes/internal/gfx/geom"
)

func FuzzParse(f *testing.F) {
	f.Add(`<svg viewBox="0 0 20 20"><g transform="translate(2 3) rotate(9) scale(.5)" opacity=".5">` +
		`<path d="M1 1L9 2Q3 3 4 9C1 1 2 2 3 9A4 4 0 1 0 9 9Z" fill="#c84" stroke="#000" stroke-width="2"/></g></svg>`)
	f.Add(`<svg viewBox="0 0 20 20"><defs><linearGradient id="a"><stop offset="0" stop-color="#fff"/><stop offset="1" stop-color="#012345"/>` +
		`</linearGradient></defs><rect width="9" height="9" rx="2" fill="url(#a)"/><ellipse cx="5" cy="5" rx="3" ry="2"/></svg>`)
	f.Fuzz(func(t *testing.T, text string) {
		frame := image.Rect(0, 0, 20, 20)
		if p, err := Parse([]byte(text)); err == nil && p.Render(geom.Scale(1, 1), frame).Bounds().Size() != frame.Size() {
			t.Error("it is drawn at another size")
		}
	})
}
