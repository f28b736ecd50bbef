package duel_test

import (
	"fmt"
	"testing"
	"time"

	"throne/game"
	"throne/scenes"
	"throne/scenes/internal/drive"
	"throne/scenes/internal/kingart"
	"throne/scenes/internal/sample"
	"throne/sim/career"
	"throne/sim/duel"
)

func chanceAgainstRival(p *drive.Player) string {
	chance := drive.ChanceAgainst(p.State().King(), []career.Contender{p.State().NextRival()})
	return fmt.Sprintf("%d%%", (chance * 100).Round())
}

func TestTheHallShowsTheRivalWhomFightBrings(t *testing.T) {
	for _, v := range []game.Viewport{smallPhone, drive.Desktop} {
		host := drive.HostWith(t, sample.Veteran(scenes.SampleSeed))
		p := drive.Start(t, host, "hub", v)
		shown := p.State().NextRival().King
		build := []string{"vs " + shown.Name, shown.Tactic.Name() + " vs"}
		for stat, points := range shown.Stats {
			build = append(build, kingart.StatText(duel.Stat(stat), points))
		}
		p.Expect(build...)
		before := chanceAgainstRival(p)
		p.Expect(before + " You win")

		p.Tap("Next rival", "Warden", "Change relics", "Slot 1", "Royal Cleave", "Equip")
		after := chanceAgainstRival(p)
		if after == before {
			t.Fatalf("the changes left his chance at %s", before)
		}
		p.Expect(after + " Vs " + shown.Name)
		p.Pass(30 * time.Hour)
		p = drive.Start(t, host, "hub", v)
		p.Expect(build...)
		p.Expect(after + " You win")

		p.Tap("FIGHT")
		bout, _ := p.State().LastBout()
		if bout.Sides[duel.B].King != shown || bout.Sides[duel.A].King.Tactic != duel.Warden {
			t.Errorf("the hall showed %+v, and the duel was %+v", shown, bout.Sides)
		}
	}
}

func TestTheRivalsWholeBuildIsExplainedOneTapAway(t *testing.T) {
	state := sample.Veteran(scenes.SampleSeed)
	for place := range state.House {
		state.House[place].King.Loadout = drive.Crowded().Loadout
		state.House[place].King.Element = duel.Water
	}
	p := drive.Start(t, drive.HostWith(t, state), "hub", drive.Desktop)
	p.Tap("Next rival")
	p.Expect("It beats your Fire", "Slot by slot", "How often he acts", chanceAgainstRival(p))
	for _, id := range drive.Crowded().Loadout.Slots() {
		p.Expect(id.Name(), duel.Standard().Describe(id))
	}
	p.CheckLayout("a rival with seven relics")
	p.Tap("To the Hall")
	p.CheckLayout("his card")
}

func TestTheReliquaryComparesRelicsAgainstTheNextRival(t *testing.T) {
	p := drive.Start(t, drive.HostWith(t, sample.Veteran(scenes.SampleSeed)), "reliquary", drive.Desktop)
	p.Tap("Royal Cleave")
	p.Expect(chanceAgainstRival(p)+" to ", p.State().NextRival().King.Name+", your next rival")
}

func TestAPhoneExplainsTheTacticsAndNamesTheRelics(t *testing.T) {
	p := drive.Start(t, drive.HostWith(t, drive.CrownedAs(career.Common)), "hub", smallPhone)
	p.Expect("Damage first", "Survival first", "Control first", "Slot by slot", "Strikes, then boons")
	p.Tap("Trickster")
	p.Expect("Hexes, then boons")
	p.Tap("Relics")
	p.Expect("Ember Lash Royal Cleave Aegis of Ages Royal Salve No passive", "Miracle of the First King", "Excalibur")
	if p.Control("Royal Salve").Rect.Y >= p.Control("Sunder").Rect.Y {
		t.Error("a relic that he owns is listed after one that he lacks")
	}
}

func TestAServersHallPromisesNoRivalAndSellsNoLooks(t *testing.T) {
	p := drive.Start(t, drive.HostWith(t, sample.Veteran(scenes.SampleSeed)), "online", drive.Desktop)
	p.Tap("ENTER THE HALL")
	p.Expect("FIGHT vs ", "Win +12 to +24 TP")
	if p.Control("Next rival") != nil || p.Control("Looks") != nil {
		t.Errorf("the hall says %q", p.Words())
	}
	p.CheckLayout("a server's hall")
}
