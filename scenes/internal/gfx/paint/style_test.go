package paint

import (
	"strings"
	"testing"

	"throne/scenes/internal/gfx/typeset"
)

func TestALongTextIsElidedWithoutShapingEveryPrefix(t *testing.T) {
	const room = 200
	text := strings.Repeat("Vương ", 150)
	style := Style{Font: typeset.Prose, Size: MinSize}.Elide(room)
	if width := style.Width(text); width > room || width < room-MinSize {
		t.Errorf("the text is %v wide, in a room of %v", width, room)
	}
	shaped := 0
	for i := range text {
		if style.Font.Has(text[:i]+"…", false) {
			shaped++
		}
	}
	if shaped > 10 {
		t.Errorf("%d prefixes were shaped", shaped)
	}
}
