package replay

import "regexp"

var wholeCode = regexp.MustCompile("^" + opening + "[1-9][0-9a-z]+" + closing + "$")

// IsReplayCode reports whether text has the shape of one replay's code, of any
// mode, with nothing around it.
func IsReplayCode(text string) bool { return wholeCode.MatchString(text) && kindOf(text) != kingKind }

// HasReplay reports whether text has a replay code of any mode, sound or not.
func HasReplay(text []byte) bool { return firstReplayKind(text) != 0 }
