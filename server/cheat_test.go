package server_test

import (
	"encoding/json"
	"fmt"
	"reflect"
	"strings"
	"testing"

	"throne/internal/testkit/must"
	"throne/internal/testkit/servertest"
	"throne/server/api"
	"throne/sim/career"
	"throne/sim/duel"
	"throne/sim/phalanx"
)

const commands = "/v1/career/commands"

func TestAnotherPlayersSeatGainsNothing(t *testing.T) {
	eachRealm(t, func(t *testing.T, r *realm) {
		players, id := r.pair(api.Queue)
		host, guest, stranger := players[0], players[1], r.register(r.Server, "Cnut")
		ctx := host.ctx
		u := must.Get(guest.Look(ctx, id))
		legal := u.View.Legal()[0]
		for _, a := range []phalanx.Action{legal, {Seat: phalanx.Guest, Verb: phalanx.Resign}} {
			wantError(t, "the opponent", host.Move(ctx, &u, a), api.Forbidden)
			wantError(t, "a stranger", stranger.Move(ctx, &u, a), api.Forbidden)
			wantError(t, "an unknown token", r.device(r.other).Move(ctx, &u, a), api.Unauthorized)
		}
		wantError(t, "out of turn", host.Move(ctx, &u, phalanx.Action{Verb: phalanx.Deploy, Card: legal.Card}), api.Refused)
		wantError(t, "watching with an unknown token", second(r.device(r.other).Watch(id).Next(ctx)), api.Unauthorized)
		equal(t, "a stranger's view", must.Get(stranger.Watch(id).Next(ctx)).View, nil)
		equal(t, "moves", must.Get(guest.Look(ctx, id)).Moves, 0)

		for _, err := range together(10, func(int) error { return guest.Move(ctx, &u, legal) }) {
			wantError(t, "the same move again", err, nil)
		}
		wantError(t, "another move for that position", guest.Move(ctx, &u, u.View.Legal()[1]), api.Stale)
		equal(t, "moves afterwards", must.Get(guest.Look(ctx, id)).Moves, 1)
		for _, err := range together(10, func(int) error { return host.Move(ctx, &u, phalanx.Action{Verb: phalanx.Resign}) }) {
			wantError(t, "resigning again", err, nil)
		}
		equal(t, "rated games", must.Get(guest.Seat(ctx)).Rating.Games, 1)
	})
}

func TestWhatTheDatabaseHoldsIsNoToken(t *testing.T) {
	eachRealm(t, func(t *testing.T, r *realm) {
		victim, thief := r.king(r.Server, "Ada"), r.king(r.other, "Bede")
		var hash string
		must.Do(r.sql().QueryRow(`SELECT hash FROM secrets WHERE account = $1`, victim.id).Scan(&hash))
		link := api.CleanCode(must.Get(victim.LinkCode(victim.ctx)).Code)
		for _, token := range []api.Token{"", api.Token(hash), api.Token(link), victim.token[1:], api.Token(strings.ToLower(string(victim.token)))} {
			request := thief.raw("POST", commands, `{"type":"redeem"}`)
			request.token = token
			equal(t, fmt.Sprintf("the token %q", token), request.send().status, 401)
		}

		// Another player's key names a request of one's own, and shows nothing of his.
		redeem := victim.raw("POST", commands, `{"type":"redeem"}`)
		redeem.send()
		redeem.token = thief.token
		var out api.Outcome
		must.Do(json.Unmarshal(redeem.send().body, &out))
		equal(t, "whose career", out.State.Name, "Bede")
		equal(t, "the victim's draws", victim.state().Draws, 1)
	})
}

