package paint

import (
	"image"

	"throne/scenes/internal/gfx/geom"
)

const (
	// Every band adds edges, which cost too, so a short sprite has few.
	bandHeight = 48
	maxBands   = 10
	// hullFrom is the area, in pixels, from which a sprite is worth trimming.
	hullFrom = 64 * 64
	// faint is the most alpha that can be cut away unseen.
	faint = 2
)

// hull is the left and right edge of a sprite's visible pixels, at even steps
// from its top to its bottom. Drawing only that spares a weak GPU, or a software
// one, the clear corners, which are about half of a figure.
type hull []struct{ left, right float64 }

func hullOf(img *image.RGBA) hull {
	width, height := img.Rect.Dx(), img.Rect.Dy()
	if width*height < hullFrom {
		return nil
	}
	bands := min(1+height/bandHeight, maxBands)
	h := make(hull, bands+1)
	for i := range h {
		h[i].left, h[i].right = float64(img.Rect.Max.X), float64(img.Rect.Min.X)
	}
	for y := range height {
		row := img.Pix[y*img.Stride:]
		left, right := 0, width
		for left < right && row[4*left+3] <= faint {
			left++
		}
		for left < right && row[4*right-1] <= faint {
			right--
		}
		if left == right {
			continue
		}
		// A row widens both ends of its band, and of the next if the filter reaches it.
		for i := max(0, y-1) * bands / height; i <= min(height-1, y+1)*bands/height+1; i++ {
			h[i].left = min(h[i].left, float64(img.Rect.Min.X+max(0, left-1)))
			h[i].right = max(h[i].right, float64(img.Rect.Min.X+min(width, right+1)))
		}
	}
	return h
}

func (s *sprite) bands() int { return max(1, len(s.hull)-1) }

// across returns the point a share of the way across the top of the ith band.
func (s *sprite) across(i int, share float64) geom.Vec {
	at := s.area.At(share, float64(i)/float64(s.bands()))
	if s.hull != nil {
		at.X = geom.Lerp(s.hull[i].left, max(s.hull[i].left, s.hull[i].right), share)
	}
	return at
}
