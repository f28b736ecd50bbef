package board

import (
	"throne/scenes/internal/gfx/geom"
	"throne/scenes/internal/ui"
	"throne/scenes/internal/ui/page"
	"throne/sim/skirmish"
)

// GearOption returns a piece of gear as something to choose.
func GearOption(gear *skirmish.Gear, do func()) page.Option {
	return page.Option{Name: gear.Name, Icon: Icon(gear.Icon), Note: gear.Text + ui.Textf(". Durability %d", int(gear.Durability)), Do: do}
}

// FeatOption returns a feat as something to choose.
func FeatOption(b *skirmish.Book, feat *skirmish.Card, do func()) page.Option {
	return page.Option{Name: feat.Name, Icon: Icon(feat.Icon), Note: FeatText(b, feat), Do: do}
}

// Centred returns where a page begins that is so tall in the wide form.
func Centred(v ui.View, area geom.Rect, height float64) geom.Rect {
	const widest = 1232
	area = area.Inset(max(0, (area.W-widest)/2), 0)
	area.CutTop(12, 0)
	if v.Form == ui.Wide {
		area.CutTop(max(0, (area.H-height)/2), 0)
	}
	return area
}
