package main

import (
	"strings"
	"testing"
	"time"

	"throne/game/online"
	"throne/internal/testkit/must"
	"throne/internal/testkit/servertest"
	"throne/server"
	"throne/server/api"
)

func TestTheTerminalSaysThatAMatchIsCalledOff(t *testing.T) {
	clock := new(servertest.Clock)
	address := servertest.Start(t, server.Config{Now: clock.Now}).URL
	host := must.Get(online.New(address, online.NewToken()))
	must.Get(host.Register(t.Context(), "Bede"))
	code := must.Get(host.Seek(t.Context(), online.Seek{Venue: online.Invite})).Waiting.Code

	ada := newDevice(t)
	ada.run("join " + address + " --name Ada")
	finished := make(chan commandResult, 1)
	go func() { finished <- ada.try("", "phalanx play --server "+address+" --join "+code) }()
	must.Get(host.Await(t.Context())) // which is not coming to the table
	clock.Advance(api.InviteLife + time.Second)
	r := <-finished
	if r.exit != exitOK || !strings.Contains(r.out, "The match is called off") || strings.Contains(r.out, "resigned") {
		t.Errorf("%+v", r)
	}
}
