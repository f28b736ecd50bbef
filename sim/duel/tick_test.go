package duel

import (
	"slices"
	"testing"
)

func TestAKingActsWhenHisGaugeFillsAndKeepsTheOverflow(t *testing.T) {
	me, _ := spar(t, "att=1", "att=1 agi=1")
	var ticks []Tick
	for _, e := range me.run(170).events {
		if e.Kind == Acted {
			ticks = append(ticks, e.Tick)
		}
	}
	// 6000 ÷ 145 is 41.4 ticks, and 6000 ÷ 37 is 162.2.
	if want := []Tick{42, 83, 125, 163, 166}; !slices.Equal(ticks, want) {
		t.Errorf("actions came on ticks %v, want %v", ticks, want)
	}
}

// bothAct plays a tick on which both gauges are full.
func (k *sparrer) bothAct() aftermath {
	k.setGauge(FullGauge)
	k.foe.setGauge(FullGauge)
	return k.run(1)
}

func TestTheHigherTempoActsFirstAndEqualsTossACoin(t *testing.T) {
	for theirs, aFirst := range map[string]float64{"agi=9": 1, "zephyrborn": 0, "": 0.5} {
		me, _ := spar(t, "", theirs)
		me.sometimes(aFirst, me.bothAct, func(o aftermath) bool { return o.actors() == "ab" })
	}
}

func TestTheSecondKingChoosesFromTheNewState(t *testing.T) {
	me, foe := spar(t, "zephyrborn", "royal-salve")
	me.bothAct().deals(160)
	foe.has(readHP, 960)
}

func TestADeadOrStunnedKingLosesHisTurn(t *testing.T) {
	me, _ := spar(t, "zephyrborn hp=1", "hp=1")
	me.bothAct().deals(160)
	me.wins()

	me, foe := spar(t, "zephyrborn ironknock", "")
	if got := me.sometimes(0.12, me.bothAct, debuffed).actors(); got != "a" {
		t.Errorf("%q acted, want only a", got)
	}
	held := foe.gauge
	me.setGauge(-FullGauge) // out of the way
	if got := me.run(41).actors(); got != "" || foe.gauge != held {
		t.Errorf("during the stun %q acted and the gauge went from %s to %s", got, held, foe.gauge)
	}
	if got := me.run(1).actors(); got != "b" {
		t.Errorf("as the stun ended %q acted, want b", got)
	}
}

func TestHarmfulPulsesComeBeforeHealingPulses(t *testing.T) {
	me, foe := spar(t, "ember-lash", "everheart hp=163")
	me.cast()
	me.wait(Second)
	foe.has(readHP, 0)
	me.wins()
}

func TestBleedingIsPaidBeforeBurn(t *testing.T) {
	me, foe := spar(t, "ember-lash", "bloodrage hp=164")
	foe.cast()
	me.cast()
	me.wait(Second) // 4 HP bleeds to 1 and then burns; the other way he would live
	me.wins()
}

func TestAStatusEndsBeforeTheActionsOfItsLastTick(t *testing.T) {
	me, foe := spar(t, "", "sanctuary")
	foe.cast()
	me.wait(89)
	me.setGauge(FullGauge)
	me.run(1).deals(160)
}

func TestCooldownsRunThroughMissesAndSeals(t *testing.T) {
	me, foe := spar(t, "royal-cleave gilded-comet", "parry-stance seal-relic")
	foe.cast()
	me.cast().deals()
	me.wait(3 * Second)
	foe.use("seal-relic")
	me.wait(3*Second - 1)
	me.chooses("")
	me.wait(1)
	me.chooses("royal-cleave")
}

