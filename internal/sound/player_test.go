package sound

import (
	"errors"
	"io"
	"slices"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"
)

var errUnplugged = errors.New("unplugged")

// fakeDevice reads only when a test has it listen.
type fakeDevice struct {
	source                  io.Reader
	lost, suspended, closed atomic.Bool
}

func (d *fakeDevice) open() (device, error)  { return d, nil }
func (d *fakeDevice) Start(source io.Reader) { d.source = source }
func (d *fakeDevice) Suspend() error         { d.suspended.Store(true); return d.Err() }
func (d *fakeDevice) Resume() error          { d.suspended.Store(false); return d.Err() }
func (d *fakeDevice) Close()                 { d.closed.Store(true) }

func (d *fakeDevice) Err() error {
	if d.lost.Load() {
		return errUnplugged
	}
	return nil
}

// hears takes the next half second and reports whether it had any sound.
func (d *fakeDevice) hears(t *testing.T) bool {
	t.Helper()
	data := make([]byte, SampleRate/2*frameBytes)
	if _, err := io.ReadFull(d.source, data); err != nil {
		t.Fatal(err)
	}
	return slices.Max(data) > 0
}

// settle lets the player's goroutine look at the device. The clock is a fake.
func settle() {
	time.Sleep(2 * watchGap)
	synctest.Wait()
}

// withPlayer runs a test on a new player, and fails if Close leaves a goroutine.
func withPlayer(t *testing.T, open func() (device, error), test func(*testing.T, *Player)) {
	NewMixer() // synthesis may sleep, which would use up the fake clock
	synctest.Test(t, func(t *testing.T) {
		p := newPlayer(open)
		defer p.Close()
		test(t, p)
	})
}

func useEverything(p *Player) {
	p.SetMusic(ArenaMusic)
	p.SetVolumes(0.8, 0.5)
	for range 1000 {
		p.Play(Hit)
		p.PlayAt(Crit, 1, 1)
	}
}

func TestANilPlayerIsSilent(t *testing.T) {
	var p *Player
	p.SetMuted(false)
	useEverything(p)
	p.Close()
	if p.Available() {
		t.Error("it is available")
	}
}

func TestAMutedOrClosedPlayerNeverOpensTheDevice(t *testing.T) {
	open := func() (device, error) { t.Error("opened"); return nil, errUnplugged }
	withPlayer(t, open, func(t *testing.T, p *Player) {
		p.SetMuted(true)
		useEverything(p)
		p.Close()
		p.SetMuted(false)
		settle()
		if !p.Available() {
			t.Error("it is unavailable, though no device was tried")
		}
	})
}

func TestADeviceThatWillNotOpenMeansSilence(t *testing.T) {
	for name, fail := range map[string]func() error{
		"error": func() error { return errUnplugged },
		"panic": func() error { panic(errUnplugged) },
	} {
		t.Run(name, func(t *testing.T) {
			tries := 0
			withPlayer(t, func() (device, error) { tries++; return nil, fail() }, func(t *testing.T, p *Player) {
				for range 2 {
					p.SetMuted(false)
					settle()
					useEverything(p)
					p.SetMuted(true)
				}
				if p.Available() || tries != 1 || len(p.requests) > 0 {
					t.Errorf("available %v after %d tries, with %d cues queued", p.Available(), tries, len(p.requests))
				}
			})
		})
	}
}

func TestASlowDeviceBlocksNothingAndGetsNoStaleCues(t *testing.T) {
	d := &fakeDevice{}
	withPlayer(t, func() (device, error) { time.Sleep(time.Hour); return d, nil }, func(t *testing.T, p *Player) {
		p.SetMuted(false)
		p.Play(Crit)
		time.Sleep(time.Hour)
		settle()
		if d.hears(t) {
			t.Error("a cue was played an hour late")
		}
	})
}

func TestLosingTheDeviceMidFightMeansSilence(t *testing.T) {
	d := &fakeDevice{}
	withPlayer(t, d.open, func(t *testing.T, p *Player) {
		p.SetMuted(false)
		settle()
		p.Play(Hit)
		if !d.hears(t) || !p.Available() {
			t.Fatal("a working device is silent")
		}
		d.lost.Store(true)
		useEverything(p)
		settle()
		if p.Available() || !d.closed.Load() {
			t.Error("the loss went unnoticed")
		}
		useEverything(p)
	})
}

func TestMutingSuspendsTheDeviceAndKeepsTheMusic(t *testing.T) {
	d := &fakeDevice{}
	withPlayer(t, d.open, func(t *testing.T, p *Player) {
		p.SetMusic(HallMusic)
		p.SetMuted(false)
		settle()
		if !d.hears(t) {
			t.Fatal("music chosen while muted does not play")
		}
		p.SetMuted(true)
		settle()
		if d.suspended.Load() {
			t.Error("suspended before the fade was played")
		}
		d.hears(t)
		settle()
		if !d.suspended.Load() || d.hears(t) {
			t.Error("still playing while muted")
		}
		p.SetMuted(false)
		settle()
		if d.suspended.Load() || !d.hears(t) {
			t.Error("still silent after unmuting")
		}
		p.Close()
		settle()
		if !d.closed.Load() {
			t.Error("the device was left open")
		}
	})
}

func TestPlayDoesNotAllocate(t *testing.T) {
	p := NewPlayer()
	p.muted.Store(false)
	p.streaming.Store(true)
	if n := testing.AllocsPerRun(voiceLimit/2, func() { p.Play(Hit) }); n != 0 || len(p.requests) == 0 {
		t.Errorf("%g allocations for %d cues", n, len(p.requests))
	}
}
