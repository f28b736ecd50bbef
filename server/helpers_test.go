package server_test

import (
	"bytes"
	"context"
	"database/sql"
	"encoding/json"
	"errors"
	"io"
	"maps"
	"net/http"
	"strings"
	"sync"
	"testing"
	"time"

	"throne/game/online"
	"throne/internal/testkit/must"
	"throne/internal/testkit/servertest"
	"throne/server"
	"throne/server/api"
	"throne/sim/career"
	"throne/sim/duel"
	"throne/sim/phalanx"
	"throne/sim/phalanx/bot"
)

// realm is a server under test, with a clock that the test moves.
type realm struct {
	*servertest.Server
	t     *testing.T
	db    string
	clock *servertest.Clock
	// other is a second replica on PostgreSQL, and the same server on SQLite.
	other *servertest.Server
}

// eachRealm runs a test on both stores.
func eachRealm(t *testing.T, test func(*testing.T, *realm)) {
	t.Parallel()
	servertest.EachStore(t, func(t *testing.T, db string) { test(t, newRealm(t, server.Config{DB: db})) })
}

func newRealm(t *testing.T, config server.Config) *realm {
	if config.DB == "" {
		config.DB = servertest.SQLite(t)
	}
	r := &realm{t: t, db: config.DB, clock: new(servertest.Clock)}
	config.Now = r.clock.Now
	r.Server = servertest.Start(t, config)
	r.other = r.Server
	if r.postgres() {
		r.other = r.Replica()
	}
	return r
}

func (r *realm) postgres() bool { return strings.HasPrefix(r.db, "postgres") }

// sql opens the database behind the server's back.
func (r *realm) sql() *sql.DB {
	driver, source := "sqlite", "file:"+r.db+"?_pragma=busy_timeout(10000)"
	if r.postgres() {
		driver, source = "pgx", r.db
	}
	db := must.Get(sql.Open(driver, source))
	r.t.Cleanup(func() { _ = db.Close() })
	return db
}

// advance moves the clock, and lets the clients hear of it, as they would have meanwhile.
func (r *realm) advance(d time.Duration, players ...*player) {
	r.clock.Advance(d)
	for _, p := range players {
		must.Get(p.Hello(r.t.Context()))
	}
}

type player struct {
	*online.Client
	r     *realm
	ctx   context.Context
	id    api.PlayerID
	token api.Token
}

// device returns a client with a new token and no account.
func (r *realm) device(at *servertest.Server) *player {
	ctx, cancel := context.WithTimeout(r.t.Context(), time.Minute)
	r.t.Cleanup(cancel)
	token := online.NewToken()
	return &player{Client: must.Get(online.New(at.URL, token)), r: r, ctx: ctx, token: token}
}

func (r *realm) register(at *servertest.Server, name string) *player {
	p := r.device(at)
	p.id = must.Get(p.Register(p.ctx, name)).ID
	return p
}

// king registers a player, and crowns his King with the same name.
func (r *realm) king(at *servertest.Server, name string) *player {
	p := r.register(at, name)
	p.do(career.Forge{})
	p.do(career.Crown{Name: name})
	return p
}

func (p *player) do(c career.Command) online.Outcome { return must.Get(p.Do(p.ctx, c)) }

func (p *player) state() career.State { return must.Get(p.Career(p.ctx)).State }

// fight waits out any stay in the infirmary first.
func (p *player) fight() career.Bout {
	p.r.advance(20*time.Minute, p)
	return *p.do(career.Fight{}).Bout
}

// edit changes a stored career, as months of play would. A new name relists the King.
func (p *player) edit(change func(*career.State)) {
	db := p.r.sql()
	var text string
	must.Do(db.QueryRow(`SELECT document FROM careers WHERE account = $1`, p.id).Scan(&text))
	var doc struct {
		State  career.State `json:"state"`
		Sealed duel.King    `json:"sealed"`
		Rival  string       `json:"last_rival"`
	}
	must.Do(json.Unmarshal([]byte(text), &doc))
	name := doc.State.Name
	change(&doc.State)
	doc.State.Name, doc.Sealed = "Pretender", doc.State.King()
	doc.State.BestRank = doc.State.Rank().Piece
	doc.State.PeakRank = doc.State.BestRank
	must.Get(db.Exec(`UPDATE careers SET document = $2 WHERE account = $1`, p.id, string(must.Get(json.Marshal(doc)))))
	p.do(career.Crown{Name: name})
}

// raw is a request made by hand.
type raw struct {
	method, url, body string
	token             api.Token
	key               api.Key
	header            http.Header
}

func (p *player) raw(method, path, body string) raw {
	return raw{method: method, url: p.Address() + path, body: body, token: p.token, key: api.NewKey(p.r.clock.Now())}
}

type answer struct {
	status int
	body   []byte
	header http.Header
}

func (r raw) send() answer {
	request := must.Get(http.NewRequest(r.method, r.url, strings.NewReader(r.body)))
	maps.Copy(request.Header, r.header)
	if r.token != "" {
		request.Header.Set("Authorization", "Bearer "+string(r.token))
	}
	request.Header.Set(api.KeyHeader, string(r.key))
	reply := must.Get(http.DefaultClient.Do(request))
	defer reply.Body.Close()
	return answer{reply.StatusCode, bytes.TrimSpace(must.Get(io.ReadAll(reply.Body))), reply.Header}
}

func together[T any](n int, do func(i int) T) []T {
	results := make([]T, n)
	var all sync.WaitGroup
	for i := range results {
		all.Go(func() { results[i] = do(i) })
	}
	all.Wait()
	return results
}

// pair seats two new players by a venue, one on each replica, and returns them by seat.
func (r *realm) pair(venue api.Venue) ([2]*player, api.MatchID) {
	return seat(r.register(r.Server, "Ada"), r.register(r.other, "Bede"), venue)
}

func seat(a, b *player, venue api.Venue) ([2]*player, api.MatchID) {
	waiting := must.Get(a.Seek(a.ctx, api.Seek{Venue: venue})).Waiting
	if venue == api.Queue {
		a.r.advance(15*time.Second, a, b) // which widens the queue's reach
		must.Get(b.Seek(b.ctx, api.Seek{Venue: venue}))
	} else {
		must.Get(b.Join(b.ctx, waiting.Code))
	}
	id := must.Get(a.Await(a.ctx))
	if come(id, b, a).View.Viewer == phalanx.Guest {
		a, b = b, a
	}
	return [2]*player{a, b}, id
}

// step plays the next action of a match. It reports false if the match is over.
func step(players [2]*player, id api.MatchID) bool {
	p := players[phalanx.Host]
	u := must.Get(p.Look(p.ctx, id))
	if u.View.Over() {
		return false
	}
	if !u.View.ToMove() {
		p = players[phalanx.Guest]
		u = must.Get(p.Look(p.ctx, id))
	}
	must.Do(p.Move(p.ctx, &u, bot.Greedy.Choose(u.View, 1)))
	return true
}

func (p *player) resign(id api.MatchID) api.Result {
	u := must.Get(p.Look(p.ctx, id))
	must.Do(p.Move(p.ctx, &u, phalanx.Action{Seat: u.View.Viewer, Verb: phalanx.Resign}))
	return *must.Get(p.Look(p.ctx, id)).Match.Result
}

func second[T any](_ T, err error) error { return err }

func wantError(t *testing.T, what string, err, want error) {
	t.Helper()
	if !errors.Is(err, want) {
		t.Errorf("%s: got %v, want %v", what, err, want)
	}
}

func equal[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s: got %v, want %v", what, got, want)
	}
}
