package scenes_test

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"throne/game"
	"throne/internal/input"
	"throne/internal/save"
	"throne/internal/video"
	"throne/scenes"
	"throne/scenes/internal/drive"
	"throne/scenes/internal/duel/export"
	"throne/scenes/internal/enginetest"
	"throne/scenes/internal/gfx/geom"
	"throne/scenes/internal/nav"
	phalanxplay "throne/scenes/internal/phalanx/play"
	"throne/scenes/internal/sample"
	skirmishplay "throne/scenes/internal/skirmish/play"
	"throne/scenes/internal/ui"
	"throne/sim/career"
	"throne/sim/dice"
	"throne/sim/replay"
)

// zoo is what the monkeys share.
type zoo struct {
	screen                        *ebiten.Image
	ticks, frames, kills, replays int
	doubleTaps, scribbles         int
	seen                          map[string]int // ticks, by kind of screen
}

// monkey is a player with no plan.
type monkey struct {
	*drive.Player
	*rand.Rand
	zoo      *zoo
	viewport game.Viewport
	// server is the address of the test's own, if it has one.
	server   string
	immortal bool
	// hurried is set while it does not wait for saves, so that its presses land in the middle of them.
	hurried bool
	// lately is its last few deeds, for a failure's message.
	lately   []string
	verified map[string]bool
}

// noVideo is a host whose exports fail, since one would take the time of a million ticks.
type noVideo struct{ *drive.Host }

func (noVideo) Video(string, video.Format) (video.Output, error) {
	return nil, errors.New("the disk is full")
}

func (z *zoo) release(t *testing.T, seed dice.Seed, e nav.Sample) *monkey {
	m := &monkey{Rand: rand.New(rand.NewPCG(uint64(seed), 0)), zoo: z, verified: map[string]bool{}}
	host := drive.HostWith(t, drive.SampleCareer(e))
	g, err := scenes.New(noVideo{host}, seed, e.Name)
	if err != nil {
		t.Fatal(err)
	}
	m.Player = &drive.Player{Game: g, T: t, Device: host}
	t.Cleanup(func() {
		if t.Failed() {
			t.Logf("on %v at %+v, after: %s", m.Screens(), m.viewport, strings.Join(m.lately, ", "))
		}
		m.Close()
		m.Worker.Wait() // a job's last slice still holds the game
	})
	m.resize()
	m.tick(input.State{})
	return m
}

func pick[T any](m *monkey, from ...T) T { return from[m.IntN(len(from))] }

func (m *monkey) note(format string, args ...any) {
	m.lately = append(m.lately[max(0, len(m.lately)-24):], fmt.Sprintf(format, args...))
}

func (m *monkey) tick(in input.State) {
	z := m.zoo
	m.Device.Time = m.Device.Time.Add(time.Second / ebiten.DefaultTPS)
	m.Step(in)
	if !m.hurried {
		m.Flush()
		m.ponder()
	}
	if m.Online != nil && m.Online.Busy() {
		time.Sleep(time.Millisecond)
	}
	// With so few frames, a scene would wait in the dark for as long as it can.
	if !m.Stack.Leaving() && m.IntN(4) == 0 {
		m.Stack.Reveal()
	}
	z.seen[reflect.TypeOf(m.Scene().Screen).String()]++
	z.ticks++
	if z.ticks%100 == 0 {
		m.Draw(z.screen)
		z.frames++
		if z.frames%10 == 0 {
			enginetest.EndFrame()
		}
	}
}

// ponder waits for a bot. Other thinking, such as a graph's, would take most of the
// run, and is seldom waited for.
func (m *monkey) ponder() {
	seldom := m.IntN(3000) == 0
	switch m.Scene().Screen.(type) {
	case *phalanxplay.Screen, *skirmishplay.Screen:
		m.Worker.Wait()
	case *export.Screen:
	default:
		if seldom {
			m.Worker.Wait()
		}
	}
}

