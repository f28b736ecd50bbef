package server

import (
	"context"
	"net/http"
	"time"

	"github.com/coder/websocket"
	"github.com/coder/websocket/wsjson"

	"throne/server/api"
)

// serveLive sends a match to one viewer each time that it changes.
func (s *Server) serveLive(w http.ResponseWriter, r *http.Request) {
	address := s.guard.addressOf(r)
	if err := s.guard.addresses.take(address, "requests from your address"); err != nil {
		s.reply(w, r, nil, err)
		return
	}
	release := s.guard.held.take(address)
	if release == nil {
		s.reply(w, r, nil, errHeld)
		return
	}
	defer release()
	s.sockets.Add(1)
	defer s.sockets.Done()
	// Any origin may connect, for the same reason that it may call.
	conn, err := websocket.Accept(w, r, &websocket.AcceptOptions{InsecureSkipVerify: true})
	if err != nil {
		return // Accept has replied
	}
	defer func() { _ = conn.CloseNow() }()
	s.telemetry.CountSockets(1)
	defer s.telemetry.CountSockets(-1)

	v := viewer{Server: s, conn: conn, match: pathID[api.MatchID](r)}
	ctx, err := v.greet(r.Context())
	if err == nil {
		err = v.follow(ctx)
	}
	if err != nil {
		_ = v.push(ctx, api.Push{Error: s.publicError(r.WithContext(ctx), err)})
	}
	_ = conn.Close(websocket.StatusNormalClosure, "")
}

// viewer is one socket. Between messages it holds none of its match.
type viewer struct {
	*Server
	conn   *websocket.Conn
	match  api.MatchID
	watch  api.Watch
	player api.PlayerID // 0 without a token

	shown *progress // nil until the first update
}

// progress tells one update from the next, by nothing that its viewer may not see.
type progress struct {
	events int
	clock  api.Clock
	over   bool
}

// greet reads the viewer's one message. The context that it returns ends with the
// socket, which any further message closes.
func (v *viewer) greet(ctx context.Context) (context.Context, error) {
	v.conn.SetReadLimit(api.MaxRequestBytes)
	patience, cancel := context.WithTimeout(ctx, v.requestTime/2)
	defer cancel()
	_, message, err := v.conn.Read(patience)
	if err != nil {
		return ctx, api.Errorf(api.Malformed, "the socket must open with a message")
	}
	if err := api.Decode(message, &v.watch); err != nil {
		return ctx, err
	}
	if err := checkVersion(v.watch.Version); err != nil {
		return ctx, err
	}
	return v.conn.CloseRead(ctx), v.identify(ctx)
}

func (v *viewer) identify(ctx context.Context) error {
	if v.watch.Token == "" {
		return nil
	}
	a, err := v.accounts.Authenticate(ctx, v.watch.Token)
	v.player = a.ID
	return err
}

// follow returns nil once it has sent the end of the match.
func (v *viewer) follow(ctx context.Context) error {
	changed, cancel := v.tables.Subscribe(v.match)
	defer cancel()
	heart := time.NewTicker(api.Heartbeat)
	defer heart.Stop()
	for beat := false; ; {
		if err := v.refresh(ctx, beat); err != nil || v.shown.over {
			return err
		}
		select {
		case <-changed:
			beat = false
		case <-heart.C:
			beat = true
		case <-v.stopping:
			return api.Errorf(api.Unavailable, "the server is restarting")
		case <-ctx.Done():
			return ctx.Err()
		}
	}
}

// refresh sends what is new. A heartbeat looks too, in case a notification was lost
// or the token has been signed out.
func (v *viewer) refresh(ctx context.Context, beat bool) error {
	ctx, cancel := context.WithTimeout(ctx, v.requestTime)
	defer cancel()
	if beat {
		if err := v.identify(ctx); err != nil {
			return err
		}
	}
	u, err := v.tables.Look(ctx, v.player, v.match, v.watch.From)
	if err != nil {
		return err
	}
	now := progress{events: u.From + len(u.Events), over: u.Match.Result != nil}
	if u.Clock != nil {
		now.clock = *u.Clock
	}
	switch {
	case v.shown == nil || *v.shown != now:
		v.shown, v.watch.From = &now, now.events
		return v.push(ctx, api.Push{Update: &u})
	case beat:
		return v.push(ctx, api.Push{})
	}
	return nil
}

func (v *viewer) push(ctx context.Context, p api.Push) error {
	ctx, cancel := context.WithTimeout(ctx, v.requestTime)
	defer cancel()
	p.Now = api.MillisOf(v.config.Now())
	if wsjson.Write(ctx, v.conn, p) != nil {
		return api.Errorf(api.Unavailable, "the socket is not being read")
	}
	return nil
}
