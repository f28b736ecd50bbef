package sound

import (
	"sync"

	"throne/internal/sound/internal/kit"
	"throne/internal/sound/internal/synth"
)

// Music is a piece that repeats until another is chosen.
type Music uint8

// The pieces.
const (
	NoMusic    Music = iota
	HallMusic        // harp over a drone
	ArenaMusic       // low drums and lute over a drone
	musicCount
)

const (
	// musicLevel, in decibels, keeps the music well under the effects.
	musicLevel       = -24
	musicEcho        = 0.6
	crossfadeSeconds = 1.2
)

// loop is a piece, ready to play.
type loop struct {
	length int // in frames
	notes  []note
}

type note struct {
	voice
	start int
}

var loops = sync.OnceValue(func() *[musicCount]loop {
	return &[musicCount]loop{HallMusic: loopOf(kit.Hall()), ArenaMusic: loopOf(kit.Arena())}
})

func loopOf(t kit.Tune) loop {
	l := loop{length: synth.Samples(t.Seconds)}
	for _, part := range t.Parts {
		c := clipOf(part.Wave)
		for _, n := range part.Notes {
			gains := placement(n.Pan, n.Gain*amplitude(musicLevel), musicEcho)
			l.notes = append(l.notes, note{voice{c, n.Speed, gains}, synth.Samples(n.At)})
		}
	}
	return l
}

// track is a loop in play.
type track struct {
	*loop
	fader    fader
	position int
	repeated bool
}

// addTo mixes the track's next frames into bus.
func (t *track) addTo(bus []frame) {
	for len(bus) > 0 {
		span := bus[:min(len(bus), t.length-t.position)]
		for i := range t.notes {
			n := &t.notes[i]
			n.addTo(span, t.position-n.start)
			if t.repeated {
				n.addTo(span, t.position-n.start+t.length)
			}
		}
		t.position += len(span)
		if t.position == t.length {
			t.position, t.repeated = 0, true
		}
		bus = bus[len(span):]
	}
}

// band plays the music, with a track for each piece so that they can cross-fade.
type band struct {
	tracks [musicCount]track
	// presence falls while a cue has the floor, for hushed more frames.
	presence fader
	hushed   int
	one, all [blockFrames]frame
}

func newBand() *band {
	b := &band{presence: fader{level: 1, target: 1}}
	for m := range b.tracks {
		b.tracks[m].loop = &loops()[m]
	}
	return b
}

func (b *band) choose(chosen Music) {
	for m := HallMusic; m < musicCount; m++ {
		t := &b.tracks[m]
		if m != chosen {
			t.fader.fadeTo(0, crossfadeSeconds)
			continue
		}
		if t.fader.shut() {
			t.position, t.repeated = 0, false
		}
		t.fader.fadeTo(1, crossfadeSeconds)
	}
}

func (b *band) hush(seconds float64) {
	b.hushed = max(b.hushed, synth.Samples(seconds))
	b.presence.fadeTo(0, 0.2)
}

func (b *band) playing() bool {
	for m := range b.tracks {
		if !b.tracks[m].fader.shut() {
			return true
		}
	}
	return false
}

// addTo mixes up to a block of music into bus.
func (b *band) addTo(bus []frame) {
	one, all := b.one[:len(bus)], b.all[:len(bus)]
	for m := range b.tracks {
		if t := &b.tracks[m]; !t.fader.shut() {
			t.addTo(one)
			t.fader.pour(all, one)
		}
	}
	b.presence.pour(bus, all)
	b.countDown(len(bus))
}

// rest passes frames in which the music cannot be heard. It holds its place, but
// fades and hushes run out.
func (b *band) rest(frames int) {
	for m := range b.tracks {
		b.tracks[m].fader.settle()
	}
	b.countDown(frames)
	b.presence.settle()
}

func (b *band) countDown(frames int) {
	b.hushed = max(0, b.hushed-frames)
	if b.hushed == 0 {
		b.presence.fadeTo(1, 1.5)
	}
}
