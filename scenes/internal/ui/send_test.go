package ui

import (
	"net/http"
	"sync"
	"testing"
	"time"

	"throne/game"
	"throne/game/online"
	"throne/internal/save"
	"throne/internal/testkit/must"
	"throne/internal/testkit/servertest"
	"throne/server"
	"throne/sim/career"
)

// hanging holds each change back until it is closed.
type hanging struct {
	http.RoundTripper
	closed chan struct{}
}

func (h hanging) RoundTrip(r *http.Request) (*http.Response, error) {
	if r.Method != http.MethodGet {
		<-h.closed
	}
	return h.RoundTripper.RoundTrip(r)
}

func TestEveryWaitForAServerIsShown(t *testing.T) {
	for name, ask := range map[string]func(*Env){
		"a command": func(e *Env) {
			e.Career = e.Online
			e.Send(career.Redeem{}, nil)
			e.Send(career.Fight{}, nil)
			if e.toast.left <= 0 {
				t.Error("a second command was dropped without a word")
			}
		},
		"a revenge":   func(e *Env) { e.Online.Avenge(1, func(career.Bout, error) {}) },
		"a link code": func(e *Env) { online.Go(e.Online, (*online.Client).LinkCode, func(online.Secret, error) {}) },
	} {
		client := must.Get(online.New(servertest.Start(t, server.Config{}).URL, online.NewToken()))
		must.Get(client.Register(t.Context(), "Ann"))
		line := hanging{http.DefaultTransport, make(chan struct{})}
		client.HTTP.Transport = line
		answer := sync.OnceFunc(func() { close(line.closed) })
		t.Cleanup(answer)
		e := &Env{Game: game.New(&game.Desktop{Saves: new(save.Memory)}, 1)}
		e.Career = e.Session
		e.GoOnline(client)
		t.Cleanup(e.Close)
		until := func(what string, holds func() bool) {
			for deadline := time.Now().Add(30 * time.Second); !holds(); time.Sleep(time.Millisecond) {
				e.Online.Update()
				if time.Now().After(deadline) {
					t.Fatalf("%s: there is no %s", name, what)
				}
			}
		}
		until("career", e.Online.Ready)
		ask(e)
		until("sign of waiting", func() bool { return e.warning() == "Waiting for the server" })
		answer()
		until("end to the sign", func() bool { return e.warning() == "" })
	}
}
