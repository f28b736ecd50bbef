package duel

import (
	"slices"
	"testing"
)

// relicCase is one relic as it is printed. Its figures are worked out by hand
// for the Kings of a sparring duel, never read from the catalogue.
type relicCase struct {
	id       string
	cooldown Tick // in seconds
	check    func(r relicTest)
}

var relicCases = [SchoolCount][]relicCase{
	Strike: strikeCases, Ward: wardCases, Boon: boonCases, Hex: hexCases,
	Mend: mendCases, Passive: passiveCases, Weapon: weaponCases,
}

type relicTest struct {
	*testing.T
	id string
}

// spar starts a duel in which the first King carries the relic under test,
// ahead of any others.
func (r relicTest) spar(mine, theirs string) (me, foe *sparrer) {
	r.Helper()
	return spar(r.T, r.id+" "+mine, theirs)
}

// bearer returns a King with the relic under test, facing a plain foe.
func (r relicTest) bearer(build string) *sparrer {
	r.Helper()
	me, _ := r.spar(build, "")
	return me
}

// sheet derives the numbers of a King whose max HP comes from his VIT.
func (r relicTest) sheet(build string) Sheet {
	return Standard().Sheet(parseBuild(r, r.id+" "+build).King)
}

func (r relicTest) hasMaxHP(build string, want float64) {
	r.Helper()
	if got := r.sheet(build).HP; got != milli(want) {
		r.Errorf("with %s, max HP is %s, want %v", build, got, want)
	}
}

func TestEachRelicDoesWhatIsPrinted(t *testing.T) {
	for _, c := range slices.Concat(relicCases[:]...) {
		t.Run(c.id, func(t *testing.T) { c.check(relicTest{t, c.id}) })
	}
}

func TestEachActiveWaitsItsPrintedCooldown(t *testing.T) {
	readReady := func(k *sparrer) Milli {
		if k.t.match.ready(k.fighter).has(0) {
			return One
		}
		return 0
	}
	for _, c := range slices.Concat(relicCases[:]...) {
		t.Run(c.id, func(t *testing.T) {
			id, _ := RelicByID(c.id)
			if got := Standard().Cooldown(id); got != c.cooldown*Second {
				t.Errorf("the printed cooldown is %s s, want %d", got.Seconds(), c.cooldown)
			}
			if id.Kind() != ActiveKind {
				return
			}
			me, _ := spar(t, c.id, "")
			me.wait(7)
			me.has(readReady, 1)
			me.cast()
			after := 1.0
			if c.id == "miracle-of-the-first-king" {
				after = 0
			}
			me.keeps(readReady, 0, c.cooldown*Second, after)
		})
	}
}

// Codes store relics by number and files by id, so this also pins both.
func TestEveryRelicHasACaseInItsSchoolAndPlace(t *testing.T) {
	id := NoRelic
	for school, cases := range relicCases {
		for _, c := range cases {
			id++
			if id.String() != c.id || id.School() != School(school) {
				t.Fatalf("relic %d is the %s %s, but its case is for the %s %s", id, id.School(), id, School(school), c.id)
			}
		}
	}
	if id != RelicCount {
		t.Errorf("%d of %d relics have a case", id, RelicCount)
	}
}

func TestEveryRowHasAnIDOfItsOwn(t *testing.T) {
	for number, row := range catalogue[1:] {
		if id, _ := RelicByID(row.ID); int(id) != number+1 || row.Name == "" {
			t.Errorf("relic %d, %q, has the id %q, which finds relic %d", number+1, row.Name, row.ID, id)
		}
	}
}

func TestEveryActiveHasANameThatFitsUnderItsSlot(t *testing.T) {
	for number := range catalogue {
		if id := RelicID(number); id.Kind() == ActiveKind && len(id.ShortName()) > 15 {
			t.Errorf("%s needs a Short name", id)
		}
	}
}
