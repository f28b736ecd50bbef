package campaign

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"throne/sim/skirmish"
)

// Rest takes a Breather, which is [skirmish.EachRest], or makes Camp. The road
// calls one after each fight, and a GM may call another.
func (c *Campaign) Rest(tier skirmish.Moment) error {
	if c.Phase != Road || tier != skirmish.EachRest && tier != skirmish.EachCamp {
		return errPhase
	}
	for i, hero := range c.Heroes {
		hero = mode.Renew(hero, tier)
		standing := min(hero.Wounds, c.Book.Class(hero.Class).Health-1)
		hero.Wounds = max(0, standing-c.Plan().BreatherHeals)
		if tier == skirmish.EachCamp {
			hero.Wounds = 0
		}
		hero.Story.Rests++
		c.Heroes[i] = hero
	}
	c.Resting = true
	c.note("%s", map[skirmish.Moment]string{skirmish.EachRest: "A Breather", skirmish.EachCamp: "Camp is made"}[tier])
	return nil
}

// CanSpend returns why a hero cannot spend a Supply, or nil.
func (c *Campaign) CanSpend(hero int) error {
	switch {
	case !c.Resting || !c.has(hero):
		return errors.New("a Supply can be spent only at a rest")
	case c.Heroes[hero].Story.Supplies <= 0:
		return fmt.Errorf("%s has no Supply", c.Name(hero))
	}
	return nil
}

// CanUseRest reports whether a hero could still gain by the rest: by spending a
// Supply, or by putting on an item that has never been used.
func (c *Campaign) CanUseRest(hero int) bool {
	if !c.Resting || !c.has(hero) {
		return false
	}
	s := c.Heroes[hero]
	isWorn := func(item skirmish.Item) bool { return item.Worn > 0 }
	isNew := func(item skirmish.Item) bool { return item.Worn == 0 }
	hurt := s.Wounds > 0 || slices.ContainsFunc(s.Gear[:], isWorn)
	return hurt && s.Story.Supplies > 0 || slices.ContainsFunc(s.Story.Spare, isNew)
}

// Heal spends a Supply on health.
func (c *Campaign) Heal(hero int) error {
	if err := c.CanSpend(hero); err != nil {
		return err
	}
	s := &c.Heroes[hero]
	if s.Wounds == 0 {
		return fmt.Errorf("%s is unhurt", c.Name(hero))
	}
	s.Wounds = max(0, s.Wounds-c.Plan().SupplyHeals)
	s.Story.Supplies--
	c.note("%s spends a Supply on wounds", c.Name(hero))
	return nil
}

// Repair spends a Supply on 1 durability, even that of a broken item.
func (c *Campaign) Repair(hero int, slot skirmish.Slot) error {
	if err := c.CanSpend(hero); err != nil {
		return err
	}
	s := &c.Heroes[hero]
	if mode.GearRepairs != skirmish.EachRest || slot != skirmish.Weapon && slot != skirmish.Kit || s.Gear[slot].Worn == 0 {
		return errors.New("there is nothing there to repair")
	}
	s.Gear[slot].Worn--
	s.Story.Supplies--
	c.note("%s repairs %s", c.Name(hero), c.Book.Item(s.Gear[slot].ID).Name)
	return nil
}

// Swap puts on a spare item, and makes a spare of the one that it replaces.
func (c *Campaign) Swap(hero, spare int) error {
	if !c.Resting || !c.has(hero) || spare < 0 || spare >= len(c.Heroes[hero].Story.Spare) {
		return errors.New("a spare can be put on only at a rest")
	}
	s := &c.Heroes[hero]
	gear := c.Book.Item(s.Story.Spare[spare].ID)
	s.Gear[gear.Slot], s.Story.Spare[spare] = s.Story.Spare[spare], s.Gear[gear.Slot]
	c.note("%s takes up %s", c.Name(hero), gear.Name)
	return nil
}

// Grant gives a hero a feat, with the deed that earned it. No formula leads here:
// it is always somebody's choice.
func (c *Campaign) Grant(hero int, feat, deed string) error {
	if c.Phase == Fighting || !c.has(hero) || mode.FeatsBuilt {
		return errPhase
	}
	deed = strings.TrimSpace(deed)
	if deed == "" {
		return errors.New("a feat needs a line of story")
	}
	s := c.Heroes[hero].Clone()
	s.Feats, s.Story.Deeds = append(s.Feats, skirmish.HeldFeat{ID: feat}), append(s.Story.Deeds, skirmish.Deed{Feat: feat, Text: deed})
	if err := c.Book.CheckSheet(s); err != nil {
		return err
	}
	c.Heroes[hero] = s
	c.note("%s earns %s: %s", c.Name(hero), c.Book.Card(feat).Name, deed)
	return nil
}
