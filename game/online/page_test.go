package online

import (
	"errors"
	"net/http"
	"strings"
	"testing"

	"throne/internal/testkit/must"
)

// failedFetch is all that a browser says of a call that it has blocked. It uses no network.
type failedFetch struct{}

func (failedFetch) RoundTrip(*http.Request) (*http.Response, error) {
	return nil, errors.New("fetch() failed")
}

func TestAnHTTPSPageSaysWhyItCannotCallAnHTTPServer(t *testing.T) {
	for _, test := range []struct {
		address                          string
		securePage, explained, worthMore bool
	}{
		{"http://throne.invalid", true, true, false},
		{"http://127.0.0.1:7420", true, true, true},
		{"https://throne.invalid", true, false, true},
		{"http://throne.invalid", false, false, true},
	} {
		c := must.Get(New(test.address, ""))
		c.HTTP.Transport = failedFetch{}
		c.Patience = 0
		c.securePage = test.securePage
		_, err := c.Hello(t.Context())
		if strings.Contains(err.Error(), "opened by https://") != test.explained || errors.Is(err, ErrOffline) != test.worthMore {
			t.Errorf("%+v: %v", test, err)
		}
	}
}
