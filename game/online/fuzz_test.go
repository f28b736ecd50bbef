package online

import (
	"bytes"
	"os"
	"path/filepath"
	"testing"

	"throne/internal/save"
	"throne/server/api"
	"throne/sim/career"
)

// An address is a key in the keyring, so its spelling must be final.
func FuzzParseAddress(f *testing.F) {
	for _, typed := range []string{"<Throne.example.org:443/a/index.html>", "[::1]:8080", "http://localhost:80/", "example.org/a'#"} {
		f.Add(typed)
	}
	f.Fuzz(func(t *testing.T, typed string) {
		if address, err := ParseAddress(typed); err == nil {
			if again, err := ParseAddress(address); again != address {
				t.Errorf("%q became %q and then %q: %v", typed, address, again, err)
			}
		}
	})
}

func FuzzKeyring(f *testing.F) {
	files, _ := filepath.Glob("testdata/*.json")
	for _, file := range files {
		data, _ := os.ReadFile(file)
		f.Add(data)
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		k := Keyring{new(save.Memory)}
		_ = k.Storage.Write(keyringFile, data)
		_, unreadable := k.Servers()
		_ = k.Forget("throne.example.org")
		if after, _ := k.Storage.Read(keyringFile); unreadable != nil && !bytes.Equal(after, data) {
			t.Error("what could not be read was written over")
		}
	})
}

// FuzzReply uses what passes the checks as a screen would.
func FuzzReply(f *testing.F) {
	f.Add([]byte(`{"match":{"players":[{"name":"Ann"},{"name":"Bede"}]},"moves":1,"events":[{}]}`))
	f.Add([]byte(`{"state":{"name":"Ann","tp":3},"top":[],"defences":[],"lobbies":[{}],"matches":[{}]}`))
	f.Fuzz(func(_ *testing.T, data []byte) {
		if u, err := decode[Update](data); err == nil && u.View != nil {
			u.View.Legal()
		}
		if o, err := decode[Outcome](data); err == nil {
			if state, _ := o.After(new(career.New(0))); checkState(&state) == nil {
				state.Rank()
			}
		}
		if inbox, err := decode[api.Inbox](data); err == nil {
			for _, d := range inbox.Defences {
				d.Bout.Fight()
			}
		}
		_, _ = decode[Ladder](data)
		_, _ = decode[api.Lobbies](data)
		_, _ = decode[api.Matches](data)
	})
}
