// Package replay plays a recorded duel with a video player's controls, over a
// graph of its win chance.
package replay

import (
	"fmt"

	"throne/game"
	"throne/internal/input"
	"throne/internal/save"
	"throne/internal/sound"
	"throne/scenes/internal/duel/battlelog"
	"throne/scenes/internal/duel/stage"
	"throne/scenes/internal/ui"
	"throne/sim/career"
)

// Options is how the theatre connects to the rest of the game.
type Options struct {
	Back, Export func()
	// Replay is the bout as the library keeps it.
	Replay save.Replay
	// Speed is the one to start at, or 0 for the arena's last.
	Speed float64
}

// Screen is the theatre.
type Screen struct {
	env    *ui.Env
	replay save.Replay
	player player
	// charting is set until the graph has come.
	charting bool

	back, star, stream, copy, export ui.Button
	// transport is restart, the previous highlight, a step back, play, a step on and the next highlight.
	transport      [6]ui.Button
	speed          ui.Picker
	loop, graph    ui.Button
	scrubber       scrubber
	log            battlelog.Log
	controls, none ui.Group

	layout layout
}

const playButton = 3

// New returns the theatre, playing a bout from its start.
func New(env *ui.Env, bout career.Bout, o Options) *Screen {
	s := &Screen{env: env, replay: o.Replay, player: newPlayer(stage.New(bout), o.Speed, env.Session.Settings().Speed)}
	p := &s.player
	p.show.StartCharting(&env.Worker)
	s.transport = [...]ui.Button{
		ui.IconButton("Restart", "restart", p.restart),
		ui.IconButton("Previous highlight", "rewind", func() { p.jump(-1) }),
		ui.IconButton("Step back", "step-back", func() { p.step(-1) }),
		ui.IconButton("Play", "pause", p.toggle),
		ui.IconButton("Step on", "step-on", func() { p.step(+1) }),
		ui.IconButton("Next highlight", "skip", func() { p.jump(+1) }),
	}
	for i := range s.transport {
		s.transport[i].Repeats = true
	}
	s.speed = ui.NewPicker("Speed", func() string { return rateNames[p.rate] }, p.hasten)
	s.speed.Less.Icon, s.speed.More.Icon = "minus", "plus"
	s.loop = ui.IconButton("Loop", "loop", func() { p.looping = !p.looping })
	s.graph = ui.IconButton("Graph", "graph", s.cycleGraph)
	s.back = ui.IconButton("Back", "back", o.Back)
	s.back.Kind, s.back.Cue = ui.Quiet, sound.Back
	s.star = ui.IconButton("Favourite", "star", func() { env.Archive.Star(s.replay, !s.favourite()) })
	s.stream = ui.IconButton("Stream view", "stream", env.GoOnAir)
	s.copy = ui.IconButton("Copy code", "copy", func() { env.Copy("Replay code", s.replay.Text) })
	s.export = ui.IconButton("Export video", "video", o.Export)
	s.export.Kind, s.export.Style = ui.Primary, ui.Title.At(16)
	s.log = battlelog.New(p.show.Fight, "Pick to go there")
	s.log.List.Pick = func(row int) {
		if lines, n := s.log.UpTo(row); lines != nil {
			p.goTo(lines[n].Tick)
		}
	}

	for i := range s.transport {
		s.controls.Add(&s.transport[i].Control)
	}
	s.speed.Join(&s.controls)
	for _, b := range s.buttons() {
		s.controls.Add(&b.Control)
	}
	s.scrubber.join(&s.controls, p, &s.layout.timeline)
	s.log.List.Join(&s.controls)
	s.controls.OnBack(&s.back.Control)
	s.controls.Focus(&s.transport[playButton].Control)
	return s
}

func (s *Screen) buttons() [7]*ui.Button {
	return [...]*ui.Button{&s.loop, &s.graph, &s.copy, &s.export, &s.back, &s.star, &s.stream}
}

// Show returns what the theatre is playing.
func (s *Screen) Show() *stage.Show { return s.player.show }

// Seconds returns the time on the show's clock.
func (s *Screen) Seconds() float64 { return s.player.seconds }

func (s *Screen) favourite() bool {
	kept, _ := s.env.Archive.Library().Find(s.replay.Text)
	return kept.Favourite
}

var graphNames = map[save.Graph]string{save.WholeGraph: "the whole fight", save.LiveGraph: "so far", save.NoGraph: "hidden"}

func (s *Screen) cycleGraph() {
	s.env.Session.Set(func(p *save.Settings) {
		p.Graph = ui.Next(save.Graphs, p.Graph, 1)
		s.env.Toast(fmt.Sprint("Win chance: ", graphNames[p.Graph]))
	})
}

// Enter implements [ui.Screen].
func (*Screen) Enter() {}

// OnAir implements [ui.Broadcast].
func (*Screen) OnAir() {}

// Close implements [game.Closer].
func (s *Screen) Close() { s.Show().StopCharting() }

// Update implements [ui.Screen].
func (s *Screen) Update(in *ui.Input) {
	p := &s.player
	s.charting, p.calm = p.show.Charting(), s.env.Calm()
	switch onAir := s.env.Streaming(); {
	case in.Take(input.Pause), onAir && in.Take(input.Confirm):
		p.toggle()
	case in.Take(input.PageUp):
		p.jump(-1)
	case in.Take(input.PageDown):
		p.jump(+1)
	case in.Take(input.Home):
		p.restart()
	case in.Take(input.Skip), in.Take(input.End):
		p.seek(p.show.LastBlow())
	case in.Take(input.Copy):
		s.copy.Do()
	case onAir:
		s.scrubber.nudge(in)
	}
	for i, action := range [...]input.Action{input.Speed1, input.Speed2, input.Speed4} {
		if in.Take(action) {
			p.rate = fullSpeed + i
		}
	}
	s.Controls().Update(in)
	p.play(game.Tick, s.env.Sound)
}

// Controls implements [ui.Screen].
func (s *Screen) Controls() *ui.Group {
	if s.env.Streaming() {
		return &s.none
	}
	return &s.controls
}

// Busy implements [ui.Screen].
func (s *Screen) Busy() bool { return s.player.playing() || s.charting }
