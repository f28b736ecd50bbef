package svg

import (
	"image"
	"image/color"
	"io/fs"
	"math"
	"strings"
	"testing"

	"throne/assets"
	"throne/scenes/internal/gfx/geom"
)

func render(t *testing.T, body string) *image.RGBA {
	t.Helper()
	p, err := Parse([]byte(`<svg viewBox="0 0 200 200">` + body + `</svg>`))
	if err != nil {
		t.Fatal(err)
	}
	return p.Render(geom.Identity, image.Rect(0, 0, 200, 200))
}

func paintedArea(img *image.RGBA) (area float64) {
	for i := 3; i < len(img.Pix); i += 4 {
		area += float64(img.Pix[i]) / 255
	}
	return area
}

func TestShapesCoverTheirExactArea(t *testing.T) {
	for body, want := range map[string]float64{
		`<rect x="10.5" y="10.5" width="100" height="150" fill="#FFF"/>`:                                      15000,
		`<rect x="10" y="10" width="100" height="100" rx="20" fill="#FFF" opacity="0.5"/>`:                    (10000 - 400*(4-math.Pi)) / 2,
		`<ellipse cx="100" cy="100" rx="80" ry="40" fill="#FFF"/>`:                                            math.Pi * 80 * 40,
		`<path d="M20,100a80,80 0 0 1 160,0z" fill="#FFF"/>`:                                                  math.Pi * 80 * 80 / 2,
		`<path d="M100,100V20A80,80 0 1 1 20,100Z" fill="#FFF"/>`:                                             math.Pi * 80 * 80 * 3 / 4,
		`<path d="M0,0Q60,120 120,0Z" fill="#FFF"/>`:                                                          120 * 60 * 2 / 3,
		`<path d="M0,0H90V90H0ZM30,30H60V60H30Z" fill="#FFF" fill-rule="evenodd"/>`:                           8100 - 900,
		`<path d="M30,30l60,80" fill="none" stroke="#FFF" stroke-width="10"/>`:                                1000 + 25*math.Pi,
		`<g transform="translate(100,0) rotate(45) scale(2)"><path d="m0,0 20,0 0,20-20,0" fill="#FFF"/></g>`: 1600,
		`<path d="M-5000,-5000H5000V100H-5000Z" fill="#FFF"/>`:                                                20000,
	} {
		if got := paintedArea(render(t, body)); math.Abs(got/want-1) > 0.006 {
			t.Errorf("%s covers %.0f pixels, want %.0f", body, got, want)
		}
	}
}

func TestGradientsSpanTheShapesBox(t *testing.T) {
	const stops = `<stop offset="0" stop-color="#F00"/><stop offset="1" stop-color="#00F"/>`
	img := render(t, `<defs><linearGradient id="a" x1="0" y1="0" x2="1" y2="0">`+stops+`</linearGradient>
		<radialGradient id="b" cx="0.5" cy="0.5" r="0.5">`+stops+`</radialGradient></defs>
		<rect x="100" y="0" width="100" height="50" fill="url(#a)"/><rect x="0" y="100" width="200" height="100" fill="url(#b)"/>`)
	for at, blue := range map[image.Point]int{{100, 9}: 0, {150, 9}: 128, {199, 9}: 255, {100, 150}: 0, {150, 150}: 128, {100, 175}: 128, {0, 100}: 255} {
		if c := img.RGBAAt(at.X, at.Y); math.Abs(float64(int(c.B)-blue)) > 4 || math.Abs(float64(int(c.R)+int(c.B)-255)) > 1 {
			t.Errorf("%v is %v, want %v", at, c, color.RGBA{uint8(255 - blue), 0, uint8(blue), 255})
		}
	}
}

func TestWhatIsOutsideTheSubsetIsRefused(t *testing.T) {
	for body, want := range map[string]string{
		`<text/>`:                      "<text>",
		`<path d="L1,1"/>`:             "move",
		`<path d="M1,x"/>`:             "number",
		`<path d="M1,1Z 2"/>`:          "command",
		`<rect fill="red"/>`:           "colour",
		`<g transform="skewX(3)"></g>`: "transform",
		`<rect fill="url(#missing)"/>`: "colour",
	} {
		if _, err := Parse([]byte(`<svg viewBox="0 0 9 9">` + body + `</svg>`)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want an error about %q", body, err, want)
		}
	}
}

func TestAllTheArtParsesAndPaints(t *testing.T) {
	err := fs.WalkDir(assets.Files, "art", func(path string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		data, _ := assets.Files.ReadFile(path)
		p, err := Parse(data)
		if err != nil {
			t.Errorf("%s: %v", path, err)
		} else if m := geom.Scale(0.3, 0.3); paintedArea(p.Render(m, Pixels(p.Bounds().Map(m)))) == 0 {
			t.Errorf("%s is blank", path)
		}
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
}
