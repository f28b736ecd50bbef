package ui

import (
	"throne/scenes/internal/gfx/paint"
	"throne/scenes/internal/gfx/typeset"
)

// The colours of the War Table theme.
var (
	Ink        = paint.Hex(0x0B0604)
	Cream      = paint.Hex(0xF3E7CE)
	Muted      = paint.Hex(0xB9A37E)
	BrassLight = paint.Hex(0xF7DF9B)
	BrassMid   = paint.Hex(0xC9993F)
	BrassDark  = paint.Hex(0x6E4A1A)
	Umber      = paint.Hex(0x2A1706) // type on gold
	Good       = paint.Hex(0x8FE0AC)
	Bad        = paint.Hex(0xFF8A76)
	Mint       = paint.Hex(0x9CF5DF) // what the player placed himself
	Ember      = paint.Hex(0xFF8A30)

	wellEdge = paint.Hex(0x4A3319)
)

// The paints of the War Table theme.
var (
	GoldType = ramp(stop{0, 0xFFF3C4}, stop{0.42, 0xEBC566}, stop{0.58, 0xC28F32}, stop{1, 0xE9BF62})
	// Brass is lit from the top left.
	Brass = ramp(stop{0, 0xF7DF9B}, stop{0.3, 0xC9993F}, stop{0.55, 0x6E4A1A}, stop{0.8, 0xC9993F}, stop{1, 0x8A6224}).Along(0.3, 0.7)
	// BrassRule is brightest in the middle of a long line.
	BrassRule = ramp(stop{0, 0x6E4A1A}, stop{0.25, 0xC9993F}, stop{0.5, 0xF7DF9B}, stop{0.75, 0xC9993F}, stop{1, 0x6E4A1A}).Along(1, 0)
	// Gold has the hard break at half height of a primary button.
	Gold   = ramp(stop{0, 0xFFF0B8}, stop{0.48, 0xEBC566}, stop{0.52, 0xD5A23C}, stop{1, 0xBC8A2F}).Down()
	Walnut = paint.Hex(0x33200F).Down(paint.Hex(0x1C110A))
	Recess = Ink.Down(paint.Hex(0x1A100A))
)

// The type styles of the War Table theme.
var (
	Title   = paint.Style{Font: typeset.Title, Size: 16, Tracking: 0.05, Color: Cream, OutlineColor: Ink}
	Heading = Title.Shaded(GoldType).Tracked(0.08)
	Label   = paint.Style{Font: typeset.Label, Size: 13, Tracking: 0.12, Caps: true, Color: Muted, OutlineColor: Ink}
	Caption = paint.Style{Font: typeset.Caption, Size: 14, Tracking: 0.01, Color: Muted, OutlineColor: Ink}
	Number  = paint.Style{Font: typeset.Number, Size: 22, Color: Cream, OutlineColor: Ink}
	Counter = paint.Style{Font: typeset.Counter, Size: 17, Color: Cream, OutlineColor: Ink}
	Prose   = paint.Style{Font: typeset.Prose, Size: 13, Color: Muted, OutlineColor: Ink}
)

type stop struct {
	at  float64
	rgb uint32
}

func ramp(stops ...stop) *paint.Ramp {
	colored := make([]paint.Stop, len(stops))
	for i, s := range stops {
		colored[i] = paint.Stop{At: s.at, Color: paint.Hex(s.rgb)}
	}
	return paint.NewRamp(colored...)
}
