package tournament

import (
	"fmt"
	"math"

	"throne/game"
	"throne/internal/input"
	"throne/internal/sound"
	"throne/scenes/internal/gfx/geom"
	"throne/scenes/internal/gfx/paint"
	"throne/scenes/internal/ui"
	"throne/sim/bracket"
	"throne/sim/career"
	"throne/sim/counsel"
)

// Exits is where a running tournament leads.
type Exits struct {
	Names, Export func()
	// Keep saves the tournament as it stands.
	Keep func()
	// Fight shows a game, and comes back when it is over.
	Fight func(bout career.Bout, caption string)
}

// The seconds for which the board is up before a series, and between its games.
const beforeSeries, betweenGames = 7, 4

// Show is a tournament that plays itself.
type Show struct {
	env        *ui.Env
	exits      Exits
	tournament *bracket.Tournament
	standing   *standing
	odds       *counsel.Chance
	reckoning  *game.Work
	age        float64 // of the standing
	// running counts down to each game. fighting is set while one is on show.
	running, fighting bool
	countdown         float64

	sections []section
	section  int // -1 follows the next game

	header                      ui.Header
	run, now                    ui.Button
	names, stream, save, export ui.Button
	pager                       ui.Picker
	controls, none              ui.Group

	view  ui.View
	board board
}

// NewShow returns a tournament's board. It waits to be started.
func NewShow(env *ui.Env, t *bracket.Tournament, exits Exits) *Show {
	s := &Show{env: env, exits: exits, tournament: t, header: ui.NewHeader(env, "Tournament", "trophy", env.Stack.Pop)}
	s.header.Bare = true
	s.run = ui.NewButton("PLAY", s.toggle)
	s.run.Kind = ui.Primary
	s.now = ui.IconButton("Fight now", "skip", s.fight)
	s.names, s.stream = ui.IconButton("Names", "pen", exits.Names), ui.IconButton("Stream view", "stream", env.GoOnAir)
	s.save = ui.IconButton("Save file", "save", func() {
		env.Session.ExportFile("Tournament", fmt.Sprintf("throne-tournament-%s.json", env.Host.Now().Format("2006-01-02")), t.File())
	})
	s.export = ui.IconButton("Export video", "video", exits.Export)
	for _, b := range s.buttons() {
		s.controls.Add(&b.Control)
	}
	s.pager = ui.NewPicker("Part", func() string { return ui.Textf("Part %d of %d", s.shownSection()+1, len(s.sections)) },
		func(by int) { s.section = ui.Cycle(s.shownSection(), by, len(s.sections)) })
	s.pager.Join(&s.controls)
	s.header.Join(&s.controls)
	return s
}

func (s *Show) buttons() [6]*ui.Button {
	return [...]*ui.Button{&s.run, &s.now, &s.names, &s.stream, &s.save, &s.export}
}

// Poster draws the board in a frame.
func (s *Show) Poster(c *paint.Canvas, frame geom.Rect) {
	v := game.Viewport{Width: 1280, Height: 720, Density: 1}
	if ui.Upright(frame) {
		v.Width, v.Height = 1080, 1920
	}
	page := ui.NewView(v, 1)
	c.Zoom(frame.At(0, 0), frame.W/page.Bounds.W)
	s.standing.drawWhole(c, page, crownSeconds, 0, true)
}

func (s *Show) shownSection() int {
	if s.section < 0 || s.section >= len(s.sections) {
		return s.standing.current(s.sections)
	}
	return s.section
}

func (s *Show) toggle() {
	if !s.standing.over() {
		s.running = !s.running
		return
	}
	s.env.Ask("Play it again?", "Every game goes as it did before.", "Play again", func() {
		s.tournament.Rewind()
		s.exits.Keep()
		s.follow()
	})
}

func (s *Show) fight() {
	if !s.standing.over() && !s.env.Stack.Leaving() {
		s.fighting = true
		s.exits.Fight(s.standing.bout, s.standing.caption)
	}
}

// Enter implements [ui.Screen]. A game counts only once it has been seen, so one
// that is cut short is shown again.
func (s *Show) Enter() {
	if s.fighting {
		s.tournament.Play()
		s.exits.Keep()
	}
	s.env.Sound.SetMusic(sound.HallMusic)
	s.follow()
	if s.fighting && s.standing.over() {
		s.env.Sound.Play(sound.Crown)
	}
	s.fighting = false
}

