package online_test

import (
	"os"
	"slices"
	"strings"
	"testing"

	"throne/game/online"
	"throne/internal/save"
	"throne/internal/testkit/must"
)

func TestParseAddress(t *testing.T) {
	for typed, want := range map[string]string{
		"throne.example.org":                                  "https://throne.example.org",
		"\uFEFF <HTTPS://Throne.Example.org:443/> \r\n":       "https://throne.example.org",
		"https://example.org/throne/index.html?x=1#ABCD-EFGH": "https://example.org/throne",
		"http://example.org:80":                               "http://example.org",
		"LOCALHOST:7420":                                      "http://localhost:7420",
		"192.168.1.20:7420":                                   "http://192.168.1.20:7420",
		"[::1]:7420":                                          "http://[::1]:7420",
		"":                                                    "enter a server's address",
		"two words":                                           `"two words" is not an address`,
		"ftp://example.org":                                   "a server's address starts with https://",
		"https://ada:secret@example.org":                      "a server's address takes no user name",
	} {
		got, err := online.ParseAddress(typed)
		if err == nil && got != want || err != nil && !strings.HasPrefix(err.Error(), want) {
			t.Errorf("%q gives %q, %v; want %q", typed, got, err, want)
		}
	}
}

func TestTheKeyringRemembersEachServer(t *testing.T) {
	k := online.Keyring{Storage: save.Dir(t.TempDir())}
	first := online.Membership{Address: "https://a.example", Token: "first"}
	second := online.Membership{Address: "https://b.example", Token: "second"}
	for _, m := range []online.Membership{first, second, {Address: "HTTPS://A.example/", Token: first.Token}} {
		must.Do(k.Keep(must.Get(online.New(m.Address, m.Token))))
	}
	if got := must.Get(k.Servers()); !slices.Equal(got, []online.Membership{first, second}) {
		t.Errorf("it holds %v", got)
	}
	must.Do(k.DropToken("a.example"))
	if got := must.Get(k.Known()); !slices.Equal(got, []online.Membership{{Address: first.Address}, second}) || len(must.Get(k.Servers())) != 1 {
		t.Errorf("after signing out it holds %v", got)
	}
	must.Do(k.Keep(must.Get(online.New("b.example", "another"))))
	must.Do(k.Forget("a.example"))
	if got := must.Get(k.Servers()); !slices.Equal(got, []online.Membership{{Address: second.Address, Token: "another"}}) {
		t.Errorf("it holds %v", got)
	}
}

func TestTheKeyringNeverWritesOverWhatItCannotRead(t *testing.T) {
	fixture := must.Get(os.ReadFile("testdata/servers-1.json"))
	storage := new(save.Memory)
	k := online.Keyring{Storage: storage}
	must.Do(storage.Write("servers.json", fixture))
	if got := must.Get(k.Servers()); len(got) != 1 || got[0].Token != "AAAABBBBCCCCDDDDEEEEFFFFGG" {
		t.Errorf("format 1 reads as %v", got)
	}
	for text, want := range map[string]string{"": "damaged", string(fixture[:40]): "damaged", `{"format":2,"servers":{}}`: "newer version"} {
		must.Do(storage.Write("servers.json", []byte(text)))
		err := k.Keep(must.Get(online.New("a.example", "token")))
		if err == nil || !strings.Contains(err.Error(), want) || string(must.Get(storage.Read("servers.json"))) != text {
			t.Errorf("%q: %v", text, err)
		}
	}
}
