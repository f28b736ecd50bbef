package save_test

import (
	"os"
	"path/filepath"
	"slices"
	"testing"

	"throne/internal/save"
	"throne/internal/testkit/must"
	"throne/internal/testkit/savetest"
)

// fixtures returns the profile of each version, by its file's name.
func fixtures(tb testing.TB) map[string][]byte {
	tb.Helper()
	paths, _ := filepath.Glob("testdata/profile-v*.json")
	all := map[string][]byte{}
	for _, path := range paths {
		all[filepath.Base(path)] = must.Get(os.ReadFile(path))
	}
	return all
}

func TestEveryVersionResumesEachOfItsGames(t *testing.T) {
	released := []string{
		"reign", "reign with a pending contest", "reign with a fought contest", "match", "duel", "campaign", "encounter",
		"daily Duel", "daily Reign", "daily Phalanx", "daily Skirmish",
	}
	games := map[string][]string{"profile-v2.json": released, "profile-v3.json": append(released, "run", "daily run")}
	for name, data := range fixtures(t) {
		want := games[name]
		if got, err := savetest.Resume(new(must.Get(save.Decode(data)))); err != nil || !slices.Equal(got, want) {
			t.Errorf("%s resumed only %q: %v", name, got, err)
		}
	}
}

func FuzzDecode(f *testing.F) {
	for _, data := range fixtures(f) {
		f.Add(data)
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		p, err := save.Decode(data)
		if err != nil {
			return
		}
		if _, err := save.Encode(p); err != nil {
			t.Errorf("what loaded cannot be saved: %v", err)
		}
		_, _ = savetest.Resume(&p) // a game may be refused, but must not panic
	})
}