func (m *monkey) idle(ticks int) {
	for range ticks {
		m.tick(input.State{Device: input.Touch})
	}
}

// play keeps to one habit for a while, as it takes many presses of a kind to get far into a game.
func (m *monkey) play(ticks int) {
	for end := m.zoo.ticks + ticks; m.zoo.ticks < end; {
		habit := pick(m, m.poke, m.poke, m.poke, m.doubleTap, m.steer, m.persist, m.flail)
		for left := 5 + m.IntN(40); left > 0 && m.zoo.ticks < end; left-- {
			m.checkNotice()
			if m.IntN(3) == 0 {
				m.scribble()
			}
			habit()
			m.idle(pick(m, 0, 0, 1, 1, 2, 4, 12, 30))
			if m.IntN(60) == 0 {
				pick(m, m.resize, m.jump, m.offer, m.offer, m.suspend, m.kill, m.hurry)()
			}
		}
	}
}

// waysOut are taken less often, or most ticks would be spent on the title.
var waysOut = []string{"Back", "Leave", "Settings", "Resign", "Yield"}

func (m *monkey) anyControl() (geom.Vec, string) {
	controls := slices.DeleteFunc(m.Scene().Controls().Shown(), func(c *ui.Control) bool {
		return (c.Disabled || c.Do == nil || slices.Contains(waysOut, c.Name)) && m.IntN(8) > 0
	})
	if len(controls) == 0 {
		return m.anywhere(), "nothing"
	}
	c := pick(m, controls...)
	return m.Scene().Locate(c).Center(), c.Name
}

func (m *monkey) anywhere() geom.Vec {
	return geom.V(float64(m.IntN(m.viewport.Width+40)-20), float64(m.IntN(m.viewport.Height+40)-20))
}

// stroke presses at one point, and ends at another. One that is not released was taken by the system.
func (m *monkey) stroke(from, to geom.Vec, released bool) {
	device := pick(m, input.Touch, input.Mouse)
	m.tick(input.State{Device: device, AnyButton: true, Pointer: input.Pointer{X: from.X, Y: from.Y, Pressed: true, Held: true}})
	if from != to {
		m.tick(input.State{Device: device, Pointer: input.Pointer{X: to.X, Y: to.Y, Held: true, Moved: true}})
	}
	m.tick(input.State{Device: device, Pointer: input.Pointer{X: to.X, Y: to.Y, Released: released}})
}

func (m *monkey) key(actions ...input.Action) {
	m.note("key %v", actions)
	in := input.State{Device: pick(m, input.Keyboard, input.Gamepad), AnyButton: true}
	for _, a := range actions {
		in.Add(a)
		if a == input.Confirm {
			in.Add(input.Submit)
		}
	}
	m.tick(in)
}

// poke taps a control, most times once it is ready.
func (m *monkey) poke() {
	at, name := m.anyControl()
	if m.IntN(5) > 0 && m.tapIfShown(name) {
		return
	}
	m.note("tap %s at once", name)
	m.stroke(at, at, true)
}

func (m *monkey) steer() {
	m.key(pick(m, input.Up, input.Down, input.Left, input.Right, input.Next, input.Confirm, input.Confirm))
}

func (m *monkey) persist() { m.key(pick(m, input.Confirm, input.Confirm, input.Confirm, input.Skip)) }

func (m *monkey) flail() {
	anyKey := func() input.Action { return input.Action(m.IntN(int(input.Fullscreen))) }
	from, name := m.anyControl()
	to, other := m.anyControl()
	switch m.IntN(7) {
	case 0:
		m.note("drag %s to %s", name, other)
		m.stroke(from, to, m.IntN(4) > 0)
	case 1:
		m.note("drag %s away", name)
		m.stroke(from, m.anywhere(), m.IntN(4) > 0)
	case 2:
		at := m.anywhere()
		m.note("tap at %v", at)
		m.stroke(at, at, true)
	case 3:
		m.note("wheel over %s", name)
		m.tick(input.State{Wheel: float64(m.IntN(21) - 10), Pointer: input.Pointer{X: from.X, Y: from.Y, Moved: true}})
	case 4:
		in := input.State{AnyButton: true, Pointer: input.Pointer{X: from.X, Y: from.Y, Pressed: true, Released: true}}
		a := anyKey()
		in.Add(a)
		m.note("click %s with key %v", name, a)
		m.tick(in)
	case 5:
		m.key(anyKey(), anyKey())
	default:
		m.key(anyKey())
	}
}

