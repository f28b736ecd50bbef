// Package title is the title screen, with a door for each mode.
package title

import (
	"cmp"

	"throne/internal/modes"
	"throne/internal/sound"
	"throne/scenes/internal/gfx/art"
	"throne/scenes/internal/gfx/geom"
	"throne/scenes/internal/gfx/paint"
	"throne/scenes/internal/nav"
	"throne/scenes/internal/ui"
)

// Screen is the title screen.
type Screen struct {
	app        *nav.App
	doors      []door
	mute, gear ui.Button
	// exits lead to what the modes share, so they are no doors.
	exits [5]ui.Button
	// deeds counts those that the chronicle has yet to show.
	deeds    int
	controls ui.Group

	tagline   string
	view      ui.View
	crest     geom.Vec // the middle of the title
	titleSize float64
	pitched   bool // there is room for a line under each door
	floor     float64
}

var countWords = map[int]string{4: "Four", 5: "Five", 6: "Six"}

// tournamentExit is the one whose name is too long for an upright phone.
const tournamentExit = 2

// New returns the title screen with a door for each mode. tournament opens the lobby.
func New(app *nav.App, tournament func()) *Screen {
	s := &Screen{app: app, doors: make([]door, len(app.Modes))}
	for i, mode := range app.Modes {
		s.doors[i] = newDoor(app, mode)
		s.controls.Add(&s.doors[i].button.Control)
	}
	s.controls.Focus(&s.doors[0].button.Control)
	s.tagline = cmp.Or(countWords[len(s.doors)], "Many") + " ways to take a crown"
	s.mute.Control, s.gear.Control = ui.Control{Name: "Mute", Do: app.ToggleMute}, ui.Control{Name: "Settings", Do: app.OpenSettings}
	s.gear.Icon = "settings"
	s.exits = [...]ui.Button{
		ui.IconButton("Online", "globe", func() { app.PlayOnline("") }),
		ui.IconButton("Replays", "film", app.Pusher("library")),
		ui.IconButton("Tournament", "trophy", tournament),
		ui.IconButton("Daily", "calendar", app.Pusher("daily")),
		ui.IconButton("Chronicle", "book", app.Pusher("chronicle")),
	}
	for i := range s.exits {
		s.controls.Add(&s.exits[i].Control)
	}
	s.controls.Add(&s.mute.Control, &s.gear.Control)
	return s
}

// Enter implements [ui.Screen].
func (s *Screen) Enter() {
	s.app.Sound.SetMusic(sound.HallMusic)
	done, _ := modes.DeedsDone(s.app.Session.Saved())
	s.deeds = done - s.app.Session.Saved().Chronicle.Seen
	for i := range s.doors {
		s.doors[i].scene = s.doors[i].Door(s.app)
	}
}

// Layout implements [ui.Screen].
func (s *Screen) Layout(v ui.View) ui.View {
	v = v.Whole()
	s.view = v
	area := v.Content()
	s.gear.Rect = geom.R(area.Right()-ui.Target, area.Y+v.Margin(), ui.Target, ui.Target+1)
	s.mute.Rect, s.mute.Icon = s.gear.Rect.Off(-ui.Target-8, 0), s.app.MuteIcon()
	// Three exits are on the left, and two on the right.
	left := geom.R(area.X, s.gear.Rect.Y, 3*88, ui.Target+8)
	right := geom.R(s.mute.Rect.X-8-2*88, left.Y, 2*88, left.H)
	perRow, pitch := len(s.doors), 52.0
	switch v.Form {
	case ui.Compact:
		left.W, left.H = 3*(ui.Target+4), s.gear.Rect.H
		right = s.mute.Rect.Union(s.gear.Rect).Off(0, left.H+4)
		s.titleSize = min(64, area.H/7.5)
		s.crest = area.CutTop(s.titleSize*2.5, 0).At(0.5, 0.42)
		pitch = 0
	case ui.Tall:
		s.titleSize = min(84, area.W/6, area.H/11)
		s.crest = area.CutTop(s.titleSize*2.3+40, 0).At(0.5, 1).Off(0, -s.titleSize*0.56-36)
		area.CutBottom(8, 0)
		right = area.CutBottom(left.H, 0)
		left = right.CutLeft(right.W*0.62, 4)
		perRow = (len(s.doors) + 1) / 2
		if area.H < 520 || perRow > 2 {
			pitch = 0
		}
	default:
		area = geom.Around(area.Center(), area.W, 720)
		s.titleSize = 116
		s.crest = area.CutTop(240, 0).At(0.5, 0).Off(0, 139)
		area.CutBottom(80-pitch, 0)
	}
	for i := range s.exits {
		b := &s.exits[i]
		b.Rect = left.Column(i, 3, 4)
		if i >= 3 {
			b.Rect = right.Column(i-3, 2, 4)
		}
		b.Label = b.Name
		b.Stacked = true
		if i == tournamentExit && v.Form == ui.Tall {
			b.Label = "Tourney"
		} else if v.Form == ui.Compact {
			b.Label = ""
		}
	}
	s.placeDoors(area, perRow, pitch)
	return v
}

