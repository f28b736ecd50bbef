package online

import (
	"encoding/json"
	"errors"
	"slices"

	"throne/game"
	"throne/game/online"
	"throne/scenes/internal/nav"
	"throne/scenes/internal/online/home"
	"throne/scenes/internal/ui"
)

const (
	// seatFile names the server on which this device is waiting for a match, or playing one.
	seatFile = "seat.json"
	// seatPause is the seconds between two looks at a seat that no page is showing.
	seatPause = 2
)

type seatDocument struct {
	Server string `json:"server"`
}

// seatPage is a screen that may hold the player's seat on a server.
type seatPage interface {
	Seated() bool
	// Calls reports whether the player is needed there now.
	Calls() bool
}

// seatWatch brings the player to his online match from any screen, even after the game has
// been closed. It opens the table over what he was doing, which is there when he comes back.
type seatWatch struct {
	app    *nav.App
	server string // empty while this device has no seat
	// returning is set while the seat is one from before the game was opened.
	returning bool
	// session is apart from the game's, which may be closed or another server's.
	session *online.Session
	asking  bool
	pause   float64
}

func newSeatWatch(app *nav.App) *seatWatch {
	var doc seatDocument
	if data, err := app.Host.Storage().Read(seatFile); err == nil {
		_ = json.Unmarshal(data, &doc) // the home page finds a seat without it
	}
	return &seatWatch{app: app, server: doc.Server, returning: doc.Server != ""}
}

// note remembers that this device holds a seat on a server, or that it has given it up.
func (s *seatWatch) note(server string, held bool) {
	if held {
		s.returning = false
	}
	if held == (server == s.server) {
		return
	}
	s.server = ""
	if held {
		s.server = server
	}
	data, _ := json.Marshal(seatDocument{s.server}) // it is only a string
	s.app.Tasks.Run(func() func() {
		_ = s.app.Host.Storage().Write(seatFile, data) // the profile's saves report a full disk
		return func() {}
	})
}

// Update runs on every tick, whichever screen is on top.
func (s *seatWatch) Update() {
	if s.session != nil {
		s.session.Update()
	}
	if s.server == "" && s.session == nil || s.app.Stack.Leaving() || s.attended() {
		return
	}
	if s.session != nil && s.session.Client().Address() != s.server {
		s.Close()
	}
	s.pause -= game.Tick
	if s.server != "" && !s.asking && s.pause <= 0 {
		s.ask()
	}
}

// attended reports whether an open screen is seeing to the seat. One that calls comes to the top.
func (s *seatWatch) attended() bool {
	open := s.app.Stack.Open()
	for i, scene := range slices.Backward(open) {
		onTop := i == len(open)-1
		switch screen := scene.(*ui.Scene).Screen.(type) {
		case *home.Screen:
			if onTop && screen.Arriving() && screen.Visit().Address == s.server {
				return true
			}
		case seatPage:
			if !screen.Seated() {
				continue
			}
			if !onTop && screen.Calls() {
				s.app.Stack.Reset(slices.Concat(open[:i], open[i+1:], open[i:i+1])...)
			}
			return true
		}
	}
	return false
}

func (s *seatWatch) ask() {
	if s.session == nil {
		client := member(s.app, s.server)
		if client == nil {
			s.note(s.server, false)
			return
		}
		s.session = online.Connect(client)
	}
	if status, _ := s.session.Status(); status.Final() {
		s.note(s.server, false)
	} else if s.session.Ready() {
		s.asking = true
		online.Go(s.session, (*online.Client).Seat, s.answered)
	}
}

func (s *seatWatch) answered(seat online.Seat, err error) {
	s.asking = false
	s.pause = seatPause
	if errors.Is(err, online.ErrOffline) || s.session.Client().Address() != s.server || s.app.Stack.Leaving() || s.attended() {
		return
	}
	switch {
	case err != nil:
		s.note(s.server, false)
	case seat.Match != 0, seat.Waiting != nil && s.returning:
		s.app.Push(openHome(s.app, s.session, Invitation{}).Resume(seat))
	case seat.Waiting == nil:
		if s.returning {
			s.app.Session.Notify(game.Notice{Title: "No match", Text: "Your Phalanx table closed while you were away, with nobody at it."})
		}
		s.note(s.server, false)
	}
}

// Close ends the session, if there is one.
func (s *seatWatch) Close() {
	if s.session != nil {
		s.session.Close()
	}
	s.session = nil
	s.asking = false
}
