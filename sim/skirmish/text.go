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
	var text strings.Builder
	aimed := c.When != "" // the target has been named, if one needs to be
	for i, e := range c.Effects {
		phrase := e.phrase(!aimed && !c.IsReaction())
		switch {
		case i == 0:
			phrase = prose.Capital(phrase)
		case e.Verb == Staunch && c.Effects[i-1].Whom == e.Whom:
			phrase = " and stop Bleeding"
		case e.Verb == Move || c.Effects[i-1].Verb == Move:
			text.WriteString(", then ")
		default:
			text.WriteString(", ")
		}
		text.WriteString(phrase)
		aimed = aimed || e.Verb.hostile()
	}
	c.Does, c.text = text.String(), text.String()
	if c.When != "" {
		c.text = c.When + ": " + c.Does
	}
}

func (c *Card) describeWhen() string {
	switch {
	case c.Trigger == NthAttack:
		return fmt.Sprintf("Attack %d of a turn, in reach", c.TriggerN)
	case c.IsReaction():
		return [...]string{
			Attacked: "You are attacked", HitOnYou: "A Hit on you", ZoneAttacked: "You or an ally here is attacked",
			EnemyLeaves: "An enemy leaves your zone", EnemyEnters: "An enemy enters your zone",
			NeighbourActs: "An adjacent enemy moves or attacks", CardPlayed: "An enemy in reach plays a card",
			Lethal: "An attack would put you Down",
		}[c.Trigger]
	case c.Has(Claim):
		return "No enemy here"
	case c.Has(Raise):
		return "An ally in reach is Down"
	}
	switch c.Condition {
	case HealthAtMost:
		return fmt.Sprintf("At %d health or less", c.ConditionN)
	case SpentAfterAttacks:
		return fmt.Sprintf("No mana after %d attacks", c.ConditionN)
	case Contested:
		return "An enemy shares your objective or High zone"
	case TargetHealthAtMost:
		return fmt.Sprintf("An enemy in reach at %d health or less", c.ConditionN)
	case ItemBroken:
		return "One of your items is broken"
	case Trailing:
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
	case e.Whom == Ally:
		return word + " (you or an ally in reach)"
	case e.Whom == Allies:
		return word + " to you and allies here"
	case e.Whom == Enemy && first && e.N > 0:
		return word + " to an enemy in reach"
	case e.Whom == Enemy && first:
		return word + " an enemy in reach"
	}
	return word
}

func (e Effect) attackRiders() (text string) {
	switch {
	case e.Whom == EveryEnemy && e.Verb == Hit:
		text = " on every enemy here"
	case e.Whom == EveryEnemy:
		text = " at every enemy in one zone"
	}
	if e.Scaling != Flat {
		text += fmt.Sprintf([...]string{
			IfMoved: ", +%d if you moved this turn", IfAfflicted: ", +%d if it Bleeds or is Dazed",
			PerGuard: ", +1 per Guard, up to +%d", PerAttack: ", +1 per earlier attack, up to +%d",
		}[e.Scaling], e.Plus)
	}
	if e.Pierces {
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
	say("First attack each turn +%d", g.FirstAttack)
	say("First Hit after moving +%d", g.HitAfterMove)
	say("Your Pushes also Deal %d", g.PushDeals)
	say("Guard %d at end of turn", g.GuardAtEnd)
	say("Draw +%d", g.Draw)
	say("Hand +%d", g.HandLimit)
	switch old, with := b.Cards[g.Replaces], b.Cards[g.With]; {
	case g.With == NoCard:
	case old.Does == with.Does:
		parts = append(parts, fmt.Sprintf("%s costs %d", old.Name, with.Cost))
	default:
		parts = append(parts, fmt.Sprintf("%s is %s", old.Name, with.Does))
	}
	g.Text = strings.Join(parts, ", ")
}
