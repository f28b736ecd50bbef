package skirmish

// resolve carries out as much of a card as is still legal.
func (f *Fight) resolve(a Action) {
	c, g := f.Book.Cards[a.Card], &f.Figures[a.Figure]
	aimed, missed := c.IsReaction(), false // a reaction's trigger has settled its range
	for i := range c.Effects {
		e := &c.Effects[i]
		if !g.Standing() {
			return
		}
		switch e.whom {
		case toSelf:
			f.perform(e, a, a.Figure)
		case toAllies, toEveryEnemy:
			f.performInZone(e, a)
		default:
			t := &f.Figures[a.Target]
			if missed || t.Standing() == (e.whom == toFallenAlly) {
				continue
			}
			missed = !e.carries(f.Distance(g.Zone, t.Zone), aimed)
			if missed {
				f.tell(Event{Kind: Missed, Figure: a.Target, Other: a.Figure})
				continue
			}
			f.perform(e, a, a.Target)
			aimed = true
		}
		if e.Verb == Hit || e.Verb == Shoot {
			f.turn.attacks++
			f.turn.charged = f.turn.charged || e.Verb == Hit && f.turn.moved
		}
	}
}

func (f *Fight) performInZone(e *Effect, a Action) {
	g := &f.Figures[a.Figure]
	zone := g.Zone
	if e.whom == toEveryEnemy {
		zone = e.zone(zone, a)
	}
	for who := range f.Count {
		if t := &f.Figures[who]; t.Zone == zone && t.Standing() && (t.Side == g.Side) == (e.whom == toAllies) {
			f.perform(e, a, who)
		}
	}
}

func (f *Fight) perform(e *Effect, a Action, who FigureID) {
	by, t := &f.Figures[a.Figure], &f.Figures[who]
	switch e.Verb {
	case Hit, Shoot:
		f.attack(e, a, who)
	case Deal:
		f.damage(who, a.Figure, e.N, ByDeal)
	case Push:
		if f.Distance(t.Zone, a.Aim) == 1 {
			f.shift(who, a.Aim, Shoved)
			if n := by.fromGear(func(i *Gear) int16 { return i.PushDeals }); n > 0 {
				f.damage(who, a.Figure, n, ByDeal)
			}
		}
	case Pull:
		f.shift(who, by.Zone, Shoved)
	case Move:
		f.turn.moved = f.turn.moved || who == f.Actor && a.To != t.Zone
		f.shift(who, a.To, Moved)
	case Bleed:
		t.Bleed, t.harmedBy = min(maxBleed, t.Bleed+e.N), by.Side
		f.tell(Event{Kind: Bleeding, Figure: who, N: t.Bleed})
	case Daze:
		t.Dazed = true
		f.tell(Event{Kind: Dazed, Figure: who})
	case Expose:
		t.Exposed = true
		f.tell(Event{Kind: Exposed, Figure: who})
	case Guard:
		f.guard(who, e.N)
	case Heal:
		f.heal(who, e.N)
	case Raise:
		f.raise(who, e.N)
	case Staunch:
		if t.Bleed > 0 {
			t.Bleed = 0
			f.tell(Event{Kind: Bleeding, Figure: who})
		}
	case Draw:
		f.draw(who, e.N)
	case Mend:
		if a.Slot != None && t.working(a.Slot) != nil {
			t.Token = a.Slot
			f.tell(Event{Kind: Mended, Figure: who, Slot: a.Slot})
		}
	case Regain:
		t.Mana += e.N
		f.tell(Event{Kind: Regained, Figure: who, N: e.N})
	case Claim:
		f.claim(who)
	case Reduce:
		f.gap.reduction += e.N
	case Cancel:
		f.gap.cancelled = true
	case Spare:
		f.gap.spared = true
	}
}

func (f *Fight) shift(who FigureID, to ZoneID, how EventKind) {
	if g := &f.Figures[who]; g.Zone != to {
		f.tell(Event{Kind: how, Figure: who, From: g.Zone, Zone: to})
		g.Zone = to
	}
}

func (f *Fight) guard(who FigureID, n int16) {
	g := &f.Figures[who]
	n = min(n, maxGuard-g.Guard)
	if n > 0 {
		g.Guard += n
		f.tell(Event{Kind: Guarded, Figure: who, N: n})
	}
}