// placeDoors stands the doors in rows, each with some room beneath for its pitch.
func (s *Screen) placeDoors(area geom.Rect, perRow int, pitch float64) {
	rows := (len(s.doors) + perRow - 1) / perRow
	s.pitched, pitch = pitch > 0, max(pitch, 6)
	scale := min((area.H/float64(rows)-pitch)/doorHeight, area.W/(float64(perRow)*doorPitch), 1.25)
	for i := range s.doors {
		row := i / perRow
		inRow := min(perRow, len(s.doors)-row*perRow)
		x := area.Center().X + (float64(i%perRow)-float64(inRow-1)/2)*doorPitch*scale
		s.floor = area.Row(row, rows, 0).Bottom() - pitch - doorSill*scale
		s.doors[i].layout(geom.V(x, s.floor), scale)
	}
}

// Update implements [ui.Screen].
func (s *Screen) Update(in *ui.Input) {
	s.controls.Update(in)
}

// Controls implements [ui.Screen].
func (s *Screen) Controls() *ui.Group { return &s.controls }

// Busy implements [ui.Screen].
func (*Screen) Busy() bool { return false }

// Draw implements [ui.Screen].
func (s *Screen) Draw(c *paint.Canvas, t ui.Time) {
	b := s.view.Bounds
	// The rose window, at (480, 208) of the stage, shines behind the title.
	scale := max(b.W/960, (b.H-s.crest.Y)/332*0.82, s.titleSize/52)
	origin := s.crest.Sub(geom.V(480, 208).Mul(scale))
	art.Scenery(c, art.Picture("stage/arena"), origin, scale, b, paint.White.Bright(0.4))
	art.Glow(c, geom.Around(s.crest, s.titleSize*7, s.titleSize*3.4), ui.Ink.Fade(0.55))
	art.Glow(c, geom.Around(s.crest, s.titleSize*4.5, s.titleSize*3), ui.Ember.Light(0.22))
	art.Motes(c, b, 34, t.Ambient, ui.BrassLight)
	for i := range s.doors { // before any text, so that they share a batch
		s.doors[i].drawArch(c, t)
	}
	s.drawTitle(c)
	for i := range s.doors {
		s.doors[i].drawPlate(c)
		if s.pitched {
			s.doors[i].drawPitch(c)
		}
	}
	for i := range s.exits {
		s.exits[i].Draw(c)
	}
	ui.Badge(c, s.exits[len(s.exits)-1].Rect.Inset(4, 5), int32(s.deeds))
	s.mute.Draw(c)
	s.gear.Draw(c)
	if s.view.Form == ui.Wide {
		c.Text("Choose a door", geom.V(b.Center().X, s.floor+72), ui.Label.Centered().Outlined(1.5))
	}
}

func (s *Screen) drawTitle(c *paint.Canvas) {
	size := s.titleSize
	c.Picture(art.Picture("king/crown-light"), s.crest.Off(0, size*1.08), size/165, paint.White)
	c.Text("THRONE", s.crest, ui.Heading.At(size).Outlined(size/34).Centered())
	rule := s.crest.Off(0, size*0.56)
	ui.Divider(c, rule.Off(-size*2.9, 0), size*5.8)
	c.Gem(rule, 5, ui.BrassLight.Flat())
	c.Text(s.tagline, rule.Off(0, 22), ui.Label.At(max(13, size/7.2)).In(ui.Cream).Outlined(2).Centered())
}
