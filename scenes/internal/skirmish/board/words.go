package board

import (
	"math"
	"regexp"
	"strings"

	"throne/scenes/internal/gfx/paint"
	"throne/scenes/internal/gfx/typeset"
)

// remember keeps the results of build, so that a steady frame allocates nothing. It starts
// again when it holds too many, since a window can be any size and a hero have any name.
func remember[K comparable, V any](build func(K) V) func(K) V {
	const most = 1024
	made := map[K]V{}
	return func(key K) V {
		v, ok := made[key]
		if !ok {
			if len(made) >= most {
				clear(made)
			}
			v = build(key)
			made[key] = v
		}
		return v
	}
}

var joined = remember(func(parts [3]string) string { return parts[0] + parts[1] + parts[2] })

func join(a, b, c string) string { return joined([3]string{a, b, c}) }

type wrapping struct {
	text  string
	style paint.Style
	width float64
}

// amount matches the space that a line must not break at, as in "Deal 2".
var amount = regexp.MustCompile(`(\pL) ([+−]?\d)`)

var wrapped = remember(func(w wrapping) []string {
	const tie = "\x00"
	untie := func(text string) string { return strings.ReplaceAll(text, tie, " ") }
	lines := typeset.Wrap(amount.ReplaceAllString(w.text, "$1"+tie+"$2"), w.width, func(piece string) float64 {
		return w.style.Width(untie(piece)) + w.style.Size*w.style.Tracking
	})
	for i := range lines {
		lines[i] = untie(lines[i])
	}
	return lines
})

// Wrap breaks text into lines, keeping each number with its word. The caller must not change them.
func Wrap(style paint.Style, text string, width float64) []string {
	return wrapped(wrapping{text, style, math.Floor(width)})
}
