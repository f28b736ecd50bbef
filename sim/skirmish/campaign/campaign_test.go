package campaign_test

import (
	"encoding/json"
	"reflect"
	"strings"
	"testing"

	"throne/decks"
	"throne/sim/skirmish"
	"throne/sim/skirmish/bot"
	"throne/sim/skirmish/campaign"
)

var book = decks.Skirmish()

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func begin(t *testing.T) *campaign.Campaign {
	t.Helper()
	c, err := campaign.Begin(book, "usurpers-road", []skirmish.Sheet{book.Champion(book.Classes[0]), book.Champion(book.Classes[2])}, 5)
	must(t, err)
	return c
}

// fight plays the next encounter well, or by standing still, and stores and resumes the campaign.
func fight(t *testing.T, c *campaign.Campaign, well bool) *skirmish.Match {
	t.Helper()
	setup, err := c.March()
	must(t, err)
	m, err := skirmish.NewMatch(book, setup)
	must(t, err)
	for !m.Over {
		view, a := m.View(skirmish.Party), skirmish.NewAction(skirmish.EndTurn, m.NextToAct())
		_, open := m.Pending()
		switch {
		case m.Awaited() == skirmish.GM:
			a = m.Script()
		case well:
			a = bot.Marshal.Plan(&view, 1)[0]
		case open:
			a = skirmish.Passing
		}
		_, err = m.Play(a)
		must(t, err)
	}
	must(t, c.Conclude(&m.Fight, campaign.Retell(m)))

	var stored campaign.State
	data, _ := json.Marshal(c.State)
	must(t, json.Unmarshal(data, &stored))
	resumed, err := campaign.Resume(book, stored)
	must(t, err)
	if !reflect.DeepEqual(resumed.State, c.State) {
		t.Fatalf("stored as %s", data)
	}
	return m
}

func TestFeatsAreGrantedByChoiceAndNeverByScore(t *testing.T) {
	c := begin(t)
	fight(t, c, true)
	must(t, c.TakeSpoil(1, "crossbow"))
	if n := len(c.Moments); n == 0 || n > 3 || c.Heroes[0].Feats != nil || c.Heroes[1].Feats != nil {
		t.Fatalf("after a win there are the moments %v and the heroes %v", c.Moments, c.Heroes)
	}
	moment := c.Moments[0]
	must(t, c.Honour(0, "unhorse"))
	if hero := c.Heroes[moment.Hero]; !hero.HasFeat("unhorse") || hero.Story.Deeds[0].Text != moment.Text || !strings.Contains(moment.Text, "Ambush") {
		t.Errorf("%q gave %+v", moment.Text, hero)
	}
	if c.Grant(moment.Hero, "unhorse", "Again") == nil || c.Grant(0, "cut", "A card") == nil || c.Grant(0, "to-me", " ") == nil {
		t.Error("a feat was granted twice, or a card, or with no story")
	}
}

func TestOnlyCampResetsFeats(t *testing.T) {
	c := begin(t)
	knight := &c.Heroes[0]
	knight.Wounds, knight.Feats = book.Classes[0].Health, []skirmish.HeldFeat{{ID: "unhorse", Spent: true}}
	must(t, c.Rest(skirmish.EachRest))
	if health := book.Classes[0].Health - knight.Wounds; health != 9 || !knight.Feats[0].Spent {
		t.Errorf("after a Breather: health %d, %+v", health, knight.Feats)
	}
	must(t, c.Rest(skirmish.EachCamp))
	if knight.Wounds != 0 || knight.Feats[0].Spent || knight.Story.Rests != 2 {
		t.Errorf("after Camp: %+v", knight)
	}
}

func TestASupplyRepairsOrHealsOnlyAtARest(t *testing.T) {
	c := begin(t)
	knight, archer := &c.Heroes[0], &c.Heroes[1]
	knight.Gear[skirmish.Kit].Worn, archer.Wounds, archer.Story.Spare = 2, 20, []skirmish.Item{{ID: "courser"}}
	if c.Repair(0, skirmish.Kit) == nil || c.Heal(1) == nil || c.Swap(1, 0) == nil {
		t.Fatal("done before any rest")
	}
	must(t, c.Rest(skirmish.EachRest))
	must(t, c.Repair(0, skirmish.Kit))
	must(t, c.Heal(1))
	must(t, c.Swap(1, 0))
	if c.Repair(0, skirmish.Kit) == nil || knight.Gear[skirmish.Kit].Worn != 1 || archer.Wounds != 6 || archer.Gear[skirmish.Kit].ID != "courser" || archer.Story.Spare[0].ID != "mail" {
		t.Errorf("got %+v and %+v", knight, archer)
	}
}

func TestLossesFeedTheUsurperAndTheLastCanBeRetried(t *testing.T) {
	c := begin(t)
	for range 3 {
		fight(t, c, false)
		must(t, c.MoveOn())
	}
	first := fight(t, c, false)
	if usurper := first.Figures[2]; usurper.MaxHealth != usurper.Class.Health+3*2*2 || c.Phase != campaign.Ended || c.Triumphant() {
		t.Fatalf("he has %d health, and the campaign is at %s", usurper.MaxHealth, c.Phase)
	}
	must(t, c.Retry())
	if again := fight(t, c, false).Setup(); again.Seed == first.Setup().Seed || !reflect.DeepEqual(again.Sheets, first.Setup().Sheets) {
		t.Error("a retry should have the same heroes and a new shuffle")
	}
}

func TestADamagedStateIsRefused(t *testing.T) {
	for name, damage := range map[string]func(*campaign.State){
		"road":    func(s *campaign.State) { s.Road = "elsewhere" },
		"phase":   func(s *campaign.State) { s.Phase = campaign.Ended },
		"results": func(s *campaign.State) { s.Results = make([]campaign.Result, 9) },
		"party":   func(s *campaign.State) { s.Heroes = s.Heroes[:1] },
		"spare":   func(s *campaign.State) { s.Heroes[0].Story.Spare = []skirmish.Item{{ID: "gun"}} },
		"moment":  func(s *campaign.State) { s.Moments = []campaign.Moment{{Hero: 7}} },
	} {
		s := begin(t).State
		damage(&s)
		if _, err := campaign.Resume(book, s); err == nil {
			t.Errorf("a damaged %s was accepted", name)
		}
	}
}
