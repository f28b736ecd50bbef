package bracket

import (
	"cmp"
	"regexp"
	"strings"
	"unicode"
)

const (
	// stamp is a time or a date, bare or in brackets, or a badge or a channel.
	stamp = `\[[^\]\n]{0,40}\]|\([^)\n]{0,40}\)|\d+[-:/.][-+:/.,\dTZ]*\d[Z,]?(?:[ \x{202f}]?[AaPp][Mm]\b)?(?: UTC)?|#\w+`
	// handle is one word. After a stamp a name may have spaces, but without one
	// "here is mine:" would pass for a name.
	handle = `[\pL\pN_][\pL\pN_.-]{0,31}`
	words  = `[\pL\pN_][\pL\pN_.' -]{0,31}`
	// The space tells a name from the scheme of a link.
	colon = `(?:#\d{4})?(?::[ \t]|：|\t)`

	date = `\d{1,4}[-/.] ?\w{1,3}[-/.] ?\d{1,4}\.?`
	hour = `\d{1,2}[:.]\d\d(?:[:.]\d\d)?(?:[ \x{202f}]?[AaPp]\.?[Mm]\.?)?`
)

var (
	stamps     = regexp.MustCompile(`^(?:[ \t]*(?:` + stamp + `)(?:[ \t]+[-|])?)+[ \t]*`)
	timeOfDay  = regexp.MustCompile(`\d:\d\d`)
	bareName   = regexp.MustCompile(`^[ \t]*(?:<[@+%~& ]?(` + words + `)>|@?(` + handle + `)` + colon + `)`)
	spacedName = regexp.MustCompile(`^@?(` + words + `)` + colon)
	// localName is how Twitch shows a Chinese, Japanese or Korean name: with the login after it.
	localName = regexp.MustCompile(`^[ \t]*\S{0,32}[\p{Han}\p{Hiragana}\p{Katakana}\p{Hangul}]\S{0,32} \(?([a-z0-9_]{1,32})\)?` + colon)
	// ircMessage leaves out the tags, in which a reply quotes another viewer.
	ircMessage = regexp.MustCompile(`^[^@]{0,40}?(?:@\S+ )?:([^\s!:]+)!\S+ PRIVMSG \S+ :?`)
	// heading is a line that names who wrote those below it, as Discord exports
	// a channel or as it is copied from the screen.
	heading = regexp.MustCompile(`^(?:\[` + date + `,? ` + hour + `\] ([^:<\t]{1,40}?)(?:#\d{4})?(?: \(pinned\))?` +
		`|([^:]{1,40}?) — [^:]{0,24}` + hour + `)\s*$`)
	// label is what people write before a code, which is nobody's name.
	label = regexp.MustCompile(`(?i)^(?:my )?(?:king|code|king code|entry|mine|here|replay)$`)
	// aCode keeps the start of a code from passing for a stamp or a name.
	aCode = regexp.MustCompile(`(?i)throne[1-9]k`)
)

// message is a line of chat.
type message struct {
	// speaker is empty unless it is plain who said it.
	speaker string
	text    string
	// continues is set if the line has neither a stamp nor a speaker, as when
	// the line before it was wrapped.
	continues bool
}

// chat splits the lines of a log, which it must be given in order.
type chat struct {
	// author is the name in the latest heading, while that applies.
	author string
}

func (c *chat) split(line string) message {
	// Most lines without one of these have no speaker, and the patterns are slow.
	if c.author == "" && !strings.ContainsAny(line, ":：\t<[(") {
		return message{text: line, continues: true}
	}
	if author := headingAuthor(line); author != "" {
		c.author = author
		return message{speaker: author}
	}
	if strings.Contains(line, " PRIVMSG ") {
		if name := ircMessage.FindStringSubmatch(line); name != nil {
			c.author = ""
			return message{speaker: name[1], text: line[len(name[0]):]}
		}
	}
	stamped := stamps.FindString(line)
	speaker, text := cutName(line[len(stamped):], stamped != "")
	if c.author != "" && (speaker == "" || !timeOfDay.MatchString(stamped)) {
		return message{speaker: c.author, text: line}
	}
	c.author = ""
	if aCode.MatchString(line[:len(line)-len(text)]) {
		return message{text: line}
	}
	if label.MatchString(speaker) {
		speaker = ""
	}
	return message{speaker: speaker, text: text, continues: stamped == "" && speaker == ""}
}

// longestHeading is in bytes.
const longestHeading = 256

func headingAuthor(line string) string {
	if len(line) > longestHeading || !strings.HasPrefix(line, "[") && !strings.Contains(line, "—") {
		return ""
	}
	name := heading.FindStringSubmatch(line)
	if name == nil || aCode.MatchString(line) {
		return ""
	}
	return strings.TrimSpace(cmp.Or(name[1:]...))
}

func cutName(line string, stamped bool) (speaker, text string) {
	name := bareName.FindStringSubmatch(line)
	if name == nil && strings.ContainsFunc(line, func(r rune) bool { return r > unicode.MaxASCII }) {
		name = localName.FindStringSubmatch(line)
	}
	if name == nil && stamped {
		name = spacedName.FindStringSubmatch(line)
	}
	if name == nil {
		return "", line
	}
	return cmp.Or(name[1:]...), line[len(name[0]):]
}
