package scenes

import (
	"slices"
	"strings"
	"testing"
	"time"

	"throne/internal/input"
	"throne/scenes/internal/sample"
	"throne/scenes/internal/ui"
	"throne/sim/career"
	"throne/sim/dice"
	"throne/sim/duel"
)

// crownedAs returns a new career whose King has a tier.
func crownedAs(tier career.Tier) career.State {
	for n := dice.Seed(0); ; n++ {
		if c := (sample.Diary{State: career.New(n), Now: sample.Now}); c.NextBirth().Tier == tier {
			c.Do(career.Forge{}, career.Crown{Name: "Osric"})
			return c.State
		}
	}
}

func relic(id string) duel.RelicID {
	found, _ := duel.RelicByID(id)
	return found
}

func TestFreePointsAreAimedTakenBackAndPlacedForGood(t *testing.T) {
	p := start(t, hostWith(t, sample.Newborn(SampleSeed)), "forge", phone)
	p.tap("More ATT", "More LUC", "Less LUC", "More VIT")
	p.expect("1 to place")
	if p.state().Placed != (duel.Stats{}) {
		t.Fatal("points were placed before the crowning")
	}
	p.tap("CROWN HIM", "Crucible", "Less ATT", "More INT", "More INT", "CONFIRM")
	if got, want := p.state().Placed, (duel.Stats{duel.ATT: 1, duel.VIT: 1, duel.INT: 1}); got != want {
		t.Errorf("placed %v, want %v", got, want)
	}
}

func TestQuittingMidRollCannotRollAgain(t *testing.T) {
	host := hostWith(t, career.New(3))
	p := start(t, host, "crucible", desktop)
	p.tap("FORGE")
	birth := p.state().Birth
	if p = start(t, host, "hub", desktop); p.state().Birth != birth || p.control("CROWN HIM") == nil {
		t.Errorf("came back to %+v, and the screen says %q", p.state().Birth, p.words())
	}
}

func TestMeltingAPreciousKingAsksTwiceAndCoolsTheForge(t *testing.T) {
	p := start(t, hostWith(t, crownedAs(career.Legendary)), "reforge", desktop)
	p.tap("Melt him", "Melt")
	p.expect("He is Legendary")
	p.press(input.Keyboard, input.Confirm) // a stray Enter cancels
	if p.settle(); p.state().Forges != 1 {
		t.Fatal("he was melted without the second confirmation")
	}
	p.tap("Melt him", "Melt", "Melt him")
	p.wait(4)
	p.tap("CROWN HIM", "Crucible")
	p.expect("24h 00m")
	p.tap("Skip for stars") // he has none
	p.tap("Skip for gems", "Spend")
	if s := p.state(); s.Forges != 2 || s.Gems != 50-career.SkipGems || p.control("Melt him") == nil {
		t.Errorf("%d forges and %d gems, and the screen says %q", s.Forges, s.Gems, p.words())
	}
}

func TestADrawIsShownOnceInFullAndThenEquipped(t *testing.T) {
	p := start(t, hostWith(t, crownedAs(career.Common)), "hub", desktop)
	p.tap("REDEEM")
	p.press(input.Keyboard, input.Confirm)
	if p.wait(1); p.control("CONTINUE") != nil {
		t.Fatal("the first ceremony could be skipped")
	}
	p.wait(3)
	drawn := p.state().LastDraw.Relic
	p.expect("A new relic", drawn.Name())
	p.tap("Equip", "Equip") // first the ceremony's, then the Reliquary's
	if slots := p.state().Loadout.Slots(); !slices.Contains(slots[:], drawn) {
		t.Errorf("%s is not among %v", drawn, slots)
	}
	p.tap("Hall", "REDEEM")
	p.press(input.Keyboard, input.Confirm)
	if p.wait(0.6); p.control("CONTINUE") == nil {
		t.Error("the second ceremony could not be skipped")
	}
}

func TestCandlesBurnWhileAwayAndStopAtThree(t *testing.T) {
	c := sample.Diary{State: crownedAs(career.Common), Now: sample.Now}
	c.Do(career.Redeem{}, career.Redeem{}, career.Redeem{})
	p := start(t, hostWith(t, c.State), "hub", desktop)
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
		if p.pass(step.pass); p.state().Charges != step.charges {
			t.Fatalf("%d charges, want %d", p.state().Charges, step.charges)
		}
		p.expect(step.words)
	}
}

