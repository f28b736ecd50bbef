package play

import (
	"throne/game"
	"throne/internal/input"
	"throne/internal/sound"
	"throne/scenes/internal/gfx/geom"
	"throne/scenes/internal/gfx/paint"
	"throne/scenes/internal/skirmish/board"
	"throne/scenes/internal/ui"
	"throne/scenes/internal/ui/page"
	"throne/sim/skirmish"
)

// Theatre plays a finished fight again, with every hand face up.
type Theatre struct {
	*page.Page

	match  *skirmish.Match
	field  board.Field
	fights []skirmish.Fight // after each step
	log    []string
	ends   []int // of each step's lines in the log

	at      int // the step that is shown
	playing bool
	speed   float64
}

// ReplayBookmark is a theatre as it is opened again.
type ReplayBookmark struct {
	Code  string   `json:"code"`
	Names []string `json:"names,omitempty"`
	At    int      `json:"at"`
}

const playName = "Play"

var speeds = []float64{1, 2, 4}

// NewTheatre returns a theatre that starts to play at a speed, or at the usual one for 0.
func NewTheatre(env *ui.Env, m *skirmish.Match, speed float64, back func()) *Theatre {
	s := &Theatre{match: m, playing: true, speed: max(1, speed)}
	s.Page = page.New(env, "Theatre", "film", back, s.describe)
	s.HeaderFirst = true
	s.Whole = true
	log := ui.IconButton("Log", "log", s.openLog)
	share := ui.IconButton("Copy code", "copy", func() { env.Copy("Replay code", s.ReplayCode()) })
	s.Header.Tools = []*ui.Button{&log, &share}
	for _, f := range m.Retrace {
		s.fights = append(s.fights, *f)
	}
	s.log, s.ends = board.Chronicle(m)
	s.field.Sheets = m.Setup().Sheets
	nameSides(&s.field, m)
	s.show(0)
	s.Focus(playName)
	return s
}

// ReplayCode returns the fight's code.
func (s *Theatre) ReplayCode() string { return Code(s.match) }

// Bookmark returns the theatre as it stands.
func (s *Theatre) Bookmark() ReplayBookmark {
	p := ReplayBookmark{Code: s.ReplayCode(), At: s.at}
	for _, sheet := range s.field.Sheets {
		p.Names = append(p.Names, sheet.Name)
	}
	return p
}

// Restore gives the heroes their names, which a code does not carry, and pauses at a place.
func (s *Theatre) Restore(p ReplayBookmark) {
	for i := range min(len(p.Names), len(s.field.Sheets)) {
		s.field.Sheets[i].Name = p.Names[i]
	}
	s.log, s.ends = board.Chronicle(s.match)
	s.Seek(p.At)
}

// Seek pauses after a step.
func (s *Theatre) Seek(step int) {
	s.playing = false
	s.show(step)
}

func (s *Theatre) show(step int) {
	s.at = min(max(step, 0), len(s.fights)-1)
	s.field.Set(s.fights[s.at])
	s.follow()
}

// follow lays out the hand of the hero whose turn it is.
func (s *Theatre) follow() {
	if f := &s.fights[s.at]; !f.Over {
		if next := s.match.Steps()[min(s.at+1, len(s.fights)-1)].Action; f.Scenario.IsEncounter() && next.Figure >= 0 && next.Figure < f.Heroes {
			s.field.Near = next.Figure
		} else if !f.Scenario.IsEncounter() {
			s.field.Near = skirmish.FigureID(f.Active)
		}
	}
}

func (s *Theatre) stepOn() {
	if s.at+1 < len(s.fights) {
		s.show(s.at)
		s.at++
		s.field.Show(s.match.Steps()[s.at].Events, s.fights[s.at])
	}
}

// skip goes to the start of another round.
func (s *Theatre) skip(by int16) {
	round, step := s.fights[s.at].Round+by, 0
	if by < 0 && s.at > 0 && s.fights[s.at-1].Round == s.fights[s.at].Round {
		round++
	}
	for step < len(s.fights)-1 && s.fights[step].Round < round {
		step++
	}
	s.show(step)
}

