package server

import (
	_ "embed" // for the OpenAPI file
	"io"
	"net/http"
	"strings"
	"time"

	"throne/server/api"
)

//go:embed openapi.yaml
var openAPI string

// done is the reply of a route that has nothing to say.
var done = struct{}{}

func (s *Server) accountRoutes() []route {
	return []route{
		{pattern: "GET /v1/hello", access: newcomer, handle: func(*call) (any, error) {
			return api.Hello{Game: "throne", Protocol: api.Protocol, Version: api.Version(), Name: s.config.Name}, nil
		}},
		{pattern: "POST /v1/accounts", access: newcomer, handle: taking(func(c *call, n api.Naming) (any, error) {
			if err := s.guard.signUps.take(c.address, "new accounts from your address"); err != nil {
				return nil, err
			}
			return s.accounts.Create(c, c.token, n.Name)
		})},
		{pattern: "POST /v1/device", access: newcomer, handle: taking(func(c *call, claim api.Claim) (any, error) {
			if err := s.guard.guesses.take(c.address, "codes tried"); err != nil {
				return nil, err
			}
			return s.accounts.SignIn(c, c.token, claim.Code)
		})},
		{pattern: "DELETE /v1/device", access: owners, handle: func(c *call) (any, error) { return done, s.accounts.SignOut(c, c.token) }},
		{pattern: "GET /v1/account", access: players, handle: func(c *call) (any, error) { return s.accounts.Describe(c, c.account.ID) }},
		{pattern: "PATCH /v1/account", access: players, handle: taking(func(c *call, n api.Naming) (any, error) {
			if err := s.accounts.Rename(c, c.request(), n.Name); err != nil {
				return nil, err
			}
			return s.accounts.Describe(c, c.account.ID)
		})},
		{pattern: "DELETE /v1/account", access: owners, handle: func(c *call) (any, error) { return done, s.erase(c, c.account.ID) }},
		{pattern: "POST /v1/account/link-code", access: players, handle: func(c *call) (any, error) { return s.accounts.NewLinkCode(c, c.request()) }},
		{pattern: "POST /v1/account/recovery-code", access: players, handle: func(c *call) (any, error) { return s.accounts.NewRecoveryCode(c, c.request()) }},
	}
}

func (s *Server) duelRoutes() []route {
	return []route{
		{pattern: "GET /v1/career", access: players, handle: func(c *call) (any, error) {
			return s.ladder.Career(c, c.account, c.http.URL.Query().Get("brief") != "true")
		}},
		{pattern: "POST /v1/career/commands", access: players, handle: taking(func(c *call, sent api.Command) (any, error) {
			command, err := sent.Career()
			if err != nil {
				return nil, err
			}
			return s.ladder.Do(c, c.request(), command)
		})},
		{pattern: "GET /v1/career/rivals", access: players, handle: func(c *call) (any, error) { return s.ladder.Rivals(c, c.account.ID) }},
		{pattern: "GET /v1/inbox", access: players, handle: func(c *call) (any, error) { return s.ladder.Inbox(c, c.account.ID) }},
		{pattern: "POST /v1/inbox/read", access: players, handle: taking(func(c *call, r api.Reading) (any, error) {
			return done, s.ladder.MarkRead(c, c.account.ID, r.Through)
		})},
		{pattern: "POST /v1/inbox/{id}/revenge", access: players, handle: func(c *call) (any, error) {
			return s.ladder.Avenge(c, c.request(), pathID[api.DuelID](c.http))
		}},
		{pattern: "GET /v1/ladders/{league}", access: anyone, handle: func(c *call) (any, error) {
			return s.ladder.Top(c, api.League(c.http.PathValue("league")), c.account.ID)
		}},
	}
}

