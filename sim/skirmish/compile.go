package skirmish

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"throne/sim/internal/outline"
)

type node = outline.Node

// compiler turns a book's layers into its tables. It carries on past a fault to
// find the rest, so the book is whole only if there are none.
type compiler struct {
	*outline.Report // that of the layer being read
	book            *Book
	reports         []outline.Report
}

func compile(b *Book) (problems Problems) {
	c := &compiler{book: b, reports: make([]outline.Report, len(b.layers))}
	b.Cards = []*Card{{}}
	for tier, section := range []string{FromHand: "cards", Innate: "innates", Feat: "feats", Special: "specials"} {
		c.each(section, func(n *node) { c.card(n, Tier(tier)) })
	}
	c.commonInnates()
	c.each("gear", c.gear)
	c.each("classes", c.class)
	c.each("cards", func(n *node) { lookUp(c, "class", n.Get("class"), b.Classes) })
	c.each("foes", c.foe)
	c.each("maps", c.zoneMap)
	c.each("duels", c.duel)
	c.each("encounters", c.encounter)
	c.each("campaigns", c.campaign)
	for i, l := range b.layers {
		problems = append(problems, c.reports[i].Problems(l.name)...)
	}
	return problems
}

// each visits a section's entries in the order in which their ids first appear,
// each as the last layer gives it.
func (c *compiler) each(section string, visit func(*node)) {
	type entry struct {
		*node
		report *outline.Report
	}
	var entries []entry
	for i, l := range c.book.layers {
		for _, n := range l.root.Get(section).Items() {
			if old := slices.IndexFunc(entries, func(e entry) bool { return e.Key == n.Key }); old >= 0 {
				entries[old] = entry{n, &c.reports[i]}
			} else {
				entries = append(entries, entry{n, &c.reports[i]})
			}
		}
	}
	for _, e := range entries {
		c.Report = e.report
		if !outline.IsID(strings.ReplaceAll(e.Key, "-", "_")) {
			c.Add(e.KeyAt, "%.50q is not an id: one starts with a letter, and has at most 40 letters, digits and hyphens", e.Key)
		}
		visit(e.node)
	}
}

// lookUp returns nil for a name that was left out, or that it has reported.
func lookUp[T named](c *compiler, noun string, n *node, all []T) (found T) {
	if n != nil && indexOf(all, n.Text()) < 0 {
		c.Unknown(n.Position, noun, n.Text(), idsOf(all))
	} else if n != nil {
		found = find(all, n.Text())
	}
	return found
}

func nameOf(n *node) Named { return Named{n.Key, cmp.Or(n.Get("name").Text(), n.Key)} }

func number(n *node, key string) int16 { return int16(n.Get(key).Int(0)) }

func (c *compiler) cardOf(tier Tier, n *node) CardID {
	cards := slices.DeleteFunc(slices.Clone(c.book.Cards[1:]), func(card *Card) bool { return card.Tier != tier })
	if card := lookUp(c, [...]string{FromHand: "card", Innate: "innate", Feat: "feat", Special: "special action"}[tier], n, cards); card != nil {
		return card.Index
	}
	return NoCard
}

// phrase reads one of some words, and the number after it if takesNumber says
// that it has one. It returns 0 for a phrase that was left out.
func phrase[T ~uint8](c *compiler, noun string, n *node, words []string, takesNumber ...T) (word T, amount int16) {
	if n == nil {
		return 0, 0
	}
	typed, rest, _ := strings.Cut(n.Text(), " ")
	i := slices.Index(words, typed)
	value, err := strconv.Atoi(rest)
	switch {
	case i < 0 || typed == "":
		c.Unknown(n.Position, noun, typed, slices.DeleteFunc(slices.Clone(words), func(w string) bool { return w == "" }))
	case !slices.Contains(takesNumber, T(i)) && rest != "":
		c.Add(n.Position, "%s takes no number", typed)
	case slices.Contains(takesNumber, T(i)) && (err != nil || value < 1 || value > mostAmount):
		c.Add(n.Position, "%s needs a number from 1 to %d, as in %q", typed, mostAmount, typed+" 2")
	default:
		return T(i), int16(value)
	}
	return 0, 0
}

func (c *compiler) commonInnates() {
	var given *node
	for i, l := range c.book.layers {
		if n := l.root.Get("everyone"); n != nil || given == nil {
			given, c.Report = n, &c.reports[i]
		}
	}
	if given == nil {
		c.Add(outline.Position{}, `the key "everyone" is missing`)
	}
	for i, n := range given.Items() {
		c.book.Innates[i] = c.cardOf(Innate, n)
	}
}

func (c *compiler) gear(n *node) {
	g := &Gear{
		Named: nameOf(n), Icon: cmp.Or(n.Get("icon").Text(), "sword"),
		Slot: Slot(slices.Index(slotWords, n.Get("slot").Text())), Durability: number(n, "durability"),
		firstAttack: number(n, "first-attack"), hitAfterMove: number(n, "hit-after-move"), PushDeals: number(n, "push-deals"),
		guardAtEnd: number(n, "guard"), draw: number(n, "draw"), handLimit: number(n, "hand"),
		replaces: c.cardOf(Innate, n.Get("replaces")), with: c.cardOf(Innate, n.Get("with")),
	}
	if (n.Get("replaces") == nil) != (n.Get("with") == nil) {
		c.Add(n.Position, `"replaces" and "with" go together`)
	}
	if slices.Contains(c.book.Innates[:], g.with) && g.with != NoCard {
		c.Add(n.Get("with").Position, "every figure has this innate already")
	}
	g.describe(c.book)
	c.book.Gear = append(c.book.Gear, g)
}

func (c *compiler) figure(n *node) *Class {
	class := &Class{
		Named: nameOf(n), Blurb: n.Get("blurb").Text(), Look: cmp.Or(n.Get("look").Text(), "levy"),
		Health: number(n, "health"), Mana: number(n, "mana"), HandLimit: number(n, "hand"),
	}
	for _, item := range n.Get("deck").Items() {
		class.Deck = append(class.Deck, c.cardOf(FromHand, item))
	}
	if feat := c.cardOf(Feat, n.Get("feat")); feat != NoCard {
		class.feats = []CardID{feat}
	}
	return class
}

func (c *compiler) class(n *node) {
	class := c.figure(n)
	class.Draw, class.opensHand, class.Repair = number(n, "draw"), number(n, "opening"), c.cardOf(Innate, n.Get("repair"))
	for slot, item := range n.Get("gear").Items() {
		class.gear[slot] = lookUp(c, "item", item, c.book.Gear)
	}
	c.book.Classes = append(c.book.Classes, class)
	switch {
	case class.opensHand > class.HandLimit:
		c.Add(n.Get("opening").Position, "the opening hand is larger than the hand of %d", class.HandLimit)
	case class.Repair != NoCard && !c.book.Cards[class.Repair].Has(Mend):
		c.Add(n.Get("repair").Position, "a repair innate must mend")
	case slices.Contains(class.gear[:], nil) || slices.Contains(class.Deck, NoCard):
	default:
		if err := c.book.CheckSheet(c.book.Starter(class)); err != nil {
			c.Add(n.KeyAt, "the %s's starter is illegal: %v", class.Name, err)
		}
	}
}

func (c *compiler) foe(n *node) {
	foe := c.figure(n)
	foe.Foe, foe.shy, foe.Boss, foe.perHero = true, n.Get("shy").Flag(), n.Get("per-hero") != nil, number(n, "per-hero")
	foe.Draw, foe.opensHand = foe.HandLimit, foe.HandLimit
	c.book.Foes = append(c.book.Foes, foe)
}
