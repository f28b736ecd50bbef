package server

import (
	"context"
	"encoding/json"
	"errors"
	"io"
	"log/slog"
	"net/http"
	"net/netip"
	"strconv"
	"strings"
	"time"

	"throne/server/api"
	"throne/server/internal/account"
)

// access is who may call a route.
type access uint8

const (
	anyone   access = iota // a token, if there is one, must be an account's
	players                // it needs an account in good standing
	owners                 // a banned player may too
	newcomer               // the token is one that the route will enrol
)

// route is one operation of the API.
type route struct {
	pattern string
	access  access
	handle  func(*call) (any, error)
	// held means that it waits, and so counts against an address's open sockets.
	held bool
}

// call is a request that has got past the limits.
type call struct {
	context.Context
	http    *http.Request
	address netip.Addr
	token   api.Token
	account account.Account
	body    []byte
}

// request returns the call for a service that will do it only once.
func (c *call) request() account.Request {
	return account.Request{
		Player: c.account.ID, Token: c.token, Key: api.Key(c.http.Header.Get(api.KeyHeader)),
		Digest: account.Digest(c.http.Method + " " + c.http.URL.Path + " " + string(c.body)),
	}
}

// pathID returns the number in a route's path, or 0, which nothing has.
func pathID[ID ~int64](r *http.Request) ID {
	id, _ := strconv.ParseInt(r.PathValue("id"), 10, 64)
	return ID(id)
}

// taking makes the handler of a route that has a body.
func taking[Body any](handle func(*call, Body) (any, error)) func(*call) (any, error) {
	return func(c *call) (any, error) {
		var body Body
		if err := api.Decode(c.body, &body); err != nil {
			return nil, err
		}
		return handle(c, body)
	}
}

func (s *Server) serveRoute(rt route) http.HandlerFunc {
	_, path, _ := strings.Cut(rt.pattern, " ")
	return func(w http.ResponseWriter, r *http.Request) {
		began := time.Now()
		ctx, cancel := context.WithTimeout(r.Context(), s.requestTime)
		defer cancel()
		c := &call{Context: ctx, http: r, address: s.guard.addressOf(r)}
		reply, err := s.answer(c, rt, w)
		status := s.reply(w, r, reply, err)
		took := time.Since(began)
		s.telemetry.Served(r.Method, path, status, took)
		s.config.Log.LogAttrs(ctx, slog.LevelDebug, "request", slog.String("route", rt.pattern),
			slog.Int("status", status), slog.Int64("player", int64(c.account.ID)), slog.Duration("took", took))
	}
}

var (
	errBusy     = api.Errorf(api.Unavailable, "the server is too busy just now")
	errTooLarge = api.Errorf(api.TooLarge, "a request may have at most %d bytes", api.MaxRequestBytes)
	errHeld     = tooFast{api.Errorf(api.RateLimited, "too many connections are open from your address"), api.LongestWait}
)

// answer makes the cheapest checks first, so that a refusal costs little.
func (s *Server) answer(c *call, rt route, w http.ResponseWriter) (reply any, err error) {
	if err := s.guard.addresses.take(c.address, "requests from your address"); err != nil {
		return nil, err
	}
	if err := checkVersion(c.http.Header.Get(api.VersionHeader)); err != nil {
		return nil, err
	}
	if c.http.ContentLength > api.MaxRequestBytes {
		w.Header().Set("Connection", "close") // or the body would be read to its end
		return nil, errTooLarge
	}
	c.body, err = io.ReadAll(http.MaxBytesReader(w, c.http.Body, api.MaxRequestBytes))
	if _, over := errors.AsType[*http.MaxBytesError](err); over {
		return nil, errTooLarge
	} else if err != nil {
		return nil, api.Errorf(api.Malformed, "the request's body is cut off")
	}
	room, full := s.guard.working, errBusy
	if rt.held {
		room, full = s.guard.held, errHeld
	}
	release := room.take(c.address)
	if release == nil {
		return nil, full
	}
	defer release()
	if err := s.authenticate(c, rt.access); err != nil {
		return nil, err
	}
	return rt.handle(c)
}

func checkVersion(version string) error {
	if version != "" && version != api.Version() {
		return api.Errorf(api.WrongVersion, "the server plays version %s, and this game %.40s", api.Version(), version)
	}
	return nil
}

func (s *Server) authenticate(c *call, who access) (err error) {
	if scheme, token, _ := strings.Cut(c.http.Header.Get("Authorization"), " "); strings.EqualFold(scheme, "Bearer") {
		c.token = api.Token(token)
	}
	if who == newcomer || who == anyone && c.token == "" {
		return nil
	}
	c.account, err = s.accounts.Authenticate(c, c.token)
	if err != nil && (who != owners || !errors.Is(err, api.Banned)) {
		return err
	}
	return s.guard.accounts.take(c.account.ID, "requests from your account")
}

var statuses = map[api.Code]int{
	api.Malformed:    http.StatusBadRequest,
	api.Unauthorized: http.StatusUnauthorized,
	api.Banned:       http.StatusForbidden,
	api.Forbidden:    http.StatusForbidden,
	api.NotFound:     http.StatusNotFound,
	api.Stale:        http.StatusConflict,
	api.WrongVersion: http.StatusPreconditionFailed,
	api.TooLarge:     http.StatusRequestEntityTooLarge,
	api.Refused:      http.StatusUnprocessableEntity,
	api.RateLimited:  http.StatusTooManyRequests,
	api.Unavailable:  http.StatusServiceUnavailable,
}

// publicError logs a failure of the server's own, and keeps its details from the caller.
func (s *Server) publicError(r *http.Request, err error) *api.Error {
	if public, ok := errors.AsType[*api.Error](err); ok {
		return public
	}
	if r.Context().Err() == nil { // otherwise the caller has merely left
		s.config.Log.Error("request failed", "route", r.Pattern, "error", err)
	}
	return &api.Error{Code: api.Unavailable, Message: "the server cannot do that just now"}
}

// reply writes a result or its error, and returns the status.
func (s *Server) reply(w http.ResponseWriter, r *http.Request, result any, err error) int {
	status, header := http.StatusOK, w.Header()
	if err != nil {
		public := s.publicError(r, err)
		result, status = public, statuses[public.Code]
	}
	if fast, ok := errors.AsType[tooFast](err); ok {
		header.Set("Retry-After", strconv.Itoa(int(fast.wait.Seconds())+1))
	}
	header.Set("Content-Type", "application/json")
	header.Set("Cache-Control", "no-store")
	header.Set(api.TimeHeader, strconv.FormatInt(s.config.Now().UnixMilli(), 10))
	w.WriteHeader(status)
	_ = json.NewEncoder(w).Encode(result) // it fails only if the caller has left
	return status
}
