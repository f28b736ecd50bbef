package server

import (
	"errors"
	"io"
	"net"
	"strings"
	"testing"
	"time"

	"throne/internal/testkit/must"
	"throne/server/internal/store"
)

// pipeListener accepts one connection that has no buffer, so that a write waits for its reader.
type pipeListener struct {
	net.Listener
	first chan net.Conn
}

func (l pipeListener) Accept() (net.Conn, error) {
	select {
	case conn := <-l.first:
		return conn, nil
	default:
		return l.Listener.Accept()
	}
}

func TestACallerWhoDoesNotReadIsHungUpOn(t *testing.T) {
	t.Parallel()
	s := must.Get(Open(t.Context(), Config{DB: t.TempDir() + "/throne.db"}))
	impatient(s)
	caller, accepted := net.Pipe()
	defer caller.Close()
	l := pipeListener{must.Get(net.Listen("tcp", "127.0.0.1:0")), make(chan net.Conn, 1)}
	l.first <- accepted
	served := make(chan error)
	go func() { served <- s.Serve(t.Context(), l) }()
	t.Cleanup(func() {
		must.Do(<-served)
		must.Do(s.Close())
	})
	must.Do(caller.SetDeadline(time.Now().Add(defaultRequestTime)))
	must.Get(io.WriteString(caller, askLive))
	// The server is stuck in its reply, so this write ends only when it hangs up.
	if _, err := caller.Write(make([]byte, 1<<16)); !errors.Is(err, io.ErrClosedPipe) {
		t.Errorf("the connection gave %v", err)
	}
}

func TestAFullDiskIsUnhealthyThoughTheHeartbeatFits(t *testing.T) {
	t.Parallel()
	c := startCramped(t, func(*Server) {})
	err := c.db.Write(t.Context(), func(tx *store.Tx) error {
		must.Do(tx.Query("PRAGMA max_page_count = 1").Scan(new(int)))
		return tx.Exec(`INSERT INTO accounts (name, created) VALUES ($1, 0)`, strings.Repeat("x", 1<<16))
	})
	if reply := heard(c.send("GET /healthz HTTP/1.1\r\nHost: throne\r\n\r\n")); !strings.HasPrefix(reply, "503") {
		t.Errorf("after %v it is %q", err, reply)
	}
}
