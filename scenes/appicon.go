package scenes

import (
	"image"
	"math"

	"throne/scenes/internal/gfx/art"
	"throne/scenes/internal/gfx/geom"
)

// AppIcon returns the two layers of the game's icon, for a platform that moves or
// crops them apart. The crown is scaled about the centre.
func AppIcon(side int, crownScale float64) (rays, crown *image.RGBA) {
	const rayShapes = 2
	icon, area := art.Picture("badge/app-icon"), image.Rect(0, 0, side, side)
	k, margin := float64(side)/icon.Bounds().W, float64(side)*(1-crownScale)/2
	return icon.Layers(0, rayShapes).Render(geom.Scale(k, k), area),
		icon.Layers(rayShapes, math.MaxInt).Render(geom.Scale(k*crownScale, k*crownScale).Then(geom.Move(geom.V(margin, margin))), area)
}

// Icons returns the game's icon at the sizes that a desktop asks for.
func Icons() []image.Image {
	icon := art.Picture("badge/app-icon")
	var icons []image.Image
	for _, side := range []int{16, 32, 48, 128} {
		k := float64(side) / icon.Bounds().W
		icons = append(icons, icon.Render(geom.Scale(k, k), image.Rect(0, 0, side, side)))
	}
	return icons
}