func (m *monkey) hurry() {
	m.note("hurry")
	m.hurried = true
	for range 4 {
		pick(m, m.poke, m.persist)()
	}
	m.hurried = false
}

func (m *monkey) resize() {
	m.viewport = pick(m, drive.Screens[:16]...)
	if m.IntN(5) == 0 {
		m.viewport = game.Viewport{Width: 1 + m.IntN(900), Height: 1 + m.IntN(900), Density: pick(m, 1, 1.5, 2)}
	}
	m.note("resize")
	m.Resize(m.viewport)
}

func (m *monkey) jump() {
	by := pick(m, time.Minute, time.Hour, 24*time.Hour, 40*24*time.Hour) * time.Duration(m.IntN(5)-1)
	m.note("clock %v", by)
	m.Device.Time = m.Device.Time.Add(by)
}

// offer pastes or drops something of the game's own, whole or cut short.
func (m *monkey) offer() {
	profile, _ := save.Encode(*m.Session.Saved())
	texts := []string{
		m.Device.Clipboard, m.ReplayCode(), m.server, string(profile), string(sample.Chat(dice.Seed(m.Uint64()))), "Ярослав 王 👑\n",
		replay.KingCode(career.RandomKing(dice.Seed(m.Uint64()), career.FullLoadout)),
		replay.GauntletCode(sample.WonRun(scenes.SampleSeed)),
	}
	if library := m.Archive.Library(); len(library) > 0 {
		texts = append(texts, pick(m, library...).Text)
	}
	text := pick(m, texts...)
	if m.IntN(5) == 0 {
		text = text[:m.IntN(len(text)+1)]
	}
	m.note("offer %.20q", text)
	if m.IntN(3) == 0 {
		m.Receive("dropped.txt", []byte(text))
	} else {
		m.Device.Clipboard = text
		m.key(input.Paste)
	}
}

func (m *monkey) suspend() {
	m.note("suspend")
	m.Suspend()
	m.jump()
	m.Resume()
}

// kill ends the game, most times with the warning that a phone gives, and starts it again.
func (m *monkey) kill() {
	if m.immortal {
		return
	}
	m.note("kill")
	m.Flush()
	if m.IntN(8) > 0 {
		m.Suspend()
	}
	m.Close()
	m.checkSave()
	m.zoo.kills++
	m.Game = scenes.Resume(noVideo{m.Device}, dice.Seed(m.Uint64()))
	m.Resize(m.viewport)
	m.tick(input.State{})
}

// enter goes from the title to the court, and perhaps on to the queue.
func (m *monkey) enter(server string, ranked bool) {
	m.server = server
	m.note("enter")
	m.Receive("", []byte(m.server))
	for range 200 {
		m.idle(2)
		if m.Offers("RANKED MATCH") || m.Offers("RETURN TO MATCH") {
			break
		}
		m.tapIfShown("OK", "JOIN", "Sign in again")
		time.Sleep(5 * time.Millisecond)
	}
	if ranked {
		m.tapIfShown("RETURN TO MATCH", "RANKED MATCH")
	}
}

func (m *monkey) tapIfShown(names ...string) bool {
	for _, name := range names {
		if c := m.ready(name); c != nil {
			m.note("tap %s", name)
			at := m.Scene().Locate(c).Center()
			m.stroke(at, at, true)
			return true
		}
	}
	return false
}
