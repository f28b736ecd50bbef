package online

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"math/rand/v2"
	"net/url"
	"strconv"
	"strings"
	"sync/atomic"
	"time"

	"throne/server/api"
)

// defaultPatience is how long a call goes on trying before it gives [ErrOffline].
const defaultPatience = 15 * time.Second

const (
	attemptTime  = api.LongestWait + 5*time.Second
	firstPause   = 100 * time.Millisecond
	longestPause = 3 * time.Second
	// offlineAfter is how long trouble is called Reconnecting.
	offlineAfter = 5 * time.Second
)

// Client calls one server as one device. Each call is tried again until it is
// answered, and takes effect once however often it is sent. It is safe for concurrent use.
type Client struct {
	// Patience and HTTP may be changed before the first call. HTTP is a *http.Client, except in a browser.
	Patience time.Duration
	HTTP     httpClient

	address string
	token   Token
	link    *link
	// securePage is set in a browser, on a page that was opened by HTTPS.
	securePage bool
}

// link is what has been learnt from the server's replies.
type link struct {
	heard   atomic.Bool
	ahead   atomic.Int64 // how far the server's clock is ahead of ours, in milliseconds
	failing atomic.Pointer[trouble]
	changes atomic.Int32 // requests under way that change something
}

type trouble struct {
	since time.Time
	err   error
}

// NewToken returns a token for a device that is about to register or sign in. Keep it
// first, so that a crash cannot lose the account.
func NewToken() Token { return api.NewToken() }

// New returns a client, without calling the server. With no token it can only look
// at leaderboards, lobbies and matches.
func New(address string, token Token) (*Client, error) {
	address, err := ParseAddress(address)
	if err != nil {
		return nil, err
	}
	return &Client{Patience: defaultPatience, HTTP: newHTTPClient(), address: address, token: token, link: new(link), securePage: onSecurePage()}, nil
}

// Address returns the server's address, as [ParseAddress] spells it.
func (c *Client) Address() string { return c.address }

// Now returns the time on the server's clock, once it has been heard from.
func (c *Client) Now() time.Time {
	return time.UnixMilli(time.Now().UnixMilli() + c.link.ahead.Load())
}

func (l *link) hear(now Millis) {
	l.ahead.Store(int64(now) - time.Now().UnixMilli())
	l.heard.Store(true)
}

func (l *link) fail(err error) {
	t := trouble{time.Now(), err}
	if earlier := l.failing.Load(); earlier != nil {
		t.since = earlier.since
	}
	l.failing.Store(&t)
}

// status returns one of the statuses that are not final, and the trouble if there is any.
func (t *trouble) status(heard bool) (Status, error) {
	switch {
	case t == nil && heard:
		return Connected, nil
	case t == nil:
		return Connecting, nil
	case time.Since(t.since) >= offlineAfter:
		return Offline, t.err
	case heard:
		return Reconnecting, t.err
	default:
		return Connecting, t.err
	}
}

// request is a call as it is sent, each time the same.
type request struct {
	method, path string
	body         any
	// once marks a call that the server must not carry out twice.
	once bool
	// held marks a call that the server keeps waiting on purpose.
	held bool
}

// ask makes a call and returns its reply.
func ask[Reply any](ctx context.Context, c *Client, r request) (reply Reply, err error) {
	if r.method != "GET" && !r.held {
		c.link.changes.Add(1)
		defer c.link.changes.Add(-1)
	}
	header := map[string]string{}
	if r.path != helloPath {
		header[api.VersionHeader] = api.Version()
		if c.token != "" {
			header["Authorization"] = "Bearer " + string(c.token)
		}
		// The greeting proves that this is a Throne server, and gives the time for a key.
		if !c.link.heard.Load() {
			if _, err := c.Hello(ctx); err != nil {
				return reply, err
			}
		}
	}
	var body []byte
	if r.body != nil {
		header["Content-Type"] = "application/json"
		if body, err = json.Marshal(r.body); err != nil {
			return reply, err
		}
	}
	if r.once {
		header[api.KeyHeader] = string(api.NewKey(c.Now()))
	}
	giveUp := time.Now().Add(c.Patience)
	for pause := (backoff{}); ; {
		data, wait, err := c.attempt(ctx, r, header, body)
		switch {
		case ctx.Err() != nil:
			return reply, ctx.Err()
		case errors.Is(err, ErrOffline):
			c.link.fail(err)
		case !errors.Is(err, api.RateLimited):
			c.link.failing.Store(nil)
			if err != nil {
				return reply, err
			}
			return decode[Reply](data)
		}
		wait = max(wait, pause.next())
		if time.Now().Add(wait).After(giveUp) {
			return reply, err
		}
		if !sleep(ctx, wait) {
			return reply, ctx.Err()
		}
	}
}

