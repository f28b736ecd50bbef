package duel

import (
	"slices"
	"strings"
	"testing"
)

// decision is a position and the action that the first King must pick there.
type decision struct {
	mine, theirs string
	before       string // skills used first; the enemy's begin with "!"
	want         string // "" is the Royal Strike
}

func checkDecisions(t *testing.T, decisions []decision) {
	for _, d := range decisions {
		t.Run(d.mine+" against "+d.theirs, func(t *testing.T) {
			me, foe := spar(t, d.mine, d.theirs)
			for id := range strings.FieldsSeq(d.before) {
				if theirs, ok := strings.CutPrefix(id, "!"); ok {
					foe.use(theirs)
				} else {
					me.use(id)
				}
			}
			me.chooses(d.want)
		})
	}
}

func TestALethalStrikeComesFirst(t *testing.T) {
	const hurt = "warden hp=100 royal-salve "
	checkDecisions(t, []decision{
		{hurt, "hp=160", "", ""},
		{hurt, "hp=160.001", "", "royal-salve"},
		{hurt + "royal-cleave gilded-comet", "hp=1", "", "gilded-comet"},
		{hurt + "ember-lash", "hp=160", "", ""},
		{hurt + "lions-pounce royal-cleave", "hp=190", "", "lions-pounce"},
		{hurt + "royal-cleave", "hp=380", "royal-cleave", "royal-salve"},
		{hurt, "hp=40 aegis-of-ages", "!aegis-of-ages", ""},
		{hurt, "hp=41 aegis-of-ages", "!aegis-of-ages", "royal-salve"},
		{hurt, "hp=1 sanctuary", "!sanctuary", "royal-salve"},
		{hurt, "hp=1 parry-stance mothwing-veil ninth-life", "!parry-stance", ""},
	})
}

func TestAForecastCountsSureBonusesAndNoLuck(t *testing.T) {
	const hurt = "warden hp=100 royal-salve "
	checkDecisions(t, []decision{
		{hurt + "twin-blades", "hp=300", "", "twin-blades"},
		{hurt + "zulfiqar", "hp=176", "", ""},
		{hurt + "excalibur", "hp=259", "", ""},
		{hurt + "momentum", "hp=173", "momentum", ""},
		{hurt + "sweeping-edge royal-cleave", "hp=604", "royal-cleave royal-cleave", ""},
		{hurt + "tyrfing royal-cleave", "hp=970", "royal-cleave royal-cleave royal-cleave", ""},
		{hurt + "thunder-split", "hp=201", "", "royal-salve"},
		{hurt + "meteor-oath mjolnir luc=90", "hp=301", "", "royal-salve"},
		{hurt, "hp=61 guardians-oath", "!guardians-oath", "royal-salve"},
	})
}

func TestUnder35PercentAKingMendsOrElseWards(t *testing.T) {
	const kit = "royal-cleave aegis-of-ages menders-touch lifegift "
	checkDecisions(t, []decision{
		{kit + "hp=350", "", "", "royal-cleave"},
		{kit + "hp=349.999", "", "", "menders-touch"},
		{kit + "hp=349.999 order", "", "", "menders-touch"},
		{kit + "hp=349.999 trickster", "", "aegis-of-ages", "menders-touch"},
		{kit + "hp=10", "", "menders-touch", "lifegift"},
		{kit + "hp=10", "", "menders-touch lifegift", "aegis-of-ages"},
		{kit + "hp=10", "", "menders-touch lifegift aegis-of-ages", "royal-cleave"},
	})
}

func TestEachTacticRanksTheSchools(t *testing.T) {
	const strike, ward, boon, hex, mend = "royal-cleave", "iron-verdict", "steelsong", "jinx", "menders-touch"
	for tactic, ranking := range map[string][]string{
		"brawler":   {strike, boon, hex, ward, mend},
		"warden":    {mend, ward, hex, boon, strike},
		"trickster": {hex, boon, strike, ward, mend},
	} {
		for i, better := range ranking {
			for _, worse := range ranking[i+1:] {
				kit := "hp=500 " + worse + " " + better + " "
				checkDecisions(t, []decision{
					{kit + tactic, "", "", better},
					{kit + tactic, "", better, worse},
					{kit + tactic, "", better + " " + worse, ""},
					{kit + "order", "", "", worse},
				})
			}
		}
	}
}

