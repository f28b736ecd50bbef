package server_test

import (
	"bufio"
	"encoding/json"
	"fmt"
	"io"
	"net"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/coder/websocket"
	"github.com/coder/websocket/wsjson"

	"throne/internal/testkit/must"
	"throne/server"
	"throne/server/api"
)

func (r *realm) dial() net.Conn {
	conn := must.Get(net.Dial("tcp", strings.TrimPrefix(r.URL, "http://")))
	r.t.Cleanup(func() { _ = conn.Close() })
	must.Do(conn.SetDeadline(time.Now().Add(30 * time.Second)))
	return conn
}

// statusOf sends a request's text, and returns its status or 0 if the connection closes.
func statusOf(conn net.Conn, request string) int {
	_, _ = io.WriteString(conn, request)
	reply, err := http.ReadResponse(bufio.NewReader(conn), nil)
	if err != nil {
		return 0
	}
	return reply.StatusCode
}

func TestOversizedRequestsAreRefusedUnread(t *testing.T) {
	t.Parallel()
	r := newRealm(t, server.Config{})
	const start = "POST /v1/accounts HTTP/1.1\r\nHost: throne\r\n"
	equal(t, "a gigabyte announced", statusOf(r.dial(), start+"Content-Length: 1000000000\r\n\r\n"), 413)
	equal(t, "chunks", statusOf(r.dial(), start+"Transfer-Encoding: chunked\r\n\r\n2000\r\n"+strings.Repeat(" ", 0x2000)+"\r\n0\r\n\r\n"), 413)
	equal(t, "headers", statusOf(r.dial(), start+"Cookie: "+strings.Repeat("x", 16<<10)+"\r\n\r\n"), 431)
	p := r.register(r.Server, "")
	equal(t, "the largest body", p.raw("POST", commands, fmt.Sprintf("%*s", api.MaxRequestBytes, `{"type":"visit"}`)).send().status, 200)
	equal(t, "deep nesting", p.raw("POST", commands, `{"points":`+strings.Repeat("[", 4000)).send().status, 400)
	equal(t, "an unknown route", p.raw("POST", "/v1/gems", "").send().status, 404)
}

// untilLimited returns how many requests get through before one is told to wait.
func untilLimited(t *testing.T, next func() raw) int {
	for n := range 5000 {
		if a := next().send(); a.status == http.StatusTooManyRequests {
			equal(t, "told how long", a.header.Get("Retry-After") != "", true)
			return n
		}
	}
	t.Fatal("never limited")
	return 0
}

func TestRates(t *testing.T) {
	t.Parallel()
	r := newRealm(t, server.Config{Allowance: 1, Proxies: 1})
	p := r.register(r.Server, "")
	hop := 0
	// The sender writes the first address, and the proxy the last.
	from := func(address string, request raw) func() raw {
		return func() raw {
			hop++
			request.header = http.Header{"X-Forwarded-For": {fmt.Sprintf("192.0.2.%d, %s", hop%256, strings.ReplaceAll(address, "N", fmt.Sprint(hop%200)))}}
			return request
		}
	}
	signUp := r.registerRaw()
	guess := raw{method: "POST", url: r.URL + "/v1/device", body: `{"code":"AAAAA-AAAAA"}`, token: api.NewToken()}
	for what, tc := range map[string]struct {
		next  func() raw
		burst int
	}{
		"sign-ups":                   {from("198.51.100.1", signUp), 20},
		"sign-ups across a /64":      {from("2001:db8::N", signUp), 20},
		"guesses":                    {from("198.51.100.2", guess), 20},
		"an address":                 {from("198.51.100.3", raw{method: "GET", url: r.URL + "/v1/hello"}), 300},
		"an account, from all sides": {from("203.0.113.N", p.raw("GET", "/v1/account", "")), 100},
	} {
		// Some more are earned while the burst is spent.
		if n := untilLimited(t, tc.next); n < tc.burst || tc.burst == 20 && n > 25 {
			t.Errorf("%s: limited after %d, not %d", what, n, tc.burst)
		}
	}
	equal(t, "a neighbour", from("198.51.100.4", signUp)().send().status, 200)

	direct := newRealm(t, server.Config{Allowance: 1})
	signUp.url = direct.URL + "/v1/accounts"
	equal(t, "with no proxy, under false addresses", untilLimited(t, from("203.0.113.N", signUp)), 20)
}

