package playtest

import (
	"errors"
	"slices"

	"throne/sim/dice"
	"throne/sim/skirmish"
	"throne/sim/skirmish/bot"
	"throne/sim/skirmish/campaign"
)

// Roads is a series of campaigns under the automatic GM.
type Roads struct {
	Book   *skirmish.Book
	Road   *skirmish.Campaign
	Heroes int
	Bot    bot.Level
	Seed   dice.Seed
}

// Play plays the nth campaign, with a party of different classes as far as there
// are any. It takes spoils and feats by chance, and spends its Supplies at once.
func (r Roads) Play(n int64) ([]campaign.Result, error) {
	seed := r.Seed.Split(uint64(n))
	rolls := dice.New(seed.Split(1))
	roll := func(sides int) int { return int(rolls.Roll(int32(sides))) }
	var party []skirmish.Sheet
	for classes := []*skirmish.Class(nil); len(party) < r.Heroes; {
		if len(classes) == 0 {
			classes = slices.Clone(r.Book.Classes)
		}
		i := roll(len(classes))
		party, classes = append(party, r.Book.Starter(classes[i])), slices.Delete(classes, i, i+1)
	}
	c, err := campaign.Begin(r.Book, r.Road.ID, party, seed.Split(0))
	for err == nil && c.Phase != campaign.Ended {
		hero := roll(r.Heroes)
		switch c.Phase {
		case campaign.Spoils:
			err = c.TakeSpoil(hero, r.Book.Gear[roll(len(r.Book.Gear))].ID)
		case campaign.Deeds:
			if feats := r.Book.Feats(); len(feats) > 0 {
				_ = c.Grant(hero, feats[roll(len(feats))].ID, "Self-play") // it may have that one already
			}
			err = c.MoveOn()
		default:
			provision(c)
			err = r.fight(c)
		}
	}
	if err != nil {
		return nil, err
	}
	return c.Results, nil
}

func (r Roads) fight(c *campaign.Campaign) error {
	setup, err := c.March()
	f, dealt := skirmish.NewFight(r.Book, setup)
	if err = errors.Join(err, dealt); err != nil {
		return err
	}
	bot.SelfPlay(&f, []bot.Level{r.Bot}, setup.Seed, nil)
	return c.Conclude(&f, nil)
}

// provision replaces what is broken, and then heals or repairs while it can.
func provision(c *campaign.Campaign) {
	broken := func(item skirmish.Item) bool { return item.Worn == c.Book.Item(item.ID).Durability }
	for hero := range c.Heroes {
		s := &c.Heroes[hero]
		for i, spare := range s.Story.Spare {
			if broken(s.Gear[c.Book.Item(spare.ID).Slot]) && !broken(spare) {
				_ = c.Swap(hero, i) // refused only before the first rest
			}
		}
		for s.Wounds >= c.Plan().SupplyHeals && c.Heal(hero) == nil {
			continue
		}
		for slot, item := range s.Gear {
			if broken(item) {
				_ = c.Repair(hero, skirmish.Slot(slot)) // refused once the Supplies run out
			}
		}
	}
}
