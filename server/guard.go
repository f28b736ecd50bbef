package server

import (
	"log/slog"
	"net"
	"net/http"
	"net/netip"
	"strings"
	"sync"
	"time"

	"github.com/hashicorp/golang-lru/v2/simplelru"
	"golang.org/x/time/rate"

	"throne/server/api"
)

// The limits of one replica. docs/api.md lists them.
const (
	maxHeaderBytes = 8 << 10
	maxConnections = 20_000
	// maxWorking is how many requests may be at the database, or waiting for it. In a
	// longer line they would time out half done, and waste the work.
	maxWorking = 256

	// Config.Allowance multiplies the rest.
	connectionsPerAddress = 128
	// heldPerAddress counts sockets, and waits for an opponent.
	heldPerAddress = 32
)

// pace is a rate limit: a burst, then one for each interval.
type pace struct {
	burst int
	every time.Duration
}

var (
	addressPace = pace{300, 20 * time.Millisecond}
	accountPace = pace{100, 100 * time.Millisecond}
	signUpPace  = pace{20, time.Minute}
	guessPace   = pace{20, 5 * time.Second}
)

// guard keeps any one caller from taking the server from the others.
type guard struct {
	proxies int
	log     *slog.Logger
	// These keep the hints about proxies from filling the log.
	headerHint, limitHint rate.Sometimes

	addresses, signUps, guesses *throttle[netip.Addr]
	accounts                    *throttle[api.PlayerID]
	connections, held, working  *quota
}

func newGuard(c Config) *guard {
	allowance := c.Allowance
	perPeer := connectionsPerAddress * allowance
	if c.Proxies > 0 {
		perPeer = maxConnections // every connection is the proxy's
	}
	g := &guard{
		proxies:     c.Proxies,
		log:         c.Log,
		headerHint:  rate.Sometimes{Interval: 24 * time.Hour},
		limitHint:   rate.Sometimes{Interval: 10 * time.Minute},
		addresses:   newThrottle[netip.Addr](addressPace, allowance),
		signUps:     newThrottle[netip.Addr](signUpPace, allowance),
		guesses:     newThrottle[netip.Addr](guessPace, allowance),
		accounts:    newThrottle[api.PlayerID](accountPace, allowance),
		connections: newQuota(perPeer, maxConnections),
		held:        newQuota(heldPerAddress*allowance, maxConnections),
		working:     newQuota(maxWorking, maxWorking),
	}
	g.addresses.refused = g.hintAtSharing
	g.signUps.refused = g.hintAtSharing
	g.guesses.refused = g.hintAtSharing
	g.connections.refused = g.hintAtSharing
	g.held.refused = g.hintAtSharing
	return g
}

// hintAtSharing tells the operator of an address at its limit, which may stand for many players.
func (g *guard) hintAtSharing(address netip.Addr) {
	g.limitHint.Do(func() {
		g.log.Warn("an address has met its limits and is being refused. If it is a reverse proxy, have it add X-Forwarded-For "+
			"and set --proxies; if many players share it, raise --allowance", "address", address, "proxies", g.proxies)
	})
}

// addressOf returns who sent a request. Only what the trusted proxies have added to
// X-Forwarded-For counts, since the sender may have written the rest.
func (g *guard) addressOf(r *http.Request) netip.Addr {
	if g.proxies > 0 {
		hops := strings.Split(strings.Join(r.Header.Values("X-Forwarded-For"), ","), ",")
		if address := network(strings.TrimSpace(hops[max(0, len(hops)-g.proxies)])); address.IsValid() {
			return address
		}
	} else if r.Header.Get("X-Forwarded-For") != "" {
		g.headerHint.Do(func() {
			g.log.Warn("a request has X-Forwarded-For, which is ignored. If a reverse proxy stands in front, " +
				"start with --proxies 1, or all players will share one address's limits")
		})
	}
	return network(r.RemoteAddr)
}

// network reads an address, with or without its port. An IPv6 one stands for its /64,
// all of which one household has.
func network(text string) netip.Addr {
	address, err := netip.ParseAddr(text)
	if err != nil {
		withPort, _ := netip.ParseAddrPort(text) // the unreadable share one allowance
		address = withPort.Addr()
	}
	address = address.Unmap()
	if address.Is6() {
		return netip.PrefixFrom(address, 64).Masked().Addr()
	}
	return address
}

// throttle limits the rate of each of the callers seen most lately.
type throttle[K comparable] struct {
	limit   rate.Limit
	burst   int
	refused func(K) // if it is set, it is told of each refusal

	mu      sync.Mutex
	callers *simplelru.LRU[K, *rate.Limiter]
}

func newThrottle[K comparable](p pace, allowance int) *throttle[K] {
	const remembered = 1 << 16
	callers, _ := simplelru.NewLRU[K, *rate.Limiter](remembered, nil) // the size is positive
	return &throttle[K]{limit: rate.Every(p.every) * rate.Limit(allowance), burst: p.burst * allowance, callers: callers}
}

// tooFast is an [api.RateLimited] that says how long to wait.
type tooFast struct {
	error
	wait time.Duration
}

func (t tooFast) Unwrap() error { return t.error }

func (t *throttle[K]) take(caller K, what string) error {
	t.mu.Lock()
	defer t.mu.Unlock()
	limiter, known := t.callers.Get(caller)
	if !known {
		limiter = rate.NewLimiter(t.limit, t.burst)
		t.callers.Add(caller, limiter)
	}
	if limiter.Allow() {
		return nil
	}
	if t.refused != nil {
		t.refused(caller)
	}
	wait := time.Duration((1 - limiter.Tokens()) / float64(t.limit) * float64(time.Second))
	return tooFast{api.Errorf(api.RateLimited, "too many %s; wait a little and try again", what), wait}
}

// quota limits how many of something each address, and all together, hold at once.
type quota struct {
	each, all int
	// refused, if it is set, is told of an address that has all of its own share.
	refused func(netip.Addr)

	mu    sync.Mutex
	held  map[netip.Addr]int
	total int
}

func newQuota(each, all int) *quota { return &quota{each: each, all: all, held: map[netip.Addr]int{}} }

// take returns nil if there is no room, or else what gives the place back.
func (q *quota) take(address netip.Addr) (release func()) {
	q.mu.Lock()
	defer q.mu.Unlock()
	if q.refused != nil && q.held[address] >= q.each {
		q.refused(address)
	}
	if q.total >= q.all || q.held[address] >= q.each {
		return nil
	}
	q.held[address]++
	q.total++
	return sync.OnceFunc(func() {
		q.mu.Lock()
		defer q.mu.Unlock()
		q.total--
		q.held[address]--
		if q.held[address] == 0 {
			delete(q.held, address)
		}
	})
}

// listener closes at once the connections for which there is no room.
func (g *guard) listener(l net.Listener) net.Listener { return countingListener{l, g.connections} }

type countingListener struct {
	net.Listener
	quota *quota
}

func (l countingListener) Accept() (net.Conn, error) {
	for {
		conn, err := l.Listener.Accept()
		if err != nil {
			return nil, err
		}
		if release := l.quota.take(network(conn.RemoteAddr().String())); release != nil {
			return &countedConn{conn, release}, nil
		}
		_ = conn.Close()
	}
}

type countedConn struct {
	net.Conn
	release func()
}

func (c *countedConn) Close() error {
	c.release()
	return c.Conn.Close()
}
