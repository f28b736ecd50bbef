package skirmish

import (
	"cmp"
	"slices"
)

var (
	countedVerbs = []Verb{Hit, Shoot, Deal, Bleed, Guard, Heal, Draw, Regain, Raise, Reduce}
	// A reaction opens no gap, so it cannot do what another might answer or need to aim.
	reactionVerbs = []Verb{Deal, Bleed, Daze, Expose, Move, Guard, Heal, Staunch, Draw, Reduce, Cancel, Spare}
)

func (c *compiler) card(n *node, tier Tier) {
	if c.book.Card(n.Key) != nil {
		c.Add(n.KeyAt, "the id %q is taken; cards, innates, feats and special actions each need their own", n.Key)
	}
	card := c.use(n, &Card{Named: nameOf(n), Tier: tier, Class: n.Get("class").Text(), Cost: number(n, "cost"), Icon: cmp.Or(n.Get("icon").Text(), "sword")})
	if or := n.Get("or"); or != nil {
		second := c.use(or, &Card{Named: Named{Name: card.Name}, Tier: tier, Icon: card.Icon, SecondUseOf: card.Index})
		card.SecondUse = second.Index
	}
}

// use fills in what a card does, and adds it to the book.
func (c *compiler) use(n *node, card *Card) *Card {
	if len(c.book.Cards) > mostCards {
		c.Add(n.Position, "there are more than %d cards, innates, feats and special actions", mostCards)
		return card
	}
	faults := len(c.Faults)
	card.Index = CardID(len(c.book.Cards))
	c.book.Cards = append(c.book.Cards, card)
	card.trigger, card.triggerN = phrase(c, "trigger", n.Get("react"), triggerWords, onNthAttack)
	card.condition, card.conditionN = phrase(c, "condition", n.Get("when"), conditionWords, healthAtMost, spentAfterAttacks, targetHealthAtMost)
	for _, item := range n.Get("do").Items() {
		card.Effects = append(card.Effects, c.effect(item))
	}
	if len(c.Faults) > faults {
		return card
	}
	for i, item := range n.Get("do").Items() {
		if fault := card.admit(card.Effects[i]); fault != "" {
			c.Add(item.Position, "%s", fault)
		}
	}
	onTarget := card.condition == contested || card.condition == targetHealthAtMost
	switch {
	case onTarget && (card.asks.target != toEnemy || card.IsReaction()):
		c.Add(n.Get("when").Position, "this condition is about a target, and the card is aimed at no one enemy")
	case card.Tier == Special && card.Cost == 0:
		c.Add(n.Position, "a special action must cost mana, or a turn might never end")
	}
	card.describe()
	return card
}

func (c *compiler) effect(n *node) (e Effect) {
	e.Verb, e.N = phrase(c, "effect", n.Get("do"), verbWords, countedVerbs...)
	e.Plus, e.pierces = number(n, "plus"), n.Get("pierce").Flag()
	e.scaling = scaling(slices.Index(scalingWords, n.Get("for").Text()))
	attack, kind := e.Verb == Hit || e.Verb == Shoot, e.Verb == Guard || e.Verb == Heal || e.Verb == Staunch
	switch {
	case e.Verb.hostile():
		e.whom = toEnemy
	case e.Verb == Raise:
		e.whom = toFallenAlly
	}
	if to := n.Get("to"); to != nil {
		whom := whom(slices.Index(whomWords, to.Text()))
		if whom != e.whom && (!attack || whom != toEveryEnemy) && (!kind || whom != toAlly && whom != toAllies) {
			c.Add(to.Position, "%s cannot fall on %s", verbWords[e.Verb], to.Text())
		}
		e.whom = whom
	}
	switch {
	case !attack && (e.Plus > 0 || e.scaling != flat || e.pierces):
		c.Add(n.Position, `only hit and shoot take "plus", "for" and "pierce"`)
	case (e.Plus > 0) != (e.scaling != flat):
		c.Add(n.Position, `"plus" and "for" go together`)
	}
	return e
}

// admit notes what an effect asks of whoever declares the card, or says why it cannot be there.
func (c *Card) admit(e Effect) (fault string) {
	word, asks := verbWords[e.Verb], &c.asks
	single, volley := e.whom == toEnemy || e.whom == toAlly || e.whom == toFallenAlly, e.whom == toEveryEnemy && e.Verb == Shoot
	switch {
	case c.IsReaction() && (!slices.Contains(reactionVerbs, e.Verb) || e.whom == toAlly):
		return "a reaction cannot " + word + map[bool]string{true: " an ally"}[e.whom == toAlly]
	case !c.IsReaction() && e.Verb >= Reduce:
		return "only a reaction can " + word
	case e.Verb == Regain && c.Tier != Feat:
		return "only a feat can give mana, or a turn might never end"
	case e.Verb == Draw && c.Cost == 0 && c.Tier != Feat:
		return "a card that draws must cost mana, or a turn might never end"
	case single && asks.target != toSelf && asks.target != e.whom:
		return "a card has one target, which cannot be both friend and enemy, or both standing and Down"
	case e.Verb == Move && asks.move, (e.Verb == Push || volley) && (asks.push || asks.volley):
		return "a card can move once, and push or shoot at a zone once"
	case single:
		asks.target = e.whom
	}
	asks.move, asks.push = asks.move || e.Verb == Move, asks.push || e.Verb == Push
	asks.volley, asks.item = asks.volley || volley, asks.item || e.Verb == Mend
	return ""
}