func TestDustBuysTheRelicOfYourChoice(t *testing.T) {
	state := crownedAs(career.Common)
	state.Dust = career.DecreeDust
	p := start(t, hostWith(t, state), "hub", phone)
	p.tap("Relics", "Decree a Relic", "Decree", "Back", "REDEEM", "Excalibur", "Equip", "Claim")
	p.wait(1)
	p.expect("By decree")
	if s := p.state(); !s.Owns(relic("excalibur")) || s.Dust != 0 || s.Charges != 2 {
		t.Errorf("he has %v, %d dust and %d charges", s.Owned, s.Dust, s.Charges)
	}
}

func TestActivesAreReorderedByDragOrByButton(t *testing.T) {
	p := start(t, hostWith(t, crownedAs(career.Common)), "reliquary", desktop)
	a := p.state().Loadout.Actives
	p.drag(p.locate("Slot 1"), p.locate("Slot 3"))
	if got, want := p.state().Loadout.Actives, [4]duel.RelicID{a[1], a[2], a[0], a[3]}; got != want {
		t.Fatalf("after a drag: %v, want %v", got, want)
	}
	p.tap("Slot 1", a[3].Name())
	p.expect("MOVE TO SLOT 1", "Win chance", "% to ")
	p.tap("Equip")
	if got, want := p.state().Loadout.Actives, [4]duel.RelicID{a[3], a[2], a[0], a[1]}; got != want {
		t.Errorf("after a move: %v, want %v", got, want)
	}
}

func TestKeysCarryOnFromWhatWasClickedAndTwoClicksNeverUnequip(t *testing.T) {
	p := start(t, hostWith(t, crowded()), "reliquary", desktop)
	p.tap("Durandal", "Durandal", "Durandal")
	if p.expect("Without it"); p.state().Loadout.Weapon != relic("durandal") {
		t.Fatal("clicking his weapon took it off")
	}
	p.tap("Masamune")
	p.press(input.Keyboard, input.Confirm)
	if p.settle(); p.state().Loadout.Weapon != relic("masamune") {
		t.Errorf("Enter left him with %s", p.state().Loadout.Weapon)
	}
	p.press(input.Keyboard, input.Left)
	if lit := slices.DeleteFunc(p.scene().Controls().Shown(), func(c *ui.Control) bool { return !c.Lit() }); len(lit) != 1 {
		t.Errorf("%d controls show the focus", len(lit))
	}
}

func TestAQuestionShowsAPointingPlayerWhatEnterWillDo(t *testing.T) {
	p := start(t, hostWith(t, crowded()), "hub", desktop)
	if p.tap("FIGHT"); !p.control("Cancel").Lit() {
		t.Error("Cancel has the focus, but does not show it")
	}
}

func TestALongNameNeverHidesWhoseRowItIs(t *testing.T) {
	c := sample.Diary{State: sample.Veteran(SampleSeed), Now: sample.Now}
	c.Do(career.Crown{Name: "Maximilian the Magnificent Third"})
	start(t, hostWith(t, c.State), "hub", desktop).expect("Third You ")
}

func TestANewKingHasNoLastFive(t *testing.T) {
	c := sample.Diary{State: sample.Veteran(SampleSeed), Now: sample.Now}
	start(t, hostWith(t, c.State), "hub", desktop).expect(" W W ")
	c.Do(career.Forge{Sure: true}, career.Crown{Name: "Osric"})
	if words := start(t, hostWith(t, c.State), "hub", desktop).words(); !strings.Contains(words, "Last five To the death") {
		t.Errorf("the hall says %q", words)
	}
}

// loser returns a career whose next duel, of the given kind, is a loss.
func loser(before ...career.Command) career.State {
	for n := dice.Seed(0); ; n++ {
		c := sample.Diary{State: career.New(n), Now: sample.Now}
		c.Do(career.Forge{}, career.Crown{Name: "Osric"})
		c.Do(before...)
		if next, _ := c.Apply(career.Fight{Requiem: len(before) > 0}, c.Now); !next.History[0].Won {
			return c.State
		}
	}
}

func TestALossBringsCounselAndTheInfirmary(t *testing.T) {
	p := start(t, hostWith(t, loser()), "hub", desktop)
	p.tap("FIGHT")
	p.watch()
	p.expect("Counsel", "% of these")
	p.tap("Rematch")
	p.watch()
	p.tap("CONTINUE")
	if p.state().Duels != 1 {
		t.Fatal("a rematch counted as a ranked duel")
	}
	p.expect("Mending 20:00")
	p.tap("FIGHT", "Fight")
	if s := p.state(); s.Duels != 2 || s.Energy != career.MaxEnergy-1 {
		t.Errorf("%d duels and %d energy", s.Duels, s.Energy)
	}
}

