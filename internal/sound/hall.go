package sound

import "math"

const (
	// hallSeconds is how long the hall takes to fall by 60 dB.
	hallSeconds = 1.5
	// hallTail is the frames after which what is left is below a 16-bit sample.
	hallTail = 2 * SampleRate
)

// Delays in frames. They are prime so that their echoes seldom coincide.
var (
	diffuserDelays = [...]int{149, 211, 373, 541}
	wallDelays     = [...]int{1123, 1381, 1627, 1949, 2251, 2591, 2953, 3361}
)

// hall is the stone room that every sound is in: a feedback delay network.
type hall struct {
	rumble    float32
	diffusers [len(diffuserDelays)]delay
	walls     [len(wallDelays)]wall
}

type delay struct {
	samples []float32
	at      int
}

func (d *delay) oldest() float32 { return d.samples[d.at] }

func (d *delay) push(v float32) {
	d.samples[d.at] = v
	d.at++
	if d.at == len(d.samples) {
		d.at = 0
	}
}

type wall struct {
	delay
	keep   float32 // of the level, on each pass
	dulled float32
}

func newHall() *hall {
	h := &hall{}
	for i, frames := range diffuserDelays {
		h.diffusers[i].samples = make([]float32, frames)
	}
	for i, frames := range wallDelays {
		h.walls[i].samples = make([]float32, frames)
		h.walls[i].keep = float32(math.Pow(0.001, float64(frames)/(hallSeconds*SampleRate)))
	}
	return h
}

func (h *hall) empty() {
	h.rumble = 0
	for i := range h.diffusers {
		clear(h.diffusers[i].samples)
	}
	for i := range h.walls {
		clear(h.walls[i].samples)
		h.walls[i].dulled = 0
	}
}

// reverberate adds to each frame the hall's answer to what the frames sent it.
func (h *hall) reverberate(bus []frame) {
	for i := range bus {
		f := &bus[i]
		// Bass below about 150 Hz would only muddy the room. The offsets keep
		// dying values from becoming slow denormals.
		h.rumble += 0.02 * (f.echo - h.rumble + 1e-12)
		in := f.echo - h.rumble + 1e-9
		for j := range h.diffusers {
			d := &h.diffusers[j]
			old := d.oldest()
			fed := in + 0.6*old
			d.push(fed)
			in = old - 0.6*fed
		}
		var sum float32
		for j := range h.walls {
			w := &h.walls[j]
			w.dulled += 0.6 * (w.oldest()*w.keep - w.dulled)
			sum += w.dulled
		}
		// A Householder reflection feeds every wall from all the others, losslessly.
		shared := in - sum*(2.0/float32(len(h.walls)))
		w := &h.walls
		for j := range w {
			w[j].push(w[j].dulled + shared)
		}
		f.left += 0.3 * (w[0].dulled - w[3].dulled + w[4].dulled - w[7].dulled)
		f.right += 0.3 * (w[1].dulled - w[2].dulled + w[5].dulled - w[6].dulled)
	}
}
