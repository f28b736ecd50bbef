package save

import (
	"bytes"
	"errors"
	"os"
	"testing"
)

func FuzzParseLinkBase(f *testing.F) {
	f.Add("https://example.com/трон/?a=b#throne1d")
	f.Fuzz(func(t *testing.T, text string) {
		if base, err := ParseLinkBase(text); err == nil {
			if again, err := ParseLinkBase(base); again != base {
				t.Errorf("%q came back as %q: %v", base, again, err)
			}
		}
	})
}

func FuzzLibrary(f *testing.F) {
	fixture, _ := os.ReadFile("testdata/replays-v1.json")
	f.Add(fixture)
	f.Fuzz(func(t *testing.T, data []byte) {
		a := Archive{new(Memory)}
		mustWrite(t, a.Storage, libraryFile, data)
		_, keptAs, err := a.Edit(func(l Library) Library { return l.With(Replay{Text: "new"}) })
		if errors.Is(err, ErrNewer) {
			keptAs = libraryFile
		} else if stored, _ := a.Library(); len(stored) == 0 {
			t.Errorf("nothing was added: %v", err)
		}
		if keptAs != "" && !bytes.Equal(mustRead(t, a.Storage, keptAs), data) {
			t.Error("what could not be read was not kept")
		}
	})
}

func FuzzTrail(f *testing.F) {
	storage := new(Memory)
	_ = LeaveTrail(storage, Trail{{"rules", []byte(`{"page":1}`)}})
	left, _ := storage.Read(trailFile)
	f.Add(left)
	f.Fuzz(func(t *testing.T, data []byte) {
		mustWrite(t, storage, trailFile, data)
		TakeTrail(storage)
		if TakeTrail(storage) != nil {
			t.Error("it can be followed twice")
		}
	})
}
