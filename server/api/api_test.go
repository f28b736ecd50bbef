package api_test

import (
	"encoding/json"
	"errors"
	"reflect"
	"strings"
	"testing"
	"time"

	"throne/server/api"
	"throne/sim/career"
	"throne/sim/duel"
	"throne/sim/phalanx"
)

var everyCommand = []career.Command{
	career.Visit{}, career.Forge{Sure: true}, career.SkipCooldown{WithStars: true}, career.Crown{Name: "Ada", Points: duel.Stats{1, 0, 2}},
	career.Redeem{Pick: 7}, career.BuyDecree{}, career.SetLoadout{Loadout: career.New(0).Loadout}, career.SetTactic{Tactic: 3},
	career.Fight{Requiem: true}, career.LeaveInfirmary{}, career.EnterRequiem{}, career.AcknowledgeSeason{}, career.Wear{Attire: career.Attire{Cape: 2}},
}

func encode(t testing.TB, v any) []byte {
	data, err := json.Marshal(v)
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func TestEveryCommandSurvivesTheWire(t *testing.T) {
	for _, want := range everyCommand {
		sent, err := api.CommandOf(want)
		var received api.Command
		err = errors.Join(err, api.Decode(encode(t, sent), &received))
		if got, failure := received.Career(); got != want || err != nil {
			t.Errorf("%#v arrives as %#v: %v, %v", want, got, err, failure)
		}
	}
}

// decodes reads a body as a server would. What it accepts must mean the same when written again.
func decodes[Request any](t *testing.T, body []byte) (request Request, ok bool) {
	if err := api.Decode(body, &request); err != nil {
		if !errors.Is(err, api.Malformed) && !errors.Is(err, api.TooLarge) {
			t.Fatalf("%T: %v has no code", request, err)
		}
		return request, false
	}
	var again Request
	if err := json.Unmarshal(encode(t, request), &again); err != nil || !reflect.DeepEqual(again, request) {
		t.Fatalf("%+v is read back as %+v: %v", request, again, err)
	}
	return request, true
}

// FuzzRequests gives a body to every decoder, and what they accept to the rules.
func FuzzRequests(f *testing.F) {
	for _, c := range everyCommand {
		sent, _ := api.CommandOf(c)
		f.Add(encode(f, sent))
	}
	for _, body := range []string{
		`{"number":0,"action":"1 deploy 5D 3"}`, `{"venue":"open","terms":{"damage":"classic","life":30}}`,
		`{"code":"abcde-fghjk"}`, `{"through":7}`, `{"token":"A","from":3,"version":"1"}`, `{"name":"Ярослав"}`,
	} {
		f.Add([]byte(body))
	}
	const now = 1_780_000_000
	realm := career.Realm{Epoch: now, House: career.HouseOf(1, 1), Dice: 1}
	crowned, _ := career.New(0).ApplyIn(realm, career.Forge{}, now)
	crowned, _ = crowned.ApplyIn(realm, career.Crown{Name: "Ada"}, now)
	crowned.Birth, crowned.Dust = career.Birth{Tier: career.Mythic, Rolled: duel.Stats{1, 1, 1, 1, 1, 1}}, career.DecreeDust

	f.Fuzz(func(t *testing.T, body []byte) {
		if sent, ok := decodes[api.Command](t, body); ok {
			if c, err := sent.Career(); err == nil {
				if after, _ := crowned.ApplyIn(realm, c, now); after.Validate() != nil {
					t.Fatalf("%#v leaves %v", c, after.Validate())
				}
			}
		}
		if move, ok := decodes[api.Move](t, body); ok {
			l, _ := phalanx.Open(phalanx.Setup{Rules: phalanx.Standard(), Seed: 1})
			_, _ = l.Play(move.Action)
			if l.Outcome().Reason == phalanx.Fault {
				t.Fatalf("%v breaks the match", move.Action)
			}
		}
		if seek, ok := decodes[api.Seek](t, body); ok {
			_, _ = phalanx.Open(phalanx.Setup{Rules: seek.Terms.Rules()})
		}
		if claim, ok := decodes[api.Claim](t, body); ok {
			if code := api.CleanCode(claim.Code); strings.ContainsAny(code, "\x00 -") {
				t.Fatalf("%q is not clean", code)
			}
		}
		decodes[api.Naming](t, body)
		decodes[api.Reading](t, body)
		decodes[api.Watch](t, body)
		if key := api.Key(body); key.Check(time.Unix(now, 0)) == nil && len(key) > 51 {
			t.Fatalf("the key %q is too long", key)
		}
	})
}

func TestCodesReadAsPeopleTypeThem(t *testing.T) {
	for code, grouped := range map[string]string{"": "", "0A1B2C3D": "0A1B-2C3D", "0A1B2C3D4E": "0A1B2-C3D4E"} {
		if got := api.GroupCode(code); got != grouped {
			t.Errorf("%q is grouped as %q", code, got)
		}
	}
	if got := api.CleanCode("\uFEFF“oaIb –\r\n2c3d”."); got != "0A1B2C3D" {
		t.Errorf("got %q", got)
	}
}
