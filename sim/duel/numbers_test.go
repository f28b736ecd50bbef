package duel

import (
	"slices"
	"testing"
)

const (
	warbringer = "att=8 agi=2 vit=4 int=1 dex=4 luc=1 max=80"
	bastion    = "att=2 agi=2 vit=8 int=3 dex=1 luc=4 max=120"
)

func TestBirthBuffsKeepTheirFractionsAndRoundDownAtEachStep(t *testing.T) {
	for element, want := range map[string]Sheet{
		"fire":  {HP: 80_000, DEF: 8_000, AP: 11_616, Tempo: 49_000, Crit: 40},
		"water": {HP: 84_000, DEF: 8_800, AP: 10_560, Tempo: 49_000, Crit: 40},
		"grass": {HP: 80_000, DEF: 8_000, AP: 10_560, Tempo: 49_000, Crit: 41},
		"light": {HP: 81_000, DEF: 8_160, AP: 10_820, Tempo: 49_480, Crit: 40},
		"dark":  {HP: 80_000, DEF: 7_920, AP: 10_422, Tempo: 48_760, Crit: 39},
	} {
		if got := Standard().Sheet(parseBuild(t, warbringer+" "+element).King); got != want {
			t.Errorf("%s: got %+v, want %+v", element, got, want)
		}
	}
}

func TestTheWheelRaisesOnlyTheFavouredKingsHits(t *testing.T) {
	favoured := []string{"fire>grass", "grass>water", "water>fire", "dark>fire", "dark>water", "dark>grass", "light>dark"}
	for mine := range ElementCount {
		for theirs := range ElementCount {
			me, foe := spar(t, mine.String()+" ember-lash", theirs.String())
			want := 160.0
			if slices.Contains(favoured, mine.String()+">"+theirs.String()) {
				want = 240
			}
			me.cast().deals(want)
			foe.pulses(4, -3)
		}
	}
}

func TestINTSlowsTheEnemyByHalfItsNearestPointRoundedUp(t *testing.T) {
	for _, c := range []struct {
		mine, theirs string
		want         Milli
	}{
		{"agi=2", "int=1", 37_000},
		{"agi=8", "int=1", 109_000},
		{"agi=8", "int=2", 109_000},
		{"agi=8", "int=3", 97_000},
		{"agi=8", "int=2 light", 109_000}, // 2.04 counts as 2
		{"agi=8", "int=3 dark", 97_000},   // 2.97 counts as 3
		{"agi=8 light", "int=2", 110_920}, // AGI keeps its fraction
		{"agi=1", "int=10", 37_000},       // never under 1 AGI
	} {
		m := NewMatch(Standard(), parseBuild(t, c.mine).King, parseBuild(t, c.theirs).King, 0)
		m.Step()
		if m.kings[A].gauge != c.want {
			t.Errorf("%s against %s: tempo %s, want %s", c.mine, c.theirs, m.kings[A].gauge, c.want)
		}
	}
}

func TestSharesOfOneQuantityAddAndApplyOnce(t *testing.T) {
	me, foe := spar(t, "roar-of-kings whetstone-oath blood-pact dainsleif", "weaken")
	me.cast()
	foe.cast()
	me.has(readAP, 157.5) // ATT +30% −25%, then AP +10% +15% +25%
}

func TestLUCPiercesAfterDEFIsRaisedAndStopsAtNothing(t *testing.T) {
	me, foe := spar(t, "luc=20", "vit=25 iron-verdict")
	foe.cast()
	me.strike().deals(128) // 50 × 1.4 − 30
	me, _ = spar(t, "luc=20", "vit=1")
	me.strike().deals(160)
}

func TestAHitRoundsToNearestAndDealsAtLeastOne(t *testing.T) {
	me, _ := spar(t, "att=1 twin-blades", "")
	me.cast().deals(2, 2) // 1.5
	me, _ = spar(t, "att=1 viper-jab", "")
	me.cast().deals(1) // 1.4
	me, _ = spar(t, "att=0", "vit=20")
	me.strike().deals(1)
}

func TestThresholdsIgnoreShields(t *testing.T) {
	me, foe := spar(t, "kingsbane", "aegis-of-ages hp=249")
	foe.cast()
	me.cast().deals(440)
}

func TestHitsThatTheClassicBuildsNeedToKill(t *testing.T) {
	for _, c := range []struct {
		attacker, defender string
		each               float64
		hits               int
	}{
		{warbringer, bastion, 9, 14},
		{bastion, warbringer, 2, 40},
		{bastion + " att=1", warbringer, 1, 80},
	} {
		me, foe := spar(t, c.attacker, c.defender)
		for range c.hits {
			if foe.hp == 0 {
				t.Errorf("%s killed in fewer than %d hits", c.attacker, c.hits)
			}
			me.strike().deals(c.each)
		}
		me.wins()
	}
}

func TestMilliForDisplay(t *testing.T) {
	for _, c := range []struct {
		m             Milli
		exact, tenths string
		ceil, round   int64
	}{
		{0, "0", "0", 0, 0},
		{1, "0.001", "0", 1, 0},
		{2500, "2.5", "2.5", 3, 3},
		{8049, "8.049", "8", 9, 8},
		{11950, "11.95", "12", 12, 12},
		{120000, "120", "120", 120, 120},
	} {
		if c.m.String() != c.exact || c.m.Tenths().String() != c.tenths || c.m.Ceil() != c.ceil || c.m.Round() != c.round {
			t.Errorf("got %s, %s, %d and %d, want %+v", c.m, c.m.Tenths(), c.m.Ceil(), c.m.Round(), c)
		}
	}
	if got := Milli(-250).String(); got != "-0.25" {
		t.Errorf("got %s, want -0.25", got)
	}
}