func (f *Fight) heal(who FigureID, n int16) {
	g := &f.Figures[who]
	n = min(n, g.MaxHealth-g.Health)
	if n > 0 {
		g.Health += n
		f.tell(Event{Kind: Healed, Figure: who, N: n})
	}
}

func (f *Fight) raise(who FigureID, health int16) {
	g := &f.Figures[who]
	g.Health, g.tallied, g.harmedBy = min(health, g.MaxHealth), false, None
	f.tell(Event{Kind: Rose, Figure: who, Zone: g.Zone, N: g.Health})
}

// attack adds up a Hit or a shot, and tells each term that counts.
func (f *Fight) attack(e *Effect, a Action, who FigureID) {
	by, t := &f.Figures[a.Figure], &f.Figures[who]
	var total int16
	add := func(cause Cause, n int16, slot Slot) {
		if n != 0 {
			total += n
			f.tell(Event{Kind: Reckoned, Figure: who, Other: a.Figure, Card: a.Card, Cause: cause, N: n, Slot: slot, Zone: by.Zone})
		}
	}
	addIf := func(applies bool, cause Cause, n int16) {
		if applies {
			add(cause, n, None)
		}
	}
	how, zones := ByHit, f.Scenario.Map.Zones
	if e.Verb == Shoot {
		how = ByShot
	}
	add(how, e.N, None)
	add(ByScaling, f.scaled(e, by, t), None)
	if e.Verb == Shoot {
		addIf(zones[by.Zone].High && t.Zone != by.Zone, ByHeight, 1)
		addIf(zones[t.Zone].Cover && t.Zone != by.Zone, ByCover, -1)
		addIf(f.enemiesIn(by.Zone, by.Side) > 0, ByCrowding, -1)
	}
	for s := range Slot(len(by.Gear)) {
		gear := by.working(s)
		if gear != nil && f.turn.attacks == 0 {
			add(ByGear, gear.firstAttack, s)
		}
		if gear != nil && e.Verb == Hit && f.turn.moved && !f.turn.charged {
			add(ByGear, gear.hitAfterMove, s)
		}
	}
	addIf(t.Exposed, ByExposure, exposedGets)
	addIf(f.gap.protected == who, ByReaction, -f.gap.reduction)
	total, t.Exposed = max(0, total), false

	f.tell(Event{Kind: Struck, Figure: who, Other: a.Figure, Card: a.Card, Cause: how, N: total})
	if e.pierces {
		f.hurt(who, a.Figure, total, how)
	} else {
		f.damage(who, a.Figure, total, how)
	}
}

func (f *Fight) scaled(e *Effect, by, t *Figure) int16 {
	switch {
	case e.scaling == ifMoved && f.turn.moved, e.scaling == ifAfflicted && (t.Bleed > 0 || t.Dazed):
		return e.Plus
	case e.scaling == perGuard:
		return min(e.Plus, by.Guard)
	case e.scaling == perAttack:
		return min(e.Plus, f.turn.attacks)
	default:
		return 0
	}
}

// damage comes off Guard, and then health.
func (f *Fight) damage(who, by FigureID, n int16, cause Cause) {
	g := &f.Figures[who]
	if absorbed := min(n, g.Guard); absorbed > 0 {
		g.Guard, n = g.Guard-absorbed, n-absorbed
		f.tell(Event{Kind: Absorbed, Figure: who, Other: by, N: absorbed, Cause: cause})
	}
	f.hurt(who, by, n, cause)
}

// hurt comes off health. by may be None.
func (f *Fight) hurt(who, by FigureID, n int16, cause Cause) {
	g := &f.Figures[who]
	n = min(n, g.Health)
	if f.gap.spared && f.gap.protected == who {
		n = min(n, g.Health-1)
	}
	if n <= 0 {
		return
	}
	g.Health -= n
	if by != None {
		g.harmedBy = f.Figures[by].Side
	}
	f.tell(Event{Kind: Hurt, Figure: who, Other: by, N: n, Cause: cause})
	if !g.Standing() {
		g.Mana, g.Guard, g.Bleed, g.Dazed, g.Exposed = 0, 0, 0, false, false
		f.tell(Event{Kind: Downed, Figure: who, Other: by})
	}
}
