package bracket

import (
	"cmp"
	"fmt"
	"regexp"
	"strings"

	"throne/sim/duel"
	"throne/sim/internal/plaintext"
	"throne/sim/replay"
)

// MaxLogSize is the most bytes of text that are searched for Kings.
const MaxLogSize = 16 << 20

// ErrFull is the reason for leaving out each King after the first [MostEntrants].
var ErrFull = fmt.Errorf("the bracket is full: it takes the first %d Kings", MostEntrants)

// Roll is the Kings found in a text.
type Roll struct {
	Entrants []Entrant // in the order posted
	LeftOut  []LeftOut
	repeats  int // codes that had been posted before
}

// LeftOut is a code that was not entered.
type LeftOut struct {
	Line   int // counted from 1
	Viewer string
	Reason error
}

// Gather finds the King codes in any text, such as a raw chat log. It fails only
// if the text is too long; [New] is what asks for enough Kings.
func Gather(text []byte) (Roll, error) {
	if len(text) > MaxLogSize {
		return Roll{}, fmt.Errorf("the text is over %d MiB, which is too much to search for Kings", MaxLogSize>>20)
	}
	// With the speakers taken out, a code that was sent in two messages is whole.
	var viewers []string
	var said strings.Builder
	for line := range strings.Lines(plaintext.Decode(text)) {
		viewer, message := cutSpeaker(line)
		viewers = append(viewers, viewer)
		said.WriteString(message)
	}
	var roll Roll
	seen := map[duel.King]bool{}
	for _, s := range replay.ScanKings(said.String()) {
		viewer, _ := cleanViewer(viewers[s.Line-1]) // one that cannot be drawn is no reason to lose a King
		switch {
		case s.Err != nil:
			roll.LeftOut = append(roll.LeftOut, LeftOut{s.Line, viewer, s.Err})
			continue
		case seen[s.King]:
			roll.repeats++
		case len(roll.Entrants) == MostEntrants:
			roll.LeftOut = append(roll.LeftOut, LeftOut{s.Line, viewer, ErrFull})
		default:
			roll.Entrants = append(roll.Entrants, Entrant{King: s.King, Viewer: viewer})
		}
		seen[s.King] = true
	}
	return roll, nil
}

const (
	// stamp is a time or a date, bare or in brackets, or a badge or a channel.
	stamp = `\[[^\]\n]{0,40}\]|\([^)\n]{0,40}\)|\d+[-:/.][-+:/.,\dTZ]*\d[Z,]?(?: ?[AaPp][Mm]\b)?(?: UTC)?|#\w+`
	// handle is one word. After a stamp a name may have spaces, but without one
	// "here is mine:" would pass for a name.
	handle = `[\pL\pN_][\pL\pN_.-]{0,31}`
	words  = `[\pL\pN_][\pL\pN_.' -]{0,31}`
	// The space tells a name from the scheme of a link.
	colon = `(?:#\d{4})?(?::[ \t]|：|\t)`
)

var (
	stamps     = regexp.MustCompile(`^(?:[ \t]*(?:` + stamp + `)(?:[ \t]+[-|])?)+[ \t]*`)
	bareName   = regexp.MustCompile(`^[ \t]*(?:<[@+%~& ]?(` + words + `)>|@?(` + handle + `)` + colon + `)`)
	spacedName = regexp.MustCompile(`^@?(` + words + `)` + colon)
	// label is what people write before a code, which is nobody's name.
	label = regexp.MustCompile(`(?i)^(?:my )?(?:king|code|king code|entry|mine|here|replay)$`)
	// aCode keeps the start of a code from passing for a stamp or a name.
	aCode = regexp.MustCompile(`(?i)throne[1-9]k`)
)

// cutSpeaker splits a line of chat into who said it, if that is plain, and what.
func cutSpeaker(line string) (viewer, message string) {
	stamped := stamps.FindString(line)
	message = line[len(stamped):]
	name := bareName.FindStringSubmatch(message)
	if name == nil && stamped != "" {
		name = spacedName.FindStringSubmatch(message)
	}
	if name != nil {
		viewer, message = cmp.Or(name[1:]...), message[len(name[0]):]
	}
	if aCode.MatchString(line[:len(line)-len(message)]) {
		return "", line
	}
	if label.MatchString(viewer) {
		viewer = ""
	}
	return viewer, message
}

// cleanViewer tidies a viewer's name, which may be empty, as it is on an error.
func cleanViewer(typed string) (string, error) {
	if strings.TrimSpace(typed) == "" {
		return "", nil
	}
	name, err := duel.CleanName(typed)
	if err != nil {
		return "", err
	}
	return name, nil
}
