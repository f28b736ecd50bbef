package duel_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	"throne/internal/input"
	"throne/scenes"
	"throne/scenes/internal/drive"
	"throne/scenes/internal/sample"
	"throne/scenes/internal/ui"
	"throne/sim/career"
	"throne/sim/dice"
	"throne/sim/duel"
)

func TestFreePointsAreAimedTakenBackAndPlacedForGood(t *testing.T) {
	p := drive.Start(t, drive.HostWith(t, sample.Newborn(scenes.SampleSeed)), "forge", drive.Phone)
	p.Tap("More ATT", "More LUC", "Less LUC", "More VIT")
	p.Expect("1 to place")
	if p.State().Placed != (duel.Stats{}) {
		t.Fatal("points were placed before the crowning")
	}
	p.Tap("CROWN HIM", "Crucible", "Less ATT", "More INT", "More INT", "CONFIRM")
	got, want := p.State().Placed, (duel.Stats{duel.ATT: 1, duel.VIT: 1, duel.INT: 1})
	if got != want {
		t.Errorf("placed %v, want %v", got, want)
	}
}

func TestQuittingMidRollCannotRollAgain(t *testing.T) {
	host := drive.HostWith(t, career.New(3))
	p := drive.Start(t, host, "crucible", drive.Desktop)
	p.Tap("FORGE")
	birth := p.State().Birth
	p = drive.Start(t, host, "hub", drive.Desktop)
	if p.State().Birth != birth || p.Control("CROWN HIM") == nil {
		t.Errorf("came back to %+v, and the screen says %q", p.State().Birth, p.Words())
	}
}

func TestMeltingAPreciousKingAsksTwiceAndCoolsTheForge(t *testing.T) {
	p := drive.Start(t, drive.HostWith(t, drive.CrownedAs(career.Legendary)), "reforge", drive.Desktop)
	p.Tap("Melt him", "Melt")
	p.Expect("He is Legendary")
	p.PressKey(input.Keyboard, input.Confirm) // a stray Enter cancels
	p.Settle()
	if p.State().Forges != 1 {
		t.Fatal("he was melted without the second confirmation")
	}
	p.Tap("Melt him", "Melt", "Melt him")
	p.Wait(4)
	p.Tap("CROWN HIM", "Crucible")
	p.Expect("24h 00m")
	p.Tap("Skip for stars") // he has none
	p.Tap("Skip for gems", "Spend")
	if s := p.State(); s.Forges != 2 || s.Gems != 50-career.SkipGems || p.Control("Melt him") == nil {
		t.Errorf("%d forges and %d gems, and the screen says %q", s.Forges, s.Gems, p.Words())
	}
}

func TestADrawIsShownOnceInFullAndThenEquipped(t *testing.T) {
	p := drive.Start(t, drive.HostWith(t, drive.CrownedAs(career.Common)), "hub", drive.Desktop)
	p.Tap("REDEEM")
	p.PressKey(input.Keyboard, input.Confirm)
	p.Wait(1)
	if p.Control("CONTINUE") != nil {
		t.Fatal("the first ceremony could be skipped")
	}
	p.Wait(3)
	drawn := p.State().LastDraw.Relic
	p.Expect("A new relic", drawn.Name())
	p.Tap("Equip", "Equip") // first the ceremony's, then the Reliquary's
	if slots := p.State().Loadout.Slots(); !slices.Contains(slots[:], drawn) {
		t.Errorf("%s is not among %v", drawn, slots)
	}
	p.Tap("Hall", "REDEEM")
	p.PressKey(input.Keyboard, input.Confirm)
	p.Wait(0.6)
	if p.Control("CONTINUE") == nil {
		t.Error("the second ceremony could not be skipped")
	}
}

func TestCandlesBurnWhileAwayAndStopAtThree(t *testing.T) {
	c := sample.Script{State: drive.CrownedAs(career.Common), Now: sample.Now}
	c.Do(career.Redeem{}, career.Redeem{}, career.Redeem{})
	p := drive.Start(t, drive.HostWith(t, c.State), "hub", drive.Desktop)
	for _, step := range []struct {
		pass    time.Duration
		charges int32
		words   string
	}{
		{31 * time.Hour, 0, "41h 00m"},
		{42 * time.Hour, 1, "71h 00m"},
		{-48 * time.Hour, 1, "71h 00m"}, // a clock set back takes nothing away
		{20 * 24 * time.Hour, 3, "Full"},
	} {
		p.Pass(step.pass)
		if p.State().Charges != step.charges {
			t.Fatalf("%d charges, want %d", p.State().Charges, step.charges)
		}
		p.Expect(step.words)
	}
}

