package paint

import (
	"image"
	"sync"

	"throne/scenes/internal/geom"
	"throne/scenes/internal/svg"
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
	baking map[pictureKey]bool // ordered and not yet collected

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

func (o *oven) collect(take func(baked)) {
	o.mu.Lock()
	done := o.done
	o.done = nil
	o.mu.Unlock()
	for _, b := range done {
		if o.baking[b.key] {
			delete(o.baking, b.key)
			take(b)
		}
	}
}