func TestForgeriesGainNothing(t *testing.T) {
	eachRealm(t, func(t *testing.T, r *realm) {
		p := r.king(r.Server, "Ada")
		before := p.state()
		for body, status := range map[string]int{
			`{"type":"set_loadout","loadout":{"weapon":"excalibur"}}`:                  422,
			`{"type":"set_loadout","loadout":{"actives":["ember-lash","ember-lash"]}}`: 422,
			`{"type":"set_loadout","loadout":{"weapon":"ember-lash"}}`:                 422,
			`{"type":"redeem","pick":"excalibur"}`:                                     422,
			`{"type":"buy_decree"}`:                                                    422,
			`{"type":"wear","attire":{"crown":6}}`:                                     422,
			`{"type":"wear","attire":{"looks":{"stage":1}}}`:                           422,
			`{"type":"paid","stars":9}`:                                                400,
			`{"type":"crown","name":"Ada","points":{"att":9,"vit":9}}`:                 422,
			`{"type":"crown","name":"Ada","points":{"att":1,"luc":-1}}`:                422,
			`{"type":"crown","name":"Ada","points":{"att":2147483647,"vit":1}}`:        422,
			`{"type":"fight","requiem":true}`:                                          422,
			`{"type":"fight","king":{"name":"Ada","stats":{"att":10}}}`:                400,
			`{"type":"fight","loadout":{"weapon":"excalibur"}}`:                        400,
			`{"type":"fight","seed":"7"}`:                                              400,
			`{"type":"forge","points":{"att":10}}`:                                     400,
			`{"type":"grant"}`:                                                         400,
			`{"type":"redeem"}{"type":"redeem"}`:                                       400,
			`null`:                                                                     400,
		} {
			got := p.raw("POST", commands, body).send()
			equal(t, body+" "+string(got.body), got.status, status)
		}
		if after := p.state(); !reflect.DeepEqual(after, before) {
			t.Errorf("the career changed from\n%+v to\n%+v", before, after)
		}
	})
}

func TestAReplayedRequestGainsNothing(t *testing.T) {
	eachRealm(t, func(t *testing.T, r *realm) {
		p := r.king(r.Server, "Ada")
		p.edit(strengthen)
		r.king(r.Server, "Bede").edit(weaken)
		fight := p.raw("POST", commands, `{"type":"fight"}`)
		answers := together(10, func(i int) answer {
			replayed := fight
			replayed.url = []*servertest.Server{r.Server, r.other}[i%2].URL + commands
			return replayed.send()
		})
		for _, a := range answers {
			equal(t, "status", a.status, 200)
			equal(t, "reply", string(a.body), string(answers[0].body))
		}
		once := p.state()
		equal(t, "the rival", once.History[0].Sides[duel.B].King.Name, "Bede")
		equal(t, "duels, TP and stars", [3]int32{int32(once.Duels), once.TP, once.Stars}, [3]int32{1, 18, 2})

		reused := fight
		reused.body = `{"type":"redeem"}`
		equal(t, "its key on another request", reused.send().status, 400)
		reused.key = ""
		equal(t, "no key", reused.send().status, 400)

		// A restart prunes the receipt.
		r.advance(2 * day)
		r.Restart()
		equal(t, "days later", fight.send().status, 409)
		equal(t, "duels and draws", [2]uint32{p.state().Duels, p.state().Draws}, [2]uint32{1, 0})
	})
}

func TestFiftyRedeemsAtOnceSpendThreeCharges(t *testing.T) {
	eachRealm(t, func(t *testing.T, r *realm) {
		p := r.king(r.Server, "Ada")
		statuses := map[int]int{}
		for _, a := range together(50, func(i int) answer {
			redeem := p.raw("POST", commands, `{"type":"redeem"}`)
			redeem.url = []*servertest.Server{r.Server, r.other}[i%2].URL + commands
			return redeem.send()
		}) {
			statuses[a.status]++
		}
		equal(t, "granted and refused", [2]int{statuses[200], statuses[422]}, [2]int{3, 47})
		s := p.state()
		equal(t, "charges", s.Charges, 0)
		equal(t, "relics and duplicates", s.OwnedCount()-career.New(0).OwnedCount()+s.Dust/career.DuplicateDust, 3)
	})
}