func decode[Reply any](data []byte) (Reply, error) {
	var reply, none Reply
	if json.Unmarshal(data, &reply) != nil {
		return none, api.Errorf(api.WrongVersion, "this game cannot read the server's reply; one of them needs updating")
	}
	if err := checkReply(&reply); err != nil {
		return none, err
	}
	return reply, nil
}

// response is as much of an HTTP reply as the client reads.
type response struct {
	code       int
	status     string // such as "404 Not Found"
	time       string // the header of [api.TimeHeader]
	retryAfter string
	body       []byte
}

// These are net/http's, which the web build leaves out.
const statusOK, statusTooManyRequests, statusInternalServerError = 200, 429, 500

// attempt sends a request once. With [api.RateLimited], it says how long to wait.
func (c *Client) attempt(ctx context.Context, r request, header map[string]string, body []byte) (data []byte, wait time.Duration, err error) {
	ctx, cancel := context.WithTimeout(ctx, attemptTime)
	defer cancel()
	reply, err := c.exchange(ctx, r.method, c.address+r.path, header, body)
	if err != nil {
		return nil, 0, cmp.Or(c.blockedByPage(), err)
	}
	now, err := strconv.ParseInt(reply.time, 10, 64)
	if err != nil {
		// A proxy or a captive portal may stand in for a server that has answered before.
		if c.link.heard.Load() || reply.code >= statusInternalServerError || reply.code == statusTooManyRequests {
			return nil, 0, fmt.Errorf("%w: something else answered with status %d", ErrOffline, reply.code)
		}
		return nil, 0, ErrNotThrone
	}
	c.link.hear(Millis(now))
	if reply.code == statusOK {
		return reply.body, 0, nil
	}
	refusal := &api.Error{Code: api.Unavailable, Message: reply.status}
	_ = json.Unmarshal(reply.body, refusal) // the status will do
	seconds, _ := strconv.Atoi(reply.retryAfter)
	return nil, time.Duration(seconds) * time.Second, fromServer(refusal)
}

// fromServer readies a server's error to be shown.
func fromServer(e *api.Error) error {
	words := strings.FieldsFunc(e.Message, isUnprintable)
	e.Message = cmp.Or(strings.Join(words, " "), "the server refused")
	if e.Code == api.Unavailable {
		return busyError(e.Message)
	}
	return e
}

// isUnprintable finds what could take over a terminal.
func isUnprintable(r rune) bool { return !strconv.IsPrint(r) }

// backoff gives pauses that double, scattered so that clients do not return together.
type backoff struct{ last time.Duration }

func (b *backoff) next() time.Duration {
	b.last = min(max(2*b.last, firstPause), longestPause)
	return b.last/2 + rand.N(b.last/2)
}

// sleep reports false if ctx ended first.
func sleep(ctx context.Context, d time.Duration) bool {
	select {
	case <-time.After(d):
		return true
	case <-ctx.Done():
		return false
	}
}

// busyError is an [ErrOffline] in other words, such as the server's own.
type busyError string

func (e busyError) Error() string { return string(e) }
func (busyError) Unwrap() error   { return ErrOffline }

const (
	plainForbidden = "this page was opened by https://, so the browser will not let it call a server at http://. " + plainAdvice
	plainDoubtful  = "the server cannot be reached. This page was opened by https://, and most browsers will not let it call a server at http://. " + plainAdvice
	plainAdvice    = "Open the game at the server's own address, use the app, or ask for an https:// address"
)

// blockedByPage explains a failed call if a browser's rule on mixed content may be the
// cause, since the browser gives a page no reason. Otherwise it returns nil.
func (c *Client) blockedByPage() error {
	target, err := url.Parse(c.address)
	if err != nil || !c.securePage || target.Scheme != "http" || c.link.heard.Load() {
		return nil
	}
	// Some browsers make an exception for the player's own machine or network.
	if isLocal(target.Hostname()) {
		return busyError(plainDoubtful)
	}
	return errors.New(plainForbidden)
}