func TestWithinASchoolStrikesGoByForecastAndTheRestBySlot(t *testing.T) {
	checkDecisions(t, []decision{
		{"royal-cleave gilded-comet", "", "", "gilded-comet"},
		{"royal-cleave gilded-comet order", "", "", "royal-cleave"},
		{"lions-pounce royal-cleave", "", "", "lions-pounce"},
		{"gilded-comet void-piercer", "vit=100", "", "void-piercer"},
		{"steelsong roar-of-kings", "", "", "steelsong"},
	})
}

func TestEmptySlotsAreSkipped(t *testing.T) {
	k := parseBuild(t, "order royal-cleave").King
	k.Actives[0], k.Actives[3] = NoRelic, k.Actives[0]
	if got := Record(Standard(), k, parseBuild(t, bastion).King, 1).Events[0]; got.Relic != k.Actives[3] {
		t.Errorf("the duel opened with %+v, want Royal Cleave", got)
	}
}

func TestNothingIsAimedAtAnImmuneEnemy(t *testing.T) {
	checkDecisions(t, []decision{
		{"gilded-comet weaken feast-of-crows", "sanctuary", "!sanctuary", ""},
		{"gilded-comet weaken feast-of-crows steelsong order", "sanctuary", "!sanctuary", "steelsong"},
	})
}

func TestOnlyThreeStrikesMustBeatTheRoyalStrike(t *testing.T) {
	checkDecisions(t, []decision{
		{"seven-cuts", "", "", "seven-cuts"},
		{"seven-cuts order", "vit=50", "", ""},
		{"grave-toll hp=801", "", "", ""},
		{"grave-toll hp=800", "", "", "grave-toll"},
		{"last-light hp=901", "", "", ""},
		{"last-light hp=900", "", "", "last-light"},
		{"viper-jab", "", "", "viper-jab"},
		{"frost-palm", "", "", "frost-palm"},
		{"kingsbane", "", "", "kingsbane"},
	})
}

func TestAPlainHealWaitsForItsShareToBeMissing(t *testing.T) {
	for id, missing := range map[string]float64{
		"menders-touch": 70, "royal-salve": 120, "second-wind": 120, "sanctified-renewal": 180,
		"lifegift": 250, "miracle-of-the-first-king": 600, "dawnbreak": 100,
	} {
		me, _ := spar(t, id+" int=10", "")
		me.at(1000 - missing).chooses(id)
		me.at(1000.001 - missing).chooses("")
	}
}

func TestSkillsThatNeedSomethingToWorkOn(t *testing.T) {
	checkDecisions(t, []decision{
		{"repose hp=100", "", "", ""},
		{"repose", "jinx", "!jinx", "repose"},
		{"repose bloodrage", "tizona", "bloodrage", ""},
		{"dawnbreak", "jinx", "!jinx", "dawnbreak"},
		{"crimson-communion hp=500", "", "", ""},
		{"crimson-communion aegis-of-ages hp=940", "", "aegis-of-ages", "crimson-communion"},
		{"crimson-communion aegis-of-ages hp=940.001", "", "aegis-of-ages", ""},
		{"mirror-mantle", "frost-palm", "", ""},
		{"mirror-mantle", "jinx", "!jinx", "mirror-mantle"},
		{"seal-relic", "", "", ""},
		{"seal-relic", "royal-salve", "", "seal-relic"},
		{"seal-relic", "steelsong", "!steelsong", ""},
		{"sunder-armor luc=4", "vit=3", "", ""},
		{"sunder-armor luc=4", "vit=4", "", "sunder-armor"},
		{"foresight int=2", "agi=2", "", ""},
		{"foresight int=2", "agi=3", "", "foresight"},
	})
}

func TestSanctuaryWaitsUntilTheEnemyIsAboutToAct(t *testing.T) {
	me, foe := spar(t, "sanctuary", "agi=1")
	foe.gauge = 6_000_000 - 89*37_000
	me.chooses("sanctuary")
	foe.gauge--
	me.chooses("")
}

func TestNothingElseIsEverPointless(t *testing.T) {
	choosy := strings.Fields(`grave-toll last-light repose mirror-mantle second-wind sunder-armor seal-relic
		menders-touch royal-salve sanctified-renewal lifegift crimson-communion dawnbreak miracle-of-the-first-king`)
	for id := RelicID(1); id.Kind() == ActiveKind; id++ {
		want := id.String()
		if slices.Contains(choosy, want) {
			want = ""
		}
		me, _ := spar(t, id.String(), "")
		me.chooses(want)
	}
}
