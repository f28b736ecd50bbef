package save

import (
	"strings"
	"testing"
)

func TestAnAddressIsTakenAsPeopleCopyIt(t *testing.T) {
	for text, want := range map[string]string{
		"https://example.com/throne/":              "https://example.com/throne/",
		"HTTP://example.com:8080":                  "http://example.com:8080",
		"https://example.com/?play=1#throne1dabcd": "https://example.com/?play=1",
		"https://example.com/трон/":                "https://example.com/%D1%82%D1%80%D0%BE%D0%BD/",
	} {
		if got, err := ParseLinkBase(" " + text + "\r\n"); got != want || err != nil {
			t.Errorf("%q gives %q, %v; want %q", text, got, err, want)
		}
	}
	for text, says := range map[string]string{
		"example.com":                    "https://",
		"ftp://example.com":              "https://",
		"https://":                       "https://",
		"https://example.com/ is good":   "no spaces",
		"https://ann:secret@example.com": "password",
		"https://example.com/" + strings.Repeat("x", longestLinkBase): "up to 200",
	} {
		if got, err := ParseLinkBase(text); got != "" || err == nil || !strings.Contains(err.Error(), says) {
			t.Errorf("%q gives %q, %v; want an error that says %q", text, got, err, says)
		}
	}
}

func TestABadAddressInAProfileIsDropped(t *testing.T) {
	s := DefaultSettings()
	s.LinkBase = "not an address"
	if got := s.mended(); got != DefaultSettings() {
		t.Errorf("got %+v", got)
	}
}