func TestTheHallDoesNotGiveTheResultAway(t *testing.T) {
	p := start(t, hostWith(t, loser()), "hub", desktop)
	hall, before := p.scene(), p.words()
	p.press(input.Keyboard, input.Confirm)
	for p.scene() == hall {
		if words := p.words(); words != before {
			t.Fatalf("as it fades it says %q", words)
		}
		p.step(input.State{})
	}
}

func TestOneRequiemLossEndsTheRun(t *testing.T) {
	p := start(t, hostWith(t, loser(career.EnterRequiem{})), "records", phone)
	p.tap("Requiem")
	p.watch()
	p.expect("Your Requiem run is over")
	p.tap("CONTINUE")
	p.expect("Fallen")
	p.tap("Duel 1")
	if !p.theatre().Show().Bout.Requiem || p.state().Duels != 1 {
		t.Errorf("watching it again led to %q", p.words())
	}
}

func TestASeasonsEndIsToldOnceAndItsPrizeCanBeWorn(t *testing.T) {
	host := hostWith(t, crownedAs(career.Common))
	p := start(t, host, "hub", desktop)
	p.pass(29 * 24 * time.Hour)
	p.expect("Season 1 is over", "Iron Crown")
	p.tap("Wear it", "Records")
	p.expect("Season 2", "Iron Crown")
	p.tap("Crown more")
	p.expect("Plain")
	p.tap("Crown more")
	if p = start(t, host, "hub", desktop); p.control("Later") != nil || p.state().Worn.Crown == 0 {
		t.Errorf("after a restart he wears %+v, and the screen says %q", p.state().Worn, p.words())
	}
}

func TestSparringUsesAnyRelicAndChangesNothing(t *testing.T) {
	p := start(t, hostWith(t, crownedAs(career.Common)), "sparring", desktop)
	before := p.state()
	p.tap("Element more", "Relics", "Slot 7", "Mjolnir", "Equip")
	p.expect("Mjolnir", "UNEQUIP")
	p.tap("Back", "SPAR")
	p.expect("NOTHING AT STAKE")
	p.watch()
	if p.tap("CONTINUE"); p.state() != before || p.control("SPAR") == nil {
		t.Errorf("the career changed, or the screen says %q", p.words())
	}
}

func TestAHighlightReplaysItsMomentAndTheSpeedIsRemembered(t *testing.T) {
	host := hostWith(t, career.New(1))
	p := start(t, host, "verdict", phone)
	p.wait(5)
	p.tap("Decree")
	p.expect("57.")
	p.tap("4×")
	if p = start(t, host, "arena", phone); p.Session.Settings().Speed != 4 {
		t.Errorf("the speed is %d", p.Session.Settings().Speed)
	}
}

// A gamepad has only directions, so every control must be reachable by them.
func TestTheGamepadReachesEveryControl(t *testing.T) {
	for _, e := range catalogue() {
		for _, v := range screens[:5] {
			if v.Insets.Bottom > 0 || e.Name == "versus" {
				v = desktop
			}
			p := start(t, hostWith(t, sampleCareer(e)), e.Name, v)
			p.wait(min(e.Telling, 5))
			if missed := p.unreachable(); len(missed) > 0 {
				t.Errorf("%s at %d×%d: cannot reach %q", e.Name, v.Width, v.Height, missed)
			}
		}
	}
}

func (p *player) unreachable() (names []string) {
	group := p.scene().Controls()
	focus := func() *ui.Control {
		return group.Shown()[slices.IndexFunc(group.Shown(), (*ui.Control).Focused)]
	}
	if len(group.Shown()) == 0 {
		return nil
	}
	reached := []*ui.Control{focus()}
	for i := 0; i < len(reached); i++ {
		for _, way := range []input.Action{input.Up, input.Down, input.Left, input.Right} {
			group.Focus(reached[i])
			in := ui.Input{State: &input.State{Device: input.Gamepad}}
			in.Add(way)
			if group.Update(&in); !slices.Contains(reached, focus()) {
				reached = append(reached, focus())
			}
		}
	}
	for _, c := range group.Shown() {
		if !c.Disabled && !slices.Contains(reached, c) {
			names = append(names, c.Name)
		}
	}
	return names
}
