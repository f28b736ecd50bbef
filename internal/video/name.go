package video

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"unicode"
)

// longestTitle, in bytes, leaves room for a number and an extension on any system.
const longestTitle = 160

// FreePath returns a path in dir that nothing has yet, for a video with a title
// such as "Björn vs Aurelian": dir/throne-Björn-vs-Aurelian.mp4, then ...-2.mp4.
func FreePath(dir, title string, format Format) string {
	stem := filepath.Join(dir, stemOf(title))
	path := stem + format.extension()
	for n := 2; ; n++ {
		if _, err := os.Lstat(path); err != nil {
			return path
		}
		path = fmt.Sprintf("%s-%d%s", stem, n, format.extension())
	}
}

func stemOf(title string) string {
	// The prefix also keeps clear of the names that Windows reserves, such as CON.
	words := strings.FieldsFunc("throne "+title, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
	stem := strings.Join(words, "-")
	return strings.ToValidUTF8(stem[:min(len(stem), longestTitle)], "")
}
