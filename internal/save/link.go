package save

import (
	"errors"
	"fmt"
	"net/url"
	"strings"
	"unicode"
)

const longestLinkBase = 200

// ParseLinkBase returns a web address as [Settings.LinkBase] holds it. Any fragment
// is dropped, so a link that somebody shared will do.
func ParseLinkBase(text string) (string, error) {
	text, _, _ = strings.Cut(strings.TrimSpace(text), "#")
	u, err := url.Parse(text)
	switch {
	case err != nil, u.Scheme != "http" && u.Scheme != "https", u.Hostname() == "", strings.ContainsFunc(text, unicode.IsSpace):
		return "", errors.New("an address starts with https:// or http:// and has no spaces, as in https://example.com/throne/")
	case u.User != nil:
		return "", errors.New("this address holds a user name or password, which every link would give away")
	case len(u.String()) > longestLinkBase:
		return "", fmt.Errorf("an address takes up to %d characters", longestLinkBase)
	default:
		return u.String(), nil
	}
}
