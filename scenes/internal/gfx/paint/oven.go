package paint

import (
	"image"
	"slices"
	"sync"

	"throne/scenes/internal/gfx/geom"
	"throne/scenes/internal/gfx/svg"
)

// pictureKey is a picture at a size, cut to a rectangle of pixels.
type pictureKey struct {
	picture *svg.Picture
	scale   float64
	area    image.Rectangle
	class   class
}

func (k pictureKey) bake() baked {
	img := k.picture.Render(geom.Scale(k.scale, k.scale), k.area)
	return baked{k, img, hullOf(img)}
}

// oven rasterises pictures one at a time, away from the frame loop.
type oven struct {
	baking map[pictureKey]bool // ordered and not yet uploaded

	mu      sync.Mutex
	orders  []pictureKey
	done    []baked
	working bool
}

type baked struct {
	key  pictureKey
	img  *image.RGBA
	hull hull
}

func (o *oven) order(key pictureKey) {
	if o.baking[key] {
		return
	}
	o.baking[key] = true
	o.mu.Lock()
	defer o.mu.Unlock()
	o.orders = append(o.orders, key)
	if !o.working {
		o.working = true
		go o.work()
	}
}

func (o *oven) work() {
	o.mu.Lock()
	defer o.mu.Unlock()
	for len(o.orders) > 0 {
		key := o.orders[0]
		o.orders = o.orders[1:]
		o.mu.Unlock()
		b := key.bake()
		o.mu.Lock()
		o.done = append(o.done, b)
	}
	o.working = false
}

// cancel drops every order. One that is under way is thrown out when collected.
func (o *oven) cancel() {
	clear(o.baking)
	o.mu.Lock()
	defer o.mu.Unlock()
	o.orders = nil
}

// collect takes out a picture that is ready and still wanted, if there is one.
func (o *oven) collect() (baked, bool) {
	o.mu.Lock()
	defer o.mu.Unlock()
	for len(o.done) > 0 {
		b := o.done[0]
		o.done = slices.Delete(o.done, 0, 1)
		if o.baking[b.key] {
			return b, true
		}
	}
	return baked{}, false
}

// upload is a baked picture on its way to a page. A backdrop takes several steps.
type upload struct {
	baked
	to   sprite
	rows int // done so far
}

// uploadPixels is the size of a step.
const uploadPixels = 1 << 17

// nextUpload reports whether there is a picture for uploadBand to go on with.
func (a *atlas) nextUpload() bool {
	if a.upload == nil {
		b, ok := a.oven.collect()
		if !ok {
			return false
		}
		a.upload = &upload{baked: b, to: a.reserve(b.img.Rect, b.key.class)}
	}
	a.upload.to.page.lastUsed = a.frame
	return true
}

func (a *atlas) uploadBand() {
	u, size := a.upload, a.upload.img.Rect.Size()
	end := min(size.Y, u.rows+1+uploadPixels/size.X)
	u.to.write(u.img, u.rows, end)
	u.rows = end
	if end == size.Y {
		a.upload = nil
		delete(a.oven.baking, u.key)
		a.keepPicture(u.baked, u.to)
	}
}
