package server

import (
	"bufio"
	"context"
	"fmt"
	"io"
	"net"
	"net/http"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"throne/internal/testkit/must"
	"throne/server/api"
	"throne/server/internal/store"
)

// cramped is a server on loopback whose limits are low enough to meet at once.
type cramped struct {
	*Server
	t       *testing.T
	address string
}

func startCramped(t *testing.T, lower func(*Server)) cramped {
	s := must.Get(Open(t.Context(), Config{DB: filepath.Join(t.TempDir(), "throne.db"), Allowance: 1000}))
	lower(s)
	l := must.Get(net.Listen("tcp", "127.0.0.1:0"))
	served := make(chan error)
	go func() { served <- s.Serve(t.Context(), l) }()
	t.Cleanup(func() {
		must.Do(<-served)
		must.Do(s.Close())
	})
	return cramped{s, t, l.Addr().String()}
}

func impatient(s *Server) { s.requestTime = 300 * time.Millisecond }

// send opens a connection and writes to it. Reading it gives up sooner than a server
// with the usual limits would.
func (c cramped) send(text string) net.Conn {
	conn := must.Get(net.Dial("tcp", c.address))
	context.AfterFunc(c.t.Context(), func() { _ = conn.Close() })
	must.Do(conn.SetDeadline(time.Now().Add(defaultRequestTime/2 - time.Second/2)))
	_, _ = io.WriteString(conn, text) // the server may have closed it already
	return conn
}

// stallWrites keeps the database busy until it is released.
func (c cramped) stallWrites() (release func()) {
	stalled, released := make(chan struct{}), make(chan struct{})
	go func() {
		_ = c.db.Write(context.Background(), func(*store.Tx) error {
			close(stalled)
			<-released
			return nil
		})
	}()
	<-stalled
	release = sync.OnceFunc(func() { close(released) })
	c.t.Cleanup(release)
	return release
}

// heard returns the status and body of a reply, or "" if none comes.
func heard(conn net.Conn) string {
	reply, err := http.ReadResponse(bufio.NewReader(conn), nil)
	if err != nil {
		return ""
	}
	return fmt.Sprintf("%d %s", reply.StatusCode, must.Get(io.ReadAll(reply.Body)))
}

const askLive = "GET /livez HTTP/1.1\r\nHost: throne\r\n\r\n"

func signUp() string {
	return fmt.Sprintf("POST /v1/accounts HTTP/1.1\r\nHost: throne\r\nAuthorization: Bearer %s\r\nContent-Length: 2\r\n\r\n{}", api.NewToken())
}

func TestASilentCallerIsHungUpOn(t *testing.T) {
	t.Parallel()
	c := startCramped(t, impatient)
	const socket = "GET /v1/phalanx/matches/1/live HTTP/1.1\r\nHost: throne\r\nConnection: Upgrade\r\nUpgrade: websocket\r\n" +
		"Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n"
	for _, caller := range []struct {
		when string
		conn net.Conn
		told string
	}{
		{"from the start", c.send(""), ""},
		{"within his headers", c.send("GET /livez HTTP/1.1\r\n"), ""},
		{"within his body", c.send(strings.TrimSuffix(signUp(), "}")), "cut off"},
		{"on a new socket", c.send(socket), "101 Switching"},
		{"after a request", c.send(askLive), "200 OK"},
	} {
		if said, err := io.ReadAll(caller.conn); err != nil || !strings.Contains(string(said), caller.told) {
			t.Errorf("silent %s: told %q, %v", caller.when, said, err)
		}
	}
}

func TestARequestThatTakesTooLongIsGivenUp(t *testing.T) {
	t.Parallel()
	c := startCramped(t, func(s *Server) { s.requestTime = time.Second })
	c.stallWrites()
	if reply := heard(c.send(signUp())); !strings.HasPrefix(reply, "503") {
		t.Errorf("got %q", reply)
	}
}

func TestRequestsBeyondTheCapAreToldToTryAgain(t *testing.T) {
	t.Parallel()
	const most = 3
	c := startCramped(t, func(s *Server) { s.guard.working.all = most })
	release, replies := c.stallWrites(), make(chan string, most+1)
	for range most + 1 {
		conn := c.send(signUp())
		go func() { replies <- heard(conn) }()
	}
	if reply := <-replies; !strings.HasPrefix(reply, "503") || !strings.Contains(reply, "too busy") {
		t.Fatalf("the one too many got %q", reply)
	}
	release()
	for range most {
		if reply := <-replies; !strings.HasPrefix(reply, "200") {
			t.Errorf("one that had room got %q", reply)
		}
	}
	if reply := heard(c.send(signUp())); !strings.HasPrefix(reply, "200") {
		t.Errorf("a later one got %q", reply)
	}
}

func TestConnectionsBeyondTheCapAreClosed(t *testing.T) {
	t.Parallel()
	const most = 3
	c := startCramped(t, func(s *Server) { s.guard.connections.all = most })
	var last net.Conn
	for range most {
		last = c.send(askLive)
		if heard(last) == "" {
			t.Fatal("closed within the cap")
		}
	}
	if reply := heard(c.send(askLive)); reply != "" {
		t.Fatalf("the one too many got %q", reply)
	}
	must.Do(last.Close())
	for tries := 0; heard(c.send(askLive)) == ""; tries++ {
		time.Sleep(10 * time.Millisecond)
		if tries == 500 {
			t.Fatal("a closed connection made no room")
		}
	}
}
