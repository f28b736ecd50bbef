package save

import (
	"bytes"
	"errors"
	"flag"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"reflect"
	"syscall"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"throne/sim/career"
)

var update = flag.Bool("update", false, "write the fixture of the current version, if it is missing")

// numbered returns a small profile that can be told from others by n.
func numbered(n int) Profile {
	p := Profile{Career: career.New(7), Settings: DefaultSettings()}
	p.Career.Stars = int32(n)
	return p
}

func mustSave(t *testing.T, s *Store, p Profile) {
	t.Helper()
	if err := s.Save(p); err != nil {
		t.Fatal(err)
	}
}

func mustLoad(t *testing.T, s *Store) Loaded {
	t.Helper()
	l, err := s.Load()
	if err != nil {
		t.Fatal(err)
	}
	return l
}

func mustRead(t *testing.T, s Storage, name string) []byte {
	t.Helper()
	data, err := s.Read(name)
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func mustWrite(t *testing.T, s Storage, name string, data []byte) {
	t.Helper()
	if err := s.Write(name, data); err != nil {
		t.Fatal(err)
	}
}

func wantProfile(t *testing.T, l Loaded, want Profile) {
	t.Helper()
	if l.Profile == nil || !reflect.DeepEqual(*l.Profile, want) {
		t.Fatalf("loaded %+v, want %+v", l.Profile, want)
	}
}

func TestAnEmptyFolderHasNoProfile(t *testing.T) {
	if l := mustLoad(t, NewStore(Dir(filepath.Join(t.TempDir(), "new", "folder")))); l != (Loaded{}) {
		t.Errorf("loaded %+v", l)
	}
}

func TestAProfileSurvivesInAFolderWithANonASCIIName(t *testing.T) {
	dir, p := Dir(filepath.Join(t.TempDir(), "Ярослав 王")), played(t)
	mustSave(t, NewStore(dir), p)
	wantProfile(t, mustLoad(t, NewStore(dir)), p)
}

func TestEveryVersionOpensWhole(t *testing.T) {
	for v := oldestVersion; v <= version; v++ {
		fixture := fmt.Sprintf("testdata/profile-v%d.json", v)
		if _, err := os.Stat(fixture); *update && v == version && err != nil {
			data, _ := Encode(played(t))
			mustWrite(t, Dir("."), fixture, data)
		}
		data := mustRead(t, Dir("."), fixture)
		p, err := Decode(data)
		if err != nil {
			t.Fatal(err)
		}
		// Each version so far has only added keys.
		want := bytes.Replace(data, fmt.Appendf(nil, `"version": %d`, v), fmt.Appendf(nil, `"version": %d`, version), 1)
		if again, _ := Encode(p); !bytes.Equal(again, want) {
			t.Errorf("%s changed on its way through:\n%s", fixture, again)
		}
		for _, bout := range p.Career.History {
			if won := bout.Fight().Result.Winner == 0; won != bout.Won {
				t.Errorf("bout %v no longer has its recorded result", bout.Seed)
			}
		}
	}
}

func TestAProfileSavedByNotepadLoads(t *testing.T) {
	p := played(t)
	clean, _ := Encode(p)
	crlf := bytes.ReplaceAll(clean, []byte("\n"), []byte("\r\n"))
	utf16, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().Bytes(crlf)
	for _, data := range [][]byte{append([]byte("\uFEFF"), crlf...), utf16} {
		storage := new(Memory)
		mustWrite(t, storage, mainFile, data)
		wantProfile(t, mustLoad(t, NewStore(storage)), p)
	}
}

func TestAProfileCutAtAnyLengthIsKeptAndTheBackupLoads(t *testing.T) {
	p := numbered(4)
	whole, _ := Encode(p)
	for length := range len(whole) {
		storage := new(Memory)
		mustSave(t, NewStore(storage), p)
		mustWrite(t, storage, mainFile, whole[:length])

		l := mustLoad(t, NewStore(storage))
		wantProfile(t, l, p)
		if l.Damage == nil || !bytes.Equal(mustRead(t, storage, l.KeptAs), whole[:length]) {
			t.Fatalf("cut at %d: damage %v, kept as %q", length, l.Damage, l.KeptAs)
		}
		l = mustLoad(t, NewStore(storage))
		if l.Damage != nil {
			t.Fatalf("cut at %d: still damaged on the next start: %v", length, l.Damage)
		}
	}
}

func TestEveryDamagedFileIsKept(t *testing.T) {
	impossible, _ := Encode(played(t))
	impossible = bytes.Replace(impossible, []byte(`"att": `), []byte(`"att": 9`), 1)
	storage := new(Memory)
	kept := map[string][]byte{}
	for _, data := range [][]byte{[]byte("{}"), []byte(`{"version":2}`), []byte("\x00\x00"), impossible} {
		mustWrite(t, storage, mainFile, data)
		l := mustLoad(t, NewStore(storage))
		if l.Profile != nil || l.Damage == nil {
			t.Fatalf("%.20q loaded as %+v", data, l)
		}
		kept[l.KeptAs] = data
	}
	for name, data := range kept {
		if len(kept) != 4 || !bytes.Equal(mustRead(t, storage, name), data) {
			t.Errorf("%s was overwritten", name)
		}
	}
}

func TestANewerProfileIsNeverOverwritten(t *testing.T) {
	newer := []byte(`{"version": 99, "career": "in a shape that nobody has thought of"}`)
	for _, name := range []string{mainFile, backupFile} {
		storage := new(Memory)
		running := NewStore(storage)
		mustSave(t, running, numbered(1))
		mustWrite(t, storage, name, newer)

		started := NewStore(storage)
		_, loadErr := started.Load()
		for _, err := range []error{loadErr, started.Save(numbered(2)), running.Save(numbered(2))} {
			if !errors.Is(err, ErrNewer) {
				t.Errorf("%s: got %v, want ErrNewer", name, err)
			}
		}
		if !bytes.Equal(mustRead(t, storage, name), newer) {
			t.Errorf("%s was changed", name)
		}
	}
}

func TestAStaleCopyCannotOverwriteProgress(t *testing.T) {
	dir := Dir(t.TempDir())
	first, second := NewStore(dir), NewStore(dir)
	mustLoad(t, first)
	mustLoad(t, second)
	mustSave(t, first, numbered(1))
	if err := second.Save(numbered(2)); !errors.Is(err, ErrStale) {
		t.Fatalf("got %v, want ErrStale", err)
	}
	wantProfile(t, mustLoad(t, second), numbered(1))
	mustSave(t, second, numbered(3))
}

func TestAFolderInPlaceOfTheProfileLeavesTheBackupSafe(t *testing.T) {
	dir := Dir(t.TempDir())
	mustSave(t, NewStore(dir), numbered(1))
	if err := errors.Join(os.Remove(dir.path(mainFile)), os.Mkdir(dir.path(mainFile), 0o700)); err != nil {
		t.Fatal(err)
	}
	store := NewStore(dir)
	l, err := store.Load()
	wantProfile(t, l, numbered(1))
	if err == nil || store.Save(numbered(2)) == nil {
		t.Error("no error was reported")
	}
	l, _ = NewStore(dir).Load()
	wantProfile(t, l, numbered(1))
}

// failing is storage that refuses writes to one file.
type failing struct {
	Storage
	name string
	err  error
}

func (f *failing) Write(name string, data []byte) error {
	if name == f.name {
		return f.err
	}
	return f.Storage.Write(name, data)
}

func TestSavingResumesAfterAFullDiskOrARefusal(t *testing.T) {
	for _, cause := range []error{syscall.ENOSPC, fs.ErrPermission} {
		for name, survivor := range map[string]int{mainFile: 1, backupFile: 2} {
			storage := &failing{Storage: new(Memory), err: cause}
			store := NewStore(storage)
			mustSave(t, store, numbered(1))
			storage.name = name
			if err := store.Save(numbered(2)); !errors.Is(err, cause) {
				t.Fatalf("got %v, want %v", err, cause)
			}
			wantProfile(t, mustLoad(t, NewStore(storage)), numbered(survivor))
			storage.name = ""
			mustSave(t, store, numbered(3))
		}
	}
}

func TestAnImpossibleCareerIsNeverStored(t *testing.T) {
	storage, p := new(Memory), played(t)
	p.Career.TP = -1
	if err := NewStore(storage).Save(p); err == nil {
		t.Error("it was saved")
	}
	if _, err := storage.Read(mainFile); !errors.Is(err, fs.ErrNotExist) {
		t.Errorf("a file was left: %v", err)
	}
}

func TestVersionOneIsRefused(t *testing.T) {
	data := bytes.Replace(mustRead(t, Dir("testdata"), "profile-v2.json"), []byte(`"version": 2`), []byte(`"version": 1`), 1)
	if _, err := Decode(data); err == nil {
		t.Error("a format that was never released opens")
	}
}
