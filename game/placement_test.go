package game

import (
	"image"
	"testing"

	"throne/internal/save"
)

func TestARememberedWindowOpensWhollyInSight(t *testing.T) {
	monitors := []image.Point{{1366, 768}, {2560, 1440}}
	for name, c := range map[string]struct {
		was     save.Window
		monitor int
		want    image.Rectangle
	}{
		"as it was":         {save.Window{Monitor: 1, X: 1500, Y: 700, Width: 900, Height: 600}, 1, image.Rect(1500, 700, 2400, 1300)},
		"its monitor gone":  {save.Window{Monitor: 2, X: 1500, Y: 700, Width: 966, Height: 568}, 0, image.Rect(200, 100, 1166, 668)},
		"a smaller monitor": {save.Window{X: 1500, Y: 700, Width: 1920, Height: 1080}, 0, image.Rect(0, titleBar, 1366, 768)},
		"off the top":       {save.Window{X: -5000, Y: -5000, Width: 800, Height: 450}, 0, image.Rect(0, titleBar, 800, 450+titleBar)},
	} {
		if monitor, got := fitWindow(c.was, monitors); monitor != c.monitor || got != c.want {
			t.Errorf("%s: %v on monitor %d, want %v on %d", name, got, monitor, c.want, c.monitor)
		}
	}
}
