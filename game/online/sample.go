package online

import (
	"bytes"
	"encoding/json"
	"io"
	"net/http"
	"strconv"

	"throne/server/api"
)

// Sample is what a made-up server has to show, for screenshots and tests of layout.
type Sample struct {
	Now         Millis
	Account     Account
	Career      Career
	Inbox       []Defence
	Ladder      Ladder // of both leagues
	Seat        Seat
	Leaderboard Leaderboard
	Lobbies     []Lobby
	Live, Past  []Match
}

// Client returns a client that reads the sample and uses no network. It is refused any change.
func (s Sample) Client() *Client {
	return &Client{address: "https://sample.invalid", link: new(link), HTTP: &http.Client{Transport: canned{s.Now, map[string]any{
		helloPath:                         Hello{Game: "throne", Protocol: api.Protocol, Version: api.Version(), Name: "a sample server"},
		"/v1/account":                     s.Account,
		"/v1/career":                      s.Career,
		"/v1/inbox":                       api.Inbox{Defences: s.Inbox},
		"/v1/ladders/" + string(Standard): s.Ladder,
		"/v1/ladders/" + string(Requiem):  s.Ladder,
		"/v1/phalanx/seat":                s.Seat,
		"/v1/phalanx/leaderboard":         s.Leaderboard,
		"/v1/phalanx/lobbies":             api.Lobbies{Lobbies: s.Lobbies},
		"/v1/phalanx/matches":             api.Matches{Matches: s.Live},
		"/v1/phalanx/history":             api.Matches{Matches: s.Past},
	}}}}
}

// canned answers each path with the same reply every time.
type canned struct {
	now     Millis
	replies map[string]any
}

func (c canned) RoundTrip(r *http.Request) (*http.Response, error) {
	if r.Body != nil {
		defer r.Body.Close()
	}
	status, reply := http.StatusOK, c.replies[r.URL.Path]
	if reply == nil || r.Method != http.MethodGet {
		status, reply = http.StatusNotFound, api.Errorf(api.NotFound, "this server is only a sample, and nothing can be done on it")
	}
	body, err := json.Marshal(reply)
	if err != nil {
		return nil, err
	}
	answer := &http.Response{StatusCode: status, Header: http.Header{}, Body: io.NopCloser(bytes.NewReader(body)), Request: r}
	answer.Header.Set(api.TimeHeader, strconv.FormatInt(int64(c.now), 10))
	return answer, nil
}