func (s *Show) follow() {
	s.reckoning.Drop()
	s.standing = standingOf(s.tournament)
	s.section = -1
	s.age = 0
	s.countdown = beforeSeries
	s.reckoning = nil
	if s.standing.over() {
		s.running = false
		return
	}
	if s.standing.next.Number > 0 {
		s.countdown = betweenGames
	}
	s.odds = s.tournament.Odds(s.standing.next)
	s.reckoning = s.env.Worker.Start(s.odds)
}

// OnAir implements [ui.Broadcast].
func (*Show) OnAir() {}

// Close implements [game.Closer].
func (s *Show) Close() { s.reckoning.Drop() }

// Update implements [ui.Screen].
func (s *Show) Update(in *ui.Input) {
	s.age += game.Tick
	if s.reckoning.Done() {
		s.standing.setOdds(s.odds)
		s.reckoning = nil
	}
	switch {
	case s.standing.over():
	case in.Take(input.Pause), s.env.Streaming() && in.Take(input.Confirm):
		s.toggle()
	case in.Take(input.Skip):
		s.fight()
	}
	s.Controls().Update(in)
	if s.running {
		s.countdown -= game.Tick
		if s.countdown <= 0 {
			s.fight()
		}
	}
}

// Layout implements [ui.Screen].
func (s *Show) Layout(v ui.View) ui.View {
	if s.env.Streaming() {
		s.view = v.Whole()
		return s.view
	}
	area := s.header.Layout(v)
	area.CutTop(14, 0)
	var pager geom.Rect
	tools := s.buttons()
	if v.Form == ui.Wide {
		row := area.CutBottom(50, 14).Off(0, -12)
		area.CutBottom(12, 0)
		s.board = boardIn(area)
		s.run.Rect, s.now.Rect = row.CutRight(190, 8), row.CutRight(150, 8)
		s.sections = s.standing.sections(s.board.columns())
		if len(s.sections) > 1 {
			pager = row.CutLeft(196, 14)
		}
		for i, b := range tools[2:] {
			b.Rect = row.Column(i, len(tools)-2, 8)
		}
	} else {
		side := &area
		if v.Form == ui.Compact {
			side = new(area.CutRight(area.W*0.46, 12))
		}
		s.board.card = side.CutTop(min(cardHeight, max(230, side.H-76)), 12)
		row := side.CutTop(52, 8)
		s.now.Rect, s.run.Rect = row.CutRight(56, 6), row
		ui.Tile(side, len(tools)-2, ui.Target, 48, 6, func(i int, cell geom.Rect) { tools[2+i].Rect = cell })
		side.CutTop(6, 0)
		s.board.tree = area // its width is what decides the sections
		s.sections = s.standing.sections(s.board.columns())
		if len(s.sections) > 1 {
			pager = area.CutTop(ui.Target, 8)
		}
		s.board.tree = area.CutTop(s.standing.treeHeight(s.sections[s.shownSection()]), 10)
		v = v.Through(max(area.Y, side.Y))
	}
	s.pager.Place(pager)
	s.arrange()
	s.view = v
	return v
}

// arrange makes the controls show how things stand.
func (s *Show) arrange() {
	s.run.Style = ui.Title.At(18)
	switch {
	case s.standing.over():
		s.run.Label, s.run.Icon = "AGAIN", "restart"
	case s.running:
		s.run.Label, s.run.Icon = ui.Textf("PAUSE · %d", max(1, int(math.Ceil(s.countdown)))), "pause"
	default:
		s.run.Label, s.run.Icon = "PLAY", "play"
	}
	s.now.Disabled, s.export.Disabled = s.standing.over(), len(s.tournament.Games()) == 0
	tools := s.buttons()
	for _, b := range tools[1:] {
		b.Style = ui.Title.At(13).Tracked(0.02)
	}
	ui.Abridge(tools[1:]...)
}

// Controls implements [ui.Screen].
func (s *Show) Controls() *ui.Group {
	if s.env.Streaming() {
		return &s.none
	}
	return &s.controls
}

// Busy implements [ui.Screen].
func (s *Show) Busy() bool { return s.running || s.reckoning != nil || s.env.Streaming() }

// Draw implements [ui.Screen].
func (s *Show) Draw(c *paint.Canvas, t ui.Time) {
	age := s.age + t.Lead
	if s.env.Calm() {
		age = crownSeconds
	}
	if s.env.Streaming() {
		s.standing.drawWhole(c, s.view, age, t.Ambient, !ui.DrawKey(c, s.view, s.env.Backdrop()))
		return
	}
	ui.Table(c, s.view.Bounds, s.view.Bounds.Center())
	s.board.draw(c, s.standing, s.sections[s.shownSection()], age, t.Ambient)
	for _, b := range s.buttons() {
		b.Draw(c)
	}
	s.pager.Draw(c)
	s.header.Draw(c)
}