func (s *Theatre) toggle() {
	if s.playing = !s.playing; s.playing && s.at == len(s.fights)-1 {
		s.show(0)
	}
}

func (s *Theatre) openLog() { board.OpenLog(s.Page, s.match, s.at+1) }

// Enter implements [ui.Screen].
func (s *Theatre) Enter() { s.Env.Sound.SetMusic(sound.ArenaMusic) }

// Update implements [ui.Screen].
func (s *Theatre) Update(in *ui.Input) {
	if s.Page.Update(in); s.Covered() {
		return
	}
	for i, action := range [...]input.Action{input.Speed1, input.Speed2, input.Speed4} {
		if in.Take(action) {
			s.speed = speeds[i]
		}
	}
	switch {
	case in.Take(input.Pause):
		s.toggle()
	case in.Take(input.Log):
		s.openLog()
	}
	s.field.Calm = s.Env.Calm()
	if s.field.Update(game.Tick*s.speed*0.8, s.Env.Sound.Play); s.playing && !s.field.Moving() {
		if s.playing = s.at+1 < len(s.fights); s.playing {
			s.follow()
			s.at++
			s.field.Show(s.match.Steps()[s.at].Events, s.fights[s.at])
		}
	}
}

// Busy implements [ui.Screen].
func (s *Theatre) Busy() bool { return !s.Covered() && (s.playing || s.field.Busy()) }

func (s *Theatre) describe(area geom.Rect) ui.View {
	v := s.View
	s.field.Place(v, area, false)
	plan, prompt := &s.field.Plan, recent(&s.field, s.log[:s.ends[s.at]])
	s.Paint(func(c *paint.Canvas, t ui.Time) {
		s.field.Draw(c, t)
		s.field.DrawHand(c, func(int) board.CardState { return board.Playable })
		prompt.Draw(c, plan.Prompt, plan.Wide, 0)
	})
	s.layTransport(plan.Innates, plan.Buttons)
	seats(&s.Form, &s.field, func(who skirmish.FigureID) {
		if who != s.field.Near && who < s.match.Heroes && !s.playing {
			s.field.Near = who
		} else {
			s.field.Inspect(s.Page, who)
		}
	})
	return v
}

func (s *Theatre) layTransport(above, row geom.Rect) {
	var speed geom.Rect
	if above == row {
		speed = row.CutRight(48, 3)
	} else {
		speed = geom.Around(above.CutRight(64, 12).Center(), 64, 46)
		s.Paint(func(c *paint.Canvas, _ ui.Time) {
			c.Text(ui.Textf("Action %d of %d", s.at, len(s.fights)-1), above.At(0, 0.5).Off(2, -11), ui.Label)
			ui.Meter(c, geom.Around(above.Center().Off(0, 10), above.W-4, 10), float64(s.at)/float64(max(1, len(s.fights)-1)), 0)
		})
	}
	keys := []page.Option{
		{Name: "Last round", Icon: "rewind", Do: func() { s.skip(-1) }},
		{Name: "Step back", Icon: "step-back", Do: func() { s.Seek(s.at - 1) }},
		{Name: playName, Icon: map[bool]string{true: "pause", false: "play"}[s.playing], Do: s.toggle},
		{Name: "Step on", Icon: "step-on", Do: func() { s.playing = false; s.stepOn() }},
		{Name: "Next round", Icon: "skip", Do: func() { s.skip(+1) }},
	}
	for i, key := range keys {
		b := s.Button(key.Name, row.Column(i, len(keys), 3), key.Do)
		b.Label = ""
		b.Icon = key.Icon
		b.Repeats = key.Name != playName
		if key.Name == playName {
			b.Kind = ui.Primary
		}
	}
	b := s.Button("Speed", speed, func() { s.speed = ui.Next(speeds, s.speed, 1) })
	b.Repeats = true
	b.Label, b.Style = ui.Textf("%d×", int(s.speed)), ui.Number.At(19)
}
