package online_test

import (
	"net"
	"net/http"
	"net/http/httptest"
	"sync/atomic"
	"testing"

	"throne/scenes/internal/drive"
	"throne/sim/career"
)

func TestTheGameReachesOnlyServersThatATestPermits(t *testing.T) {
	var connections atomic.Int32
	s := httptest.NewUnstartedServer(http.NotFoundHandler())
	s.Config.ConnState = func(net.Conn, http.ConnState) { connections.Add(1) }
	s.Start()
	t.Cleanup(s.Close)
	p := drive.Start(t, drive.HostWith(t, career.New(1)), "splash", drive.Phone)
	p.Paste(s.URL)
	p.Click("JOIN")
	p.Until("refusal", func() bool { return p.Offers("JOIN") })
	if connections.Load() > 0 {
		t.Fatal("it connected unpermitted")
	}
	drive.Permit(t, s.URL)
	p.Click("JOIN")
	p.AwaitText("not the address of a Throne server")
}

func TestTheLoginNamesNoServerUntilThePlayerDoes(t *testing.T) {
	p := drive.Start(t, drive.HostWith(t, career.New(1)), "gate", drive.Desktop)
	p.Expect("Enter an address")
	if p.Offers("JOIN") {
		t.Errorf("it offers to join: %q", p.Words())
	}
}
