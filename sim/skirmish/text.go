package skirmish

import (
	"fmt"
	"strings"

	"throne/internal/prose"
)

// Text returns all that a card says.
func (c *Card) Text() string { return c.text }

func (c *Card) describe() {
	c.When = c.describeWhen()
	c.Terse = ""
	var text strings.Builder
	aimed := c.When != "" // the target has been named, if one needs to be
	for i, e := range c.Effects {
		phrase := e.phrase(!aimed && !c.IsReaction())
		switch {
		case i == 0:
			phrase = prose.Capital(phrase)
		case e.Verb == Staunch && c.Effects[i-1].whom == e.whom:
			phrase = " and stop Bleeding"
		case e.Verb == Move || c.Effects[i-1].Verb == Move:
			text.WriteString(", then ")
			c.Terse += ", "
		default:
			text.WriteString(", ")
			c.Terse += ", "
		}
		text.WriteString(phrase)
		c.Terse += phrase
		aimed = aimed || e.Verb.hostile()
	}
	c.Does, c.text = text.String(), text.String()
	if c.When != "" {
		c.text = c.When + ": " + c.Does
	}
}

func (c *Card) describeWhen() string {
	switch {
	case c.trigger == onNthAttack:
		return fmt.Sprintf("Attack %d of a turn, in reach", c.triggerN)
	case c.IsReaction():
		return [...]string{
			onAttacked: "You are attacked", onHit: "A Hit on you", onZoneAttacked: "You or an ally here is attacked",
			onEnemyLeaves: "An enemy leaves your zone", onEnemyEnters: "An enemy enters your zone",
			onNeighbourActs: "An adjacent enemy moves or attacks", onCardPlayed: "An enemy in reach plays a card",
			onLethal: "An attack would put you Down",
		}[c.trigger]
	case c.Has(Claim):
		return "No enemy here"
	case c.Has(Raise):
		return "An ally in reach is Down"
	}
	switch c.condition {
	case healthAtMost:
		return fmt.Sprintf("At %d health or less", c.conditionN)
	case spentAfterAttacks:
		return fmt.Sprintf("No mana after %d attacks", c.conditionN)
	case contested:
		return "An enemy shares your objective or High zone"
	case targetHealthAtMost:
		return fmt.Sprintf("An enemy in reach at %d health or less", c.conditionN)
	case itemBroken:
		return "One of your items is broken"
	case trailing:
		return "You trail on points"
	default:
		return ""
	}
}

// phrase describes an effect, and with first also whom it can be aimed at.
func (e Effect) phrase(first bool) string {
	word := prose.Capital(verbWords[e.Verb])
	switch e.Verb {
	case Hit, Shoot:
		return fmt.Sprintf("%s %d%s", word, e.N, e.attackRiders())
	case Reduce:
		return fmt.Sprintf("−%d", e.N)
	case Cancel:
		return "cancel it"
	case Spare:
		return "stay at 1 health"
	case Draw:
		return fmt.Sprintf("draw %d", e.N)
	case Regain:
		return fmt.Sprintf("regain %d mana", e.N)
	case Raise:
		return fmt.Sprintf("it stands with %d health", e.N)
	case Claim:
		return "take this zone’s prize"
	case Staunch:
		word = "stop Bleeding"
	case Heal:
		word = "heal"
	}
	if e.N > 0 {
		word += fmt.Sprintf(" %d", e.N)
	}
	switch {
	case e.whom == toAlly:
		return word + " (you or an ally in reach)"
	case e.whom == toAllies:
		return word + " to you and allies here"
	case e.whom == toEnemy && first && e.N > 0:
		return word + " to an enemy in reach"
	case e.whom == toEnemy && first:
		return word + " an enemy in reach"
	}
	return word
}

func (e Effect) attackRiders() (text string) {
	switch {
	case e.whom == toEveryEnemy && e.Verb == Hit:
		text = " on every enemy here"
	case e.whom == toEveryEnemy:
		text = " at every enemy in one zone"
	}
	if e.scaling != flat {
		text += fmt.Sprintf([...]string{
			ifMoved: ", +%d if you moved this turn", ifAfflicted: ", +%d if it Bleeds or is Dazed",
			perGuard: ", +1 per Guard, up to +%d", perAttack: ", +1 per earlier attack, up to +%d",
		}[e.scaling], e.Plus)
	}
	if e.pierces {
		text += ", ignoring Guard"
	}
	return text
}

func (g *Gear) describe(b *Book) {
	var parts []string
	say := func(format string, n int16) {
		if n > 0 {
			parts = append(parts, fmt.Sprintf(format, n))
		}
	}
	say("First attack each turn +%d", g.firstAttack)
	say("First Hit after moving +%d", g.hitAfterMove)
	say("Your Pushes also Deal %d", g.PushDeals)
	say("Guard %d at end of turn", g.guardAtEnd)
	say("Draw +%d", g.draw)
	say("Hand +%d", g.handLimit)
	old, with := b.Cards[g.replaces], b.Cards[g.with]
	switch {
	case g.with == NoCard:
	case old.Does == with.Does:
		parts = append(parts, fmt.Sprintf("%s costs %d", old.Name, with.Cost))
	default:
		parts = append(parts, fmt.Sprintf("%s is %s", old.Name, with.Does))
	}
	g.Text = strings.Join(parts, ", ")
}