func TestADoubleKnockoutGoesByTheTieRuleAndLeavesOneHP(t *testing.T) {
	me, _ := spar(t, "hp=10 zephyrborn", "hp=10 thorn-covenant")
	me.strike()
	me.wins()
	me.has(readHP, 1)

	me, foe := spar(t, "hp=10", "hp=10 thorn-covenant zephyrborn")
	me.strike()
	foe.wins()
	foe.has(readHP, 1)
	me.has(readHP, 0)

	me, _ = spar(t, "hp=10 frost-palm", "hp=10 thorn-covenant zephyrborn")
	me.cast() // the slow lands before the death check
	me.wins()

	me, foe = spar(t, "hp=161 ember-lash", "hp=161 ember-lash")
	me.cast()
	foe.cast()
	me.wait(Second - 1)
	me.sometimes(0.5, func() aftermath { return me.wait(1) }, func(aftermath) bool { return me.hp == One && foe.hp == 0 })
}

func TestTheDecreeHalvesHealingFromTick3600AndHurtsNobody(t *testing.T) {
	me, foe := spar(t, "royal-salve aegis-of-ages hp=100", "royal-salve dainsleif hp=100")
	me.wait(3599)
	me.cast()
	me.has(readHP, 220)
	if got := me.wait(1).events; len(got) != 1 || got[0].Kind != Decreed {
		t.Errorf("tick 3600 logged %+v, want only the Decree", got)
	}
	me.cast()
	me.has(readHP, 280)
	foe.cast()
	foe.has(readHP, 130)
	me.use("aegis-of-ages")
	me.has(readShield, 120)
	me.pulses(0, 0)
}

func TestSuddenDeathTakesTheLowerShareOfHP(t *testing.T) {
	me, foe := spar(t, "max=100 hp=50.001", "hp=500 aegis-of-ages sanctuary ninth-life zephyrborn")
	me.wait(5399)
	foe.use("aegis-of-ages")
	foe.use("sanctuary")
	if _, over := me.t.match.Result(); over {
		t.Error("the duel ended before tick 5400")
	}
	me.wait(1)
	me.wins()
	foe.has(readHP, 0)
	if result, _ := me.t.match.Result(); !result.SuddenDeath || result.Ticks != 5400 {
		t.Errorf("got %+v, want Sudden Death on tick 5400", result)
	}
}

func TestSuddenDeathFollowsTheLastActionsAndTiesGoByTempo(t *testing.T) {
	me, _ := spar(t, "hp=900", "")
	me.wait(5399)
	me.setGauge(FullGauge)
	me.run(1).deals(160)
	me.wins()

	me, foe := spar(t, "max=100 hp=50", "hp=500 zephyrborn")
	me.wait(5400)
	foe.wins()

	me, _ = spar(t, "max=100 hp=50", "hp=500")
	me.wait(5399)
	me.sometimes(0.5, func() aftermath { return me.wait(1) }, func(aftermath) bool { return me.hp > 0 })
}

func TestAFinishedDuelStaysAsItEnded(t *testing.T) {
	m := NewMatch(Standard(), parseBuild(t, warbringer).King, parseBuild(t, bastion).King, 1)
	want := m.Finish()
	m.Step()
	if got := m.Finish(); got != want || m.Tick() != want.Ticks {
		t.Errorf("got %+v on tick %d, want %+v", got, m.Tick(), want)
	}
}

// When jumping, the immunity was once counted from the last tick with an
// event instead of the pulse's own, and so ended early.
func TestNinthLifeFromAPulseCountsFromThatTickWhenJumping(t *testing.T) {
	me, foe := spar(t, "viper-jab agi=1", "ninth-life agi=1 hp=141")
	me.wait(10)
	me.cast()
	foe.has(readHP, 1)
	var ticks []Tick
	for _, e := range me.t.play(func() { me.t.match.Finish() }).events {
		if e.Relic.String() == "ninth-life" && e.Kind != Survived {
			ticks = append(ticks, e.Tick)
		}
	}
	if want := []Tick{70, 159}; !slices.Equal(ticks, want) {
		t.Errorf("the immunity began and ended on ticks %v, want %v", ticks, want)
	}
}