func TestDustBuysTheRelicOfYourChoice(t *testing.T) {
	state := drive.CrownedAs(career.Common)
	state.Dust = career.DecreeDust
	p := drive.Start(t, drive.HostWith(t, state), "hub", drive.Phone)
	p.Tap("Relics", "Decree a Relic", "Decree", "Back", "REDEEM", "Excalibur", "Equip", "Claim")
	p.Wait(1)
	p.Expect("By decree")
	if s := p.State(); !s.Owns(drive.Relic("excalibur")) || s.Dust != 0 || s.Charges != 2 {
		t.Errorf("he has %v, %d dust and %d charges", s.Owned, s.Dust, s.Charges)
	}
}

func TestActivesAreReorderedByDragOrByButton(t *testing.T) {
	p := drive.Start(t, drive.HostWith(t, drive.CrownedAs(career.Common)), "reliquary", drive.Desktop)
	a := p.State().Loadout.Actives
	p.Drag(p.Locate("Slot 1"), p.Locate("Slot 3"))
	if got, want := p.State().Loadout.Actives, [4]duel.RelicID{a[1], a[2], a[0], a[3]}; got != want {
		t.Fatalf("after a drag: %v, want %v", got, want)
	}
	p.Tap("Slot 1", a[3].Name())
	p.Expect("MOVE TO SLOT 1", "Win chance", "% to ")
	p.Tap("Equip")
	if got, want := p.State().Loadout.Actives, [4]duel.RelicID{a[3], a[2], a[0], a[1]}; got != want {
		t.Errorf("after a move: %v, want %v", got, want)
	}
}

func TestKeysCarryOnFromWhatWasClickedAndTwoClicksNeverUnequip(t *testing.T) {
	p := drive.Start(t, drive.HostWith(t, drive.Crowded()), "reliquary", drive.Desktop)
	p.Tap("Durandal", "Durandal", "Durandal")
	p.Expect("Without it")
	if p.State().Loadout.Weapon != drive.Relic("durandal") {
		t.Fatal("clicking his weapon took it off")
	}
	p.Tap("Masamune")
	p.PressKey(input.Keyboard, input.Confirm)
	p.Settle()
	if p.State().Loadout.Weapon != drive.Relic("masamune") {
		t.Errorf("Enter left him with %s", p.State().Loadout.Weapon)
	}
	p.PressKey(input.Keyboard, input.Left)
	if lit := slices.DeleteFunc(p.Scene().Controls().Shown(), func(c *ui.Control) bool { return !c.Lit() }); len(lit) != 1 {
		t.Errorf("%d controls show the focus", len(lit))
	}
}

func TestAQuestionShowsAPointingPlayerWhatEnterWillDo(t *testing.T) {
	p := drive.Start(t, drive.HostWith(t, drive.Crowded()), "hub", drive.Desktop)
	p.Tap("FIGHT")
	if !p.Control("Cancel").Lit() {
		t.Error("Cancel has the focus, but does not show it")
	}
}

func TestALongNameNeverHidesWhoseRowItIs(t *testing.T) {
	c := sample.Script{State: sample.Veteran(scenes.SampleSeed), Now: sample.Now}
	c.Do(career.Crown{Name: "Maximilian the Magnificent Third"})
	drive.Start(t, drive.HostWith(t, c.State), "hub", drive.Desktop).Expect("Third You ")
}

func TestANewKingHasNoLastFive(t *testing.T) {
	c := sample.Script{State: sample.Veteran(scenes.SampleSeed), Now: sample.Now}
	drive.Start(t, drive.HostWith(t, c.State), "hub", drive.Desktop).Expect(" W W ")
	c.Do(career.Forge{Sure: true}, career.Crown{Name: "Osric"})
	if words := drive.Start(t, drive.HostWith(t, c.State), "hub", drive.Desktop).Words(); !strings.Contains(words, "Last five FIGHT") {
		t.Errorf("the hall says %q", words)
	}
}

