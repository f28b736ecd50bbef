package sound

import (
	"math"
	"testing"
)

func TestTheLoopsAreQuietAndHaveNoSeam(t *testing.T) {
	for name, music := range map[string]Music{"hall": HallMusic, "arena": ArenaMusic} {
		t.Run(name, func(t *testing.T) {
			m := NewMixer()
			m.SetMusic(music)
			seam := float64(loops()[music].length) / SampleRate
			samples := render(m, seam+1)
			level := decibels(rms(samples))
			t.Logf("%.1f s, peak %.1f dBFS, RMS %.1f dBFS", seam, decibels(peak(samples)), level)
			if level > -34 || level < -44 || decibels(peak(samples)) > -18 || math.Abs(mean(samples)) > 1e-5 {
				t.Errorf("RMS %.1f dBFS, peak %g, DC %g", level, peak(samples), mean(samples))
			}
			// A cut would be a corner, sharper than anything in the tails before it.
			before, at := between(samples, seam-0.1, seam-0.001), between(samples, seam-0.0001, seam+0.0001)
			if sharpest(at) > 2*sharpest(before) {
				t.Errorf("clicks at the seam: %g after %g", sharpest(at), sharpest(before))
			}
			if gap := decibels(rms(between(samples, seam-0.1, seam))); gap < level-15 {
				t.Errorf("drops to %.1f dBFS before the seam", gap)
			}
			for _, n := range loops()[music].notes {
				if n.start+n.length() > 2*loops()[music].length {
					t.Error("a note would be cut off at its second seam")
				}
			}
		})
	}
}

func TestChangesDoNotClick(t *testing.T) {
	changes := map[string]func(*Mixer){
		"another piece": func(m *Mixer) { m.SetMusic(ArenaMusic) },
		"no music":      func(m *Mixer) { m.SetMusic(NoMusic) },
		"volume":        func(m *Mixer) { m.setVolumes(0, 0) },
		"mute":          func(m *Mixer) { m.SetMuted(true) },
		"unmute": func(m *Mixer) {
			m.SetMuted(true)
			render(m, 0.1)
			m.SetMuted(false)
		},
	}
	for name, change := range changes {
		m := NewMixer()
		m.SetMusic(HallMusic)
		render(m, 2)
		m.Play(Defeat)
		before := between(render(m, 0.15), 0.05, 0.15)
		change(m)
		last := before[len(before)-4:]
		if name == "unmute" {
			last = make([]float32, 4)
		}
		got, usual := sharpest(append(last, render(m, 0.05)...)), sharpest(before)
		if got > 1.5*usual {
			t.Errorf("%s: a corner of %g, where %g is usual", name, got, usual)
		}
	}
}

func TestChoosingThePieceInPlayDoesNotRestartIt(t *testing.T) {
	m := NewMixer()
	m.SetMusic(HallMusic)
	render(m, 1)
	m.SetMusic(HallMusic)
	if got := m.band.tracks[HallMusic].position; got != SampleRate {
		t.Errorf("at frame %d after a second", got)
	}
}
