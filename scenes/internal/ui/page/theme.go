package page

import (
	"throne/scenes/internal/gfx/geom"
	"throne/scenes/internal/gfx/paint"
	"throne/scenes/internal/ui"
)

// Theme is how a page's buttons, dialogs and backdrop look. Panels, pickers and sheets
// are the War Table's; package titanium has the other theme, and its own parts.
type Theme struct {
	ui.Skin
	// Backdrop covers the window, which is the part of the page that is on the screen.
	Backdrop func(c *paint.Canvas, window, page geom.Rect)
}

// WarTable is walnut and brass.
var WarTable = Theme{Skin: ui.WarTable{}, Backdrop: stillTable}

func stillTable(c *paint.Canvas, window, _ geom.Rect) { ui.Table(c, window, window.Center()) }

// ScrollingTable is a backdrop that moves with the page.
func ScrollingTable(c *paint.Canvas, _, page geom.Rect) { ui.Table(c, page, page.Center()) }
