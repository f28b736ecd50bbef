package input

import (
	"runtime"
	"unicode"
	"unicode/utf8"

	"github.com/hajimehoshi/ebiten/v2"
)

var (
	letterActions  = map[rune]Action{'s': Skip, 'l': Log, 'k': Pause}
	commandActions = map[rune]Action{'c': Copy, 'v': Paste}
)

// LetterAction returns the action of a key. typed is what the key types in the player's
// layout, and place what it types on QWERTY, which stands in where the layout is unknown
// or not Latin. commanding is whether Ctrl or Command is down.
func LetterAction(typed, place string, commanding bool) (Action, bool) {
	letter := onlyRune(typed)
	if typed == "" || letter > unicode.MaxASCII && !unicode.Is(unicode.Latin, letter) {
		letter = onlyRune(place)
	}
	actions := letterActions
	if commanding {
		actions = commandActions
	}
	action, ok := actions[unicode.ToLower(letter)]
	return action, ok
}

// onlyRune returns 0 for a name of any other length, such as "Shift".
func onlyRune(name string) rune {
	r, size := utf8.DecodeRuneInString(name)
	if size == 0 || size != len(name) {
		return 0
	}
	return r
}

func (r *Reader) readLetters(commanding bool) {
	if runtime.GOOS == "js" { // the page reports them, since only Chromium tells the engine the layout
		return
	}
	for _, key := range r.keys {
		if action, ok := LetterAction(ebiten.KeyName(key), key.String(), commanding); ok {
			r.state.Add(action)
		}
	}
}
