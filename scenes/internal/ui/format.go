package ui

import (
	"fmt"

	"throne/internal/prose"
	"throne/sim/career"
)

type phrase struct {
	format string
	a, b   int64
}

// maxPhrases bounds the cache of formatted numbers, which then starts again.
const maxPhrases = 4096

var phrases = map[phrase]string{}

// Textf formats one or two whole numbers. It remembers its results, so a frame
// can call it without allocating.
func Textf[N ~int | ~int32 | ~int64](format string, numbers ...N) string {
	key := phrase{format: format, a: int64(numbers[0]), b: int64(numbers[len(numbers)-1])}
	text, ok := phrases[key]
	if !ok {
		if len(phrases) >= maxPhrases {
			clear(phrases)
		}
		text = fmt.Sprintf(format, []any{key.a, key.b}[:len(numbers)]...)
		phrases[key] = text
	}
	return text
}

// Tenths formats x to one decimal place. The format takes both parts: "%d.%d".
func Tenths(format string, x float64) string {
	n := int(x*10 + 0.5)
	return Textf(format, n/10, n%10)
}

// Sentence turns an error's text into a sentence for a player.
func Sentence(text string) string { return prose.Sentence(text) }

// Countdown words a span of time: "2d 4h", "41h 12m", "19:59". Only the last hour
// counts seconds.
func Countdown(span career.Span) string {
	const minute, hour, day = 60, 60 * 60, 24 * 60 * 60
	switch {
	case span > 3*day:
		return Textf("%dd %dh", span/day, span%day/hour)
	case span >= hour:
		return Textf("%dh %02dm", span/hour, span%hour/minute)
	default:
		return Textf("%d:%02d", span/minute, span%minute)
	}
}

// Reading returns a number that changes only when the Countdown of span does.
func Reading(span career.Span) int64 {
	if span >= 60*60 {
		span -= span % 60
	}
	return int64(span)
}
