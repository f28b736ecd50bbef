package save

import (
	"fmt"
	"reflect"
	"strings"
	"testing"

	"throne/sim/career"
)

func TestAReleasedExportImportsWhole(t *testing.T) {
	for _, fixture := range []string{"profile-v2.json", "profile-v3.json"} {
		data := mustRead(t, Dir("testdata"), fixture)
		want, _ := Decode(data)
		if got, err := DecodeExport(data); err != nil || !reflect.DeepEqual(got, Export{Profile: want}) {
			t.Errorf("%s: %v", fixture, err)
		}
	}
}

func TestAnExportMayBeLargerThanAProfile(t *testing.T) {
	e := Export{Profile: Profile{Career: career.New(1), Settings: DefaultSettings()}}
	for n := range 17 {
		e.Library = e.Library.With(Replay{Text: fmt.Sprint("# code\n", n, strings.Repeat("x", 1<<20)), Missed: []int{n}})
	}
	data, leftOut, err := e.Encode()
	if err != nil || leftOut != 0 || len(data) <= MaxSize {
		t.Fatalf("%d bytes, with %d left out: %v", len(data), leftOut, err)
	}
	if got, err := DecodeExport(data); err != nil || !sameReplays(got.Library, e.Library) {
		t.Errorf("%d replays came back: %v", len(got.Library), err)
	}
}

func TestADamagedPartOfAnExportIsNamed(t *testing.T) {
	profile := strings.TrimPrefix(string(mustRead(t, Dir("testdata"), "profile-v2.json")), "{")
	for key, want := range map[string]string{
		`"library": []`:              "library cannot be read, as it is damaged",
		`"library": {"version": 99}`: "newer version",
		`"tournament": {}`:           "tournament cannot be read",
		`"tournament": "{"`:          "its tournament",
	} {
		if _, err := DecodeExport([]byte("{" + key + "," + profile)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s gives %v", key, err)
		}
	}
}

func TestReplacedProfilesAreFoundPastADeletedOrDamagedOne(t *testing.T) {
	a := Archive{new(Memory)}
	released := mustRead(t, Dir("testdata"), "profile-v2.json")
	mustWrite(t, a.Storage, "profile.replaced-2.json", released)
	mustWrite(t, a.Storage, "profile.replaced-3.json", []byte("{"))
	mustWrite(t, a.Storage, "profile.replaced-6.json", released)
	if found := a.Replaced(); len(found) != 2 || found[0].File != "profile.replaced-6.json" {
		t.Errorf("found %d", len(found))
	}
}

func FuzzDecodeExport(f *testing.F) {
	e := Export{Profile: Profile{Career: career.New(1)}, Library: Library{{Text: "# code\ndeck"}}}
	data, _, _ := e.Encode()
	f.Add(data)
	f.Fuzz(func(t *testing.T, data []byte) {
		e, err := DecodeExport(data)
		if err != nil {
			return
		}
		if _, _, err := e.Encode(); err != nil {
			t.Errorf("what was imported cannot be exported: %v", err)
		}
	})
}
