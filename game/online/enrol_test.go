package online_test

import (
	"errors"
	"net/http"
	"os"
	"slices"
	"strings"
	"testing"

	"throne/game/online"
	"throne/internal/save"
	"throne/internal/testkit/must"
	"throne/internal/testkit/servertest"
	"throne/server"
)

// cutLine loses each POST, or only its reply.
type cutLine struct{ delivered bool }

func (l cutLine) RoundTrip(r *http.Request) (*http.Response, error) {
	if r.Method != http.MethodPost {
		return http.DefaultTransport.RoundTrip(r)
	}
	if l.delivered {
		must.Do(must.Get(http.DefaultTransport.RoundTrip(r)).Body.Close())
	}
	return nil, errors.New("cut")
}

func guestOf(address string) *online.Client { return must.Get(online.New(address, "")) }

func cutGuest(address string, delivered bool) *online.Client {
	c := guestOf(address)
	c.HTTP.Transport = cutLine{delivered}
	c.Patience = 0
	return c
}

func TestASignInThatIsCutCanBeTriedAgain(t *testing.T) {
	address := servertest.Start(t, server.Config{}).URL
	ctx := t.Context()
	for _, delivered := range []bool{false, true} {
		for _, retry := range []string{"the same code", "a new code", "a recovery code"} {
			owner := registered(t, address)
			id := must.Get(owner.Account(ctx)).ID
			k := online.Keyring{Storage: new(save.Memory)}
			code := must.Get(owner.LinkCode(ctx)).Code
			_, err := k.SignIn(ctx, cutGuest(address, delivered), code)
			if !errors.Is(err, online.ErrOffline) || len(must.Get(k.Known())) > 0 {
				t.Fatalf("the cut gave %v, and left %v", err, must.Get(k.Known()))
			}
			devices := 2
			switch retry {
			case "a new code":
				code = must.Get(owner.LinkCode(ctx)).Code
			case "a recovery code":
				code = must.Get(owner.RecoveryCode(ctx)).Code
				devices = 1
			}
			must.Get(k.SignIn(ctx, guestOf(address), code))
			kept := must.Get(online.New(address, must.Get(k.Servers())[0].Token))
			if a := must.Get(kept.Account(ctx)); a.ID != id || a.Devices != devices {
				t.Errorf("delivered %t, then %s: %+v", delivered, retry, a)
			}
		}
	}
}

func TestASignUpThatIsCutMakesOneAccountAndHidesNoWrongCode(t *testing.T) {
	address := servertest.Start(t, server.Config{}).URL
	k := online.Keyring{Storage: new(save.Memory)}
	if _, err := k.Join(t.Context(), cutGuest(address, true), "Ada"); !errors.Is(err, online.ErrOffline) {
		t.Fatal(err)
	}
	if _, err := k.SignIn(t.Context(), guestOf(address), "AAAAA-AAAAA"); !errors.Is(err, online.ErrNotFound) {
		t.Errorf("a wrong code gave %v", err)
	}
	if a := must.Get(k.Join(t.Context(), guestOf(address), "Bede")).Account; a.ID != 1 || a.Name != "Ada" {
		t.Errorf("the second try gave %+v", a)
	}
}

func TestTheReleasedKeyringOpensWhole(t *testing.T) {
	storage := new(save.Memory)
	k := online.Keyring{Storage: storage}
	fixture := string(must.Get(os.ReadFile("testdata/servers-1-two.json")))
	must.Do(storage.Write("servers.json", []byte(fixture)))
	before := must.Get(k.Servers())
	if len(before) != 2 || len(before[0].Token) != 26 || len(before[1].Token) != 26 {
		t.Fatalf("it reads as %v", before)
	}
	must.Do(k.Keep(must.Get(online.New(before[0].Address, before[0].Token))))
	if got := string(must.Get(storage.Read("servers.json"))); got != strings.TrimSpace(fixture) {
		t.Errorf("it is written back as %s", got)
	}
	must.Get(k.Join(t.Context(), guestOf(servertest.Start(t, server.Config{}).URL), ""))
	if after := must.Get(k.Servers()); !slices.Equal(after[1:], before) {
		t.Errorf("joining another server left %v", after)
	}
}

func TestAStoredTokenThatWasNeverEnrolledBlocksNoSignIn(t *testing.T) {
	address := servertest.Start(t, server.Config{}).URL
	k := online.Keyring{Storage: new(save.Memory)}
	stale := online.NewToken()
	must.Do(k.Keep(must.Get(online.New(address, stale))))
	must.Get(k.SignIn(t.Context(), guestOf(address), must.Get(registered(t, address).LinkCode(t.Context())).Code))
	if got := must.Get(k.Servers()); len(got) != 1 || got[0].Token == stale {
		t.Errorf("it holds %v", got)
	}
}