// loser returns a career whose next duel, of the given kind, is a loss.
func loser(before ...career.Command) career.State {
	for n := dice.Seed(0); ; n++ {
		c := sample.Script{State: career.New(n), Now: sample.Now}
		c.Do(career.Forge{}, career.Crown{Name: "Osric"})
		c.Do(before...)
		if next, _ := c.Apply(career.Fight{Requiem: len(before) > 0}, c.Now); !next.History[0].Won {
			return c.State
		}
	}
}

func TestALossBringsCounselAndTheInfirmary(t *testing.T) {
	p := drive.Start(t, drive.HostWith(t, loser()), "hub", drive.Desktop)
	p.Tap("FIGHT")
	p.Watch()
	p.Expect("Counsel", "% of these")
	p.Tap("Rematch")
	p.Watch()
	p.Tap("CONTINUE")
	if p.State().Duels != 1 {
		t.Fatal("a rematch counted as a ranked duel")
	}
	p.Expect("Mending 20:00")
	p.Tap("FIGHT", "Fight")
	if s := p.State(); s.Duels != 2 || s.Energy != career.MaxEnergy-1 {
		t.Errorf("%d duels and %d energy", s.Duels, s.Energy)
	}
}

func TestTheHallDoesNotGiveTheResultAway(t *testing.T) {
	p := drive.Start(t, drive.HostWith(t, loser()), "hub", drive.Desktop)
	hall, before := p.Scene(), p.Words()
	p.PressKey(input.Keyboard, input.Confirm)
	for p.Scene() == hall {
		if words := p.Words(); words != before {
			t.Fatalf("as it fades it says %q", words)
		}
		p.Tick(input.State{})
	}
}

func TestOneRequiemLossEndsTheRun(t *testing.T) {
	p := drive.Start(t, drive.HostWith(t, loser(career.EnterRequiem{})), "records", drive.Phone)
	p.Tap("Requiem")
	p.Watch()
	p.Expect("Your Requiem run is over")
	p.Tap("CONTINUE")
	p.Expect("Fallen")
	p.Tap("Duel 1")
	if !p.ReplayScreen().Show().Bout.Requiem || p.State().Duels != 1 {
		t.Errorf("watching it again led to %q", p.Words())
	}
}

func TestASeasonsEndIsToldOnceAndItsPrizeCanBeWorn(t *testing.T) {
	host := drive.HostWith(t, drive.CrownedAs(career.Common))
	p := drive.Start(t, host, "hub", drive.Desktop)
	p.Pass(29 * 24 * time.Hour)
	p.Expect("Season 1 is over", "Iron Crown")
	p.Tap("Wear it", "Records")
	p.Expect("Season 2", "Iron Crown")
	p.Tap("Crown more")
	p.Expect("Plain")
	p.Tap("Crown more")
	p = drive.Start(t, host, "hub", drive.Desktop)
	if p.Control("Later") != nil || p.State().Worn.Crown == 0 {
		t.Errorf("after a restart he wears %+v, and the screen says %q", p.State().Worn, p.Words())
	}
}

func TestSparringUsesAnyRelicAndChangesNothing(t *testing.T) {
	p := drive.Start(t, drive.HostWith(t, drive.CrownedAs(career.Common)), "sparring", drive.Desktop)
	before := p.State()
	p.Tap("Element more", "Relics", "Slot 7", "Mjolnir", "Equip")
	p.Expect("Mjolnir", "UNEQUIP")
	p.Tap("Back", "SPAR")
	p.Expect("NOTHING AT STAKE")
	p.Watch()
	p.Tap("CONTINUE")
	if p.State() != before || p.Control("SPAR") == nil {
		t.Errorf("the career changed, or the screen says %q", p.Words())
	}
}

func TestAHighlightReplaysItsMomentAndTheSpeedIsRemembered(t *testing.T) {
	host := drive.HostWith(t, career.New(1))
	p := drive.Start(t, host, "verdict", drive.Phone)
	p.Wait(5)
	p.Tap("Decree")
	p.Expect("57.")
	p.Tap("4×")
	p = drive.Start(t, host, "arena", drive.Phone)
	if p.Session.Settings().Speed != 4 {
		t.Errorf("the speed is %d", p.Session.Settings().Speed)
	}
}

// A gamepad has only directions, so every control must be reachable by them.