func TestConnectionsFromOneAddress(t *testing.T) {
	t.Parallel()
	r := newRealm(t, server.Config{Allowance: 1})
	const hello = "GET /livez HTTP/1.1\r\nHost: throne\r\n\r\n"
	var last net.Conn
	for range 128 {
		last = r.dial()
		equal(t, "within the limit", statusOf(last, hello), 200)
	}
	equal(t, "one more", statusOf(r.dial(), hello), 0)
	must.Do(last.Close())
	for statusOf(r.dial(), hello) != 200 {
		time.Sleep(10 * time.Millisecond)
	}
}

func TestSockets(t *testing.T) {
	t.Parallel()
	r := newRealm(t, server.Config{Allowance: 1})
	ctx := r.device(r.Server).ctx
	_, id := r.pair(api.Queue)
	url := fmt.Sprintf("%s/v1/phalanx/matches/%d/live", r.URL, id)
	open := func(message string) (*websocket.Conn, api.Push, error) {
		var push api.Push
		conn, _, err := websocket.Dial(ctx, url, nil)
		must.Do(err)
		t.Cleanup(func() { _ = conn.CloseNow() })
		must.Do(conn.Write(ctx, websocket.MessageText, []byte(message)))
		err = wsjson.Read(ctx, conn, &push)
		return conn, push, err
	}
	var conn *websocket.Conn
	for range 32 {
		var push api.Push
		conn, push, _ = open(`{"from":-5}`)
		equal(t, "match", push.Update.Match.ID, id)
	}
	_, refusal, _ := websocket.Dial(ctx, url, nil)
	equal(t, "one more", refusal.StatusCode, 429)
	must.Do(conn.Write(ctx, websocket.MessageText, []byte("{}")))
	_, _, err := conn.Read(ctx)
	equal(t, "a second message", websocket.CloseStatus(err), websocket.StatusPolicyViolation)

	url = fmt.Sprintf("%s/v1/phalanx/matches/%d/live", r.Replica().URL, id)
	_, _, err = open(strings.Repeat(" ", api.MaxRequestBytes+10) + "{}")
	equal(t, "a long message", websocket.CloseStatus(err), websocket.StatusMessageTooBig)
	for message, want := range map[string]api.Code{`{"seat":1}`: api.Malformed, `{"version":"0"}`: api.WrongVersion} {
		conn, push, _ := open(message)
		equal(t, message, push.Error.Code, want)
		_ = conn.CloseNow()
	}
}

func TestAnotherVersionIsToldSo(t *testing.T) {
	t.Parallel()
	request := newRealm(t, server.Config{}).registerRaw()
	request.header = http.Header{api.VersionHeader: {"0.9"}}
	var refusal api.Error
	must.Do(json.Unmarshal(request.send().body, &refusal))
	equal(t, "code", refusal.Code, api.WrongVersion)
}

func (r *realm) registerRaw() raw {
	return raw{method: "POST", url: r.URL + "/v1/accounts", body: "{}", token: api.NewToken()}
}

func TestTheWebBuild(t *testing.T) {
	t.Parallel()
	outside := t.TempDir()
	web := filepath.Join(outside, "web")
	must.Do(os.MkdirAll(filepath.Join(web, "icons"), 0o700))
	if _, err := server.Open(t.Context(), server.Config{DB: filepath.Join(outside, "db"), Web: web}); err == nil {
		t.Error("an empty folder was taken for the web build")
	}
	for _, name := range []string{"web/index.html", "web/app.webmanifest", "web/.env", "private"} {
		must.Do(os.WriteFile(filepath.Join(outside, name), []byte(name), 0o600))
	}
	_ = os.Symlink("../private", filepath.Join(web, "link")) // Windows may not allow it
	r := newRealm(t, server.Config{Web: web})
	for path, want := range map[string]int{"/": 200, "/app.webmanifest": 200, "/icons/": 404, "/.env": 404, "/link": 404, "/%2e%2e/private": 404, "/healthz": 200} {
		equal(t, path, raw{method: "GET", url: r.URL + path}.send().status, want)
	}
	equal(t, "the page", string(raw{method: "GET", url: r.URL}.send().body), "web/index.html")
	preflight := raw{method: "OPTIONS", url: r.URL + commands}.send()
	equal(t, "a page elsewhere may send a key", strings.Contains(preflight.header.Get("Access-Control-Allow-Headers"), api.KeyHeader), true)
}
