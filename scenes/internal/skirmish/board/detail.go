package board

import (
	"fmt"
	"strings"

	"throne/scenes/internal/gfx/geom"
	"throne/scenes/internal/gfx/paint"
	"throne/scenes/internal/ui"
	"throne/scenes/internal/ui/page"
	"throne/sim/skirmish"
)

// Entry cuts a titled line of rules text from the top of area.
func Entry(f *page.Form, area *geom.Rect, icon, name, text string) {
	note := f.Paragraph(Plain.At(15), text)
	r := area.CutTop(20+note.Height(area.W-40), 6)
	f.Paint(func(c *paint.Canvas, _ ui.Time) {
		r := r
		ui.Icon(c, icon, r.CutLeft(34, 6).At(0.5, 0).Off(0, 18), 24, ui.BrassLight)
		c.Text(name, r.CutTop(20, 0).At(0, 0.5), ui.Title.At(15).Tracked(0.02).In(ui.BrassLight).Elide(r.W))
		note.Draw(c, r)
	})
}

// FeatText is all that a feat says, with its other use if it has one.
func FeatText(b *skirmish.Book, feat *skirmish.Card) string {
	switch {
	case feat.SecondUse != skirmish.NoCard:
		return feat.Text() + ". Or: " + b.Cards[feat.SecondUse].Text()
	case feat.IsReaction():
		return "Reaction. " + feat.Text()
	}
	return feat.Text()
}

// Inspect opens a sheet with all that is public about a figure.
func (b *Board) Inspect(p *page.Page, who skirmish.FigureID) {
	g, book, n := b.Shown.Figures[who], b.Shown.Book, b.Narrator()
	intent, target := b.Intents[who], ""
	if intent.Damage > 0 {
		target = n.Name(intent.Target)
	}
	p.Open(n.Name(who), 460, func(form *page.Form, body *geom.Rect) {
		entryIf := func(shown bool, icon, name, text string) {
			if shown {
				Entry(form, body, icon, name, text)
			}
		}
		Entry(form, body, "heart", fmt.Sprintf("Health %d of %d, mana %d", g.Health, g.MaxHealth, g.Mana), Piles(&g))
		entryIf(target != "", "warning", "Intent", fmt.Sprintf("%d damage to %s, if the party stays as it is.", intent.Damage, target))
		entryIf(g.Guard > 0, "shield", fmt.Sprintf("Guard %d", g.Guard), "Absorbs damage until its next block.")
		entryIf(g.Bleed > 0, "drop", fmt.Sprintf("Bleed %d", g.Bleed), "Loses 1 health and 1 Bleed as each of its turns ends.")
		entryIf(g.Dazed, "spiral", "Dazed", "Its next refill is 1 mana short.")
		entryIf(g.Exposed, "eye", "Exposed", "The next attack on it gets +2.")
		for slot, gear := range g.Gear {
			if gear != nil {
				text := fmt.Sprintf("%s. Durability %d of %d.", gear.Text, g.Durability[slot], gear.Durability)
				if warning := Warning(&b.Shown, &g, skirmish.Slot(slot)); warning != "" {
					text += " " + warning + "."
				} else if g.Token == skirmish.Slot(slot) {
					text += " It holds the Mend token."
				}
				Entry(form, body, Icon(gear.Icon), gear.Name, text)
			}
		}
		for i, id := range g.Feats {
			feat := book.Cards[id]
			if id != skirmish.NoCard {
				Entry(form, body, Icon(feat.Icon), feat.Name+map[bool]string{true: " (spent)"}[g.FeatSpent[i]], FeatText(book, feat))
			}
		}
		for _, id := range g.Hand.Cards() {
			card := book.Cards[id]
			entryIf(g.Class.Foe, Icon(card.Icon), card.Name+" (in hand)", card.Text())
		}
		var discards []string
		for _, id := range g.Discards.Cards() {
			discards = append(discards, book.Cards[id].Name)
		}
		entryIf(discards != nil, "log", "Discards", strings.Join(discards, ", "))
	})
}
