package server_test

import (
	"bytes"
	"encoding/json"
	"io"
	"maps"
	"net/http"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/getkin/kin-openapi/openapi3"

	"throne/internal/testkit/must"
	"throne/server"
	"throne/server/api"
	"throne/sim/career"
)

// contract checks every exchange of a client against the OpenAPI file.
type contract struct {
	t          *testing.T
	operations map[string]*openapi3.Operation
	mux        *http.ServeMux // finds a request's pattern
	met        sync.Map
}

func (c *contract) conforms(what string, schema *openapi3.SchemaRef, data []byte) {
	var value any
	must.Do(json.Unmarshal(data, &value))
	if err := schema.Value.VisitJSON(value); err != nil {
		c.t.Errorf("%s: %.400v", what, err)
	}
}

func (c *contract) RoundTrip(r *http.Request) (*http.Response, error) {
	_, pattern := c.mux.Handler(r)
	op := c.operations[pattern]
	if op.RequestBody != nil {
		c.conforms(pattern, op.RequestBody.Value.Content.Get("application/json").Schema, must.Get(io.ReadAll(must.Get(r.GetBody()))))
	}
	if keyed := op.Parameters.GetByInAndName("header", api.KeyHeader) != nil; keyed != (r.Header.Get(api.KeyHeader) != "") {
		c.t.Errorf("%s: the file and the client disagree about its key", pattern)
	}
	reply, err := http.DefaultTransport.RoundTrip(r)
	if err != nil {
		return nil, err
	}
	defer reply.Body.Close()
	body, response := must.Get(io.ReadAll(reply.Body)), op.Responses.Default()
	if reply.StatusCode == http.StatusOK {
		response = op.Responses.Status(http.StatusOK)
		c.met.Store(pattern, true)
	}
	c.conforms("the reply to "+pattern, response.Value.Content.Get("application/json").Schema, body)
	copied := *reply
	copied.Body = io.NopCloser(bytes.NewReader(body))
	return &copied, nil
}

func TestTheOpenAPIFileDescribesTheServer(t *testing.T) {
	t.Parallel()
	r := newRealm(t, server.Config{})
	doc := must.Get(openapi3.NewLoader().LoadFromData(raw{method: "GET", url: r.URL + "/v1/openapi.yaml"}.send().body))
	must.Do(doc.Validate(t.Context()))
	for _, schema := range doc.Components.Schemas {
		schema.Value.AdditionalProperties.Has = new(false) // so that a key cannot go undocumented
	}
	c := &contract{t: t, operations: map[string]*openapi3.Operation{}, mux: http.NewServeMux()}
	for path, item := range doc.Paths.Map() {
		for method, op := range item.Operations() {
			c.operations[method+" "+path] = op
			c.mux.Handle(method+" "+path, http.NotFoundHandler())
		}
	}
	if described := slices.Sorted(maps.Keys(c.operations)); !slices.Equal(described, server.Patterns()) {
		t.Fatalf("the file has\n%q\nand the server\n%q", described, server.Patterns())
	}

	id := tour(r, c)
	for pattern, op := range c.operations {
		ok := op.Responses.Status(http.StatusOK)
		if _, met := c.met.Load(pattern); ok != nil && ok.Value.Content != nil && !met {
			t.Errorf("the tour does not call %s", pattern)
		}
		method, path, _ := strings.Cut(strings.NewReplacer("{id}", "1", "{league}", "standard").Replace(pattern), " ")
		if open := (raw{method: method, url: r.URL + path, body: "{}"}).send().status == http.StatusOK; open != (op.Security != nil) && ok != nil {
			t.Errorf("%s: open to anyone is %t", pattern, open)
		}
	}
	ended := must.Get(r.register(r.Server, "").Look(t.Context(), id))
	c.conforms("a push", doc.Components.Schemas["Push"], must.Get(json.Marshal(api.Push{Update: &ended, Error: &api.Error{Code: api.Stale}})))
	c.conforms("a watch", doc.Components.Schemas["Watch"], must.Get(json.Marshal(api.Watch{Version: "1", Token: "T", From: 1})))
}

// tour calls every route, and returns a match that it has played out.
func tour(r *realm, through http.RoundTripper) api.MatchID {
	ctx := r.t.Context()
	a, b, phone := r.device(r.Server), r.device(r.Server), r.device(r.Server)
	for _, p := range []*player{a, b, phone} {
		p.HTTP = &http.Client{Transport: through}
	}
	for _, p := range []*player{a, b} {
		p.id = must.Get(p.Register(ctx, "")).ID
		p.state()
		for _, command := range []career.Command{career.Forge{}, career.Crown{Name: "Ada"}, career.Redeem{}, career.SetTactic{Tactic: 2}, career.EnterRequiem{}} {
			p.do(command)
		}
	}
	must.Get(a.Rename(ctx, "Ada"))
	must.Get(a.RecoveryCode(ctx))
	must.Get(phone.SignIn(ctx, must.Get(a.LinkCode(ctx)).Code))
	must.Do(phone.SignOut(ctx))
	must.Get(a.Rivals(ctx))
	a.do(career.Fight{Requiem: true})
	defence := must.Get(b.Inbox(ctx))[0].ID
	must.Do(b.MarkRead(ctx, defence))
	must.Get(b.Avenge(ctx, defence))
	r.advance(28*day, a, b)
	a.do(career.Wear{Attire: career.Attire{Crown: 1}})
	a.state()
	must.Get(a.Ladder(ctx, api.Standard))

	must.Get(a.Seek(ctx, api.Seek{Venue: api.Open, Terms: api.Terms{Damage: 1, Life: 5}}))
	must.Get(b.Lobbies(ctx))
	must.Get(a.Leave(ctx))
	_, friendly := seat(a, b, api.Open)
	a.resign(friendly)
	players, id := seat(a, b, api.Queue)
	must.Get(a.LiveMatches(ctx))
	for moves := 0; moves < 24 && step(players, id); {
		moves++
	}
	if must.Get(a.Seat(ctx)).Playing {
		a.resign(id)
	}
	must.Get(a.History(ctx))
	must.Get(a.Leaderboard(ctx))
	wantError(r.t, "a refusal", second(a.Join(ctx, "")), api.NotFound)
	must.Do(a.DeleteAccount(ctx))
	return id
}
