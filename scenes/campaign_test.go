package scenes

import (
	"fmt"
	"strings"
	"testing"

	"throne/internal/save"
	"throne/scenes/internal/enginetest"
	"throne/scenes/internal/sample"
	"throne/sim/career"
	"throne/sim/skirmish"
	"throne/sim/skirmish/campaign"
)

func TestACampaignEncounterByTouchLeadsToSpoilsADeedAndARest(t *testing.T) {
	host := hostWith(t, career.New(1))
	p := start(t, host, "camp", phone)
	p.tapFitting("Heroes more", "SET OUT", "MARCH")
	sawIntent := false
	p.fight(p.tapFitting, 12, func() {})

	p = start(t, host, "camp", phone)
	p.tap("CONTINUE", "TO THE FIGHT")
	p.fight(p.tapFitting, 1000, func() {
		m := p.fray().Match()
		for _, intent := range m.Intents() {
			if intent.Damage > 0 && m.Active == skirmish.Party && !sawIntent {
				p.Resize(desktop)
				p.wait(0.05)
				p.expect(fmt.Sprintf("%d to %s", intent.Damage, m.Setup().Sheets[intent.Target].Name))
				p.Resize(phone)
				p.wait(0.05)
				sawIntent = true
			}
		}
	})
	p.expect("Victory")
	p.tapFitting("CONTINUE", "CHOOSE THE SPOILS")
	p.checkLayout("the spoils")
	p.tapFitting("Crossbow", "Aldith")
	moment := p.skirmish().Campaign.State.Moments[0]
	name := p.skirmish().Campaign.State.Heroes[moment.Hero].Name
	p.tapFitting("1. "+name, "Unhorse", "Hero 1", "Spare 1: Crossbow")
	p.checkLayout("a combat face")
	p.tap("Close", fmt.Sprint("Hero ", moment.Hero+1), "Story")
	p.expect("Unhorse", "Rests taken: 1")
	p.checkLayout("a story face")

	saved := p.skirmish().Campaign
	hero := saved.State.Heroes[moment.Hero]
	if !sawIntent || saved.Fight != nil || saved.State.Phase != campaign.Road || saved.State.Heroes[0].Gear[0].ID != "crossbow" || hero.Story.Deeds[0].Text != moment.Text {
		t.Errorf("intent seen: %v; the campaign is %+v", sawIntent, saved)
	}
}

func TestAPersonRunsTheTableAsGM(t *testing.T) {
	enginetest.NeedDisplay(t) // for the input method
	p := start(t, hostWith(t, career.New(1)), "camp", phone)
	p.tap("GM more", "SET OUT", "Call Camp", "Hero 2", "Story", "Grant a feat", "To Me!")
	p.checkLayout("a line of story")
	p.tap("DONE", "Grant a feat", "Unhorse", "DONE", "Close", "MARCH", "GM")
	p.checkLayout("the GM's controls")
	p.Resize(phone)
	p.settle()
	p.tap("Figure 3 less", "Figure 3 less", "Hold the waves back", "GM", "Wave more", "Add a wave", "Figure 2", "Feat")
	p.expect("To Me!", "Unhorse")
	p.tap("Close", "END TURN", "CONFIRM")
	p.await()
	p.tap("END TURN", "CONFIRM")
	p.await()
	m := p.fray().Match()
	p.declare(p.tapFitting, m.Script())
	p.await()
	p.tap("GM", "Hand over this block")
	for p.await(); p.control("Do not react") != nil; p.await() {
		p.tap("Do not react")
	}
	if levy := m.Figures[2]; m.Round != 2 || m.Active != skirmish.Party || levy.Health > levy.MaxHealth-2 || m.Figures[4].Class.ID != "bowman" {
		t.Fatalf("in round %d the screen says %q", m.Round, p.words())
	}
	p.tap("Log")
	p.expect("holds the waves back", "adds a wave")
	p.checkLayout("the log")
	if journal := strings.Join(p.skirmish().Campaign.State.Journal, " "); !strings.Contains(journal, "Camp is made") || !strings.Contains(journal, "Wulfric earns To Me!") {
		t.Errorf("the journal is %q", journal)
	}
}

func TestTheLastFightIsLostRetriedAndWon(t *testing.T) {
	p := start(t, hostWith(t, career.New(1)), "camp", phone)
	c := sample.Campaign(SampleSeed, 3)
	if err := c.MoveOn(); err != nil {
		t.Fatal(err)
	}
	p.Session.Amend(func(s *save.Profile) { s.Skirmish.Campaign = &save.Campaign{State: c.State, HumanGM: true} }, func(error) {})
	p.settle()
	// The GM's rulings settle it quickly, one point at a time.
	strikeDown := func(side skirmish.Side) {
		for m := p.fray().Match(); !m.Over; {
			p.tap("GM")
			for who := range m.Count {
				for m.Figures[who].Side == side && m.Figures[who].Standing() {
					p.tap(fmt.Sprintf("Figure %d less", who+1))
				}
			}
			for round := m.Round; !m.Over && m.Round == round && m.NextToAct() < m.Heroes; p.await() {
				if p.control("Close") != nil {
					p.tap("Close")
				}
				p.tap("END TURN", "CONFIRM")
			}
		}
		p.tap("CONTINUE")
	}
	p.tap("CONTINUE", "MARCH", "March on")
	strikeDown(skirmish.Party)
	p.expect("The bitter end", "Second Wind")
	p.checkLayout("the bitter end")
	p.tap("TRY AGAIN", "MARCH", "March on")
	strikeDown(skirmish.GM)
	p.tap("HONOUR NOBODY")
	p.expect("The road is won", "Second Wind")
	p.checkLayout("the epilogue")
}