func (s *Server) phalanxRoutes() []route {
	return []route{
		{pattern: "GET /v1/phalanx/seat", access: players, handle: func(c *call) (any, error) { return s.tables.Seat(c, c.account.ID) }},
		{pattern: "PUT /v1/phalanx/seat", access: players, handle: taking(func(c *call, seek api.Seek) (any, error) {
			return s.tables.Seek(c, c.request(), seek)
		})},
		{pattern: "DELETE /v1/phalanx/seat", access: players, handle: func(c *call) (any, error) { return s.tables.Leave(c, c.request()) }},
		{pattern: "POST /v1/phalanx/seat/wait", access: players, held: true, handle: func(c *call) (any, error) {
			return s.tables.Wait(c, c.account.ID, s.stopping)
		}},
		{pattern: "POST /v1/phalanx/seat/join", access: players, handle: taking(func(c *call, claim api.Claim) (any, error) {
			if err := s.guard.guesses.take(c.address, "codes tried"); err != nil {
				return nil, err
			}
			return s.tables.Join(c, c.request(), claim.Code)
		})},
		{pattern: "GET /v1/phalanx/lobbies", access: anyone, handle: func(c *call) (any, error) { return s.tables.Lobbies(c) }},
		{pattern: "GET /v1/phalanx/leaderboard", access: anyone, handle: func(c *call) (any, error) { return s.tables.Top(c, c.account.ID) }},
		{pattern: "GET /v1/phalanx/history", access: players, handle: func(c *call) (any, error) { return s.tables.History(c, c.account.ID) }},
		{pattern: "GET /v1/phalanx/matches", access: anyone, handle: func(c *call) (any, error) { return s.tables.Live(c) }},
		{pattern: "GET /v1/phalanx/matches/{id}", access: anyone, handle: func(c *call) (any, error) {
			return s.tables.Look(c, c.account.ID, pathID[api.MatchID](c.http), 0)
		}},
		{pattern: "POST /v1/phalanx/matches/{id}/moves", access: players, handle: taking(func(c *call, move api.Move) (any, error) {
			return s.tables.Move(c, c.account.ID, pathID[api.MatchID](c.http), move)
		})},
	}
}

// endpoints returns everything that the OpenAPI file describes, by pattern.
func (s *Server) endpoints() map[string]http.HandlerFunc {
	all := map[string]http.HandlerFunc{
		"GET /healthz": s.serveHealth,
		"GET /livez":   func(w http.ResponseWriter, _ *http.Request) { _, _ = io.WriteString(w, "ok\n") },
		"GET /v1/openapi.yaml": func(w http.ResponseWriter, r *http.Request) {
			w.Header().Set("Content-Type", "application/yaml")
			http.ServeContent(w, r, "", time.Time{}, strings.NewReader(openAPI))
		},
		"GET /v1/phalanx/matches/{id}/live": s.serveLive,
	}
	for _, group := range [...][]route{s.accountRoutes(), s.duelRoutes(), s.phalanxRoutes()} {
		for _, rt := range group {
			all[rt.pattern] = s.serveRoute(rt)
		}
	}
	return all
}

func (s *Server) handler() http.Handler {
	mux := http.NewServeMux()
	for pattern, handler := range s.endpoints() {
		mux.Handle(pattern, handler)
	}
	mux.HandleFunc("/v1/", func(w http.ResponseWriter, r *http.Request) {
		s.reply(w, r, nil, api.Errorf(api.NotFound, "this server has no route %.10s %.80s", r.Method, r.URL.Path))
	})
	mux.HandleFunc("/", s.serveWeb)
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		// A copy of the game on any site may call. With no cookies, it can act only
		// with a token that it has.
		header := w.Header()
		header.Set("Access-Control-Allow-Origin", "*")
		header.Set("Access-Control-Expose-Headers", api.TimeHeader+", Retry-After")
		header.Set("X-Content-Type-Options", "nosniff")
		if r.Method != http.MethodOptions {
			mux.ServeHTTP(w, r)
			return
		}
		header.Set("Access-Control-Allow-Methods", "GET, POST, PUT, PATCH, DELETE")
		header.Set("Access-Control-Allow-Headers", "Authorization, Content-Type, "+api.VersionHeader+", "+api.KeyHeader)
		header.Set("Access-Control-Max-Age", "86400")
		w.WriteHeader(http.StatusNoContent)
	})
}
