// Package tournament is a streamer's show: a lobby that gathers viewers' Kings,
// and a bracket that plays itself.
package tournament

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"throne/game"
	"throne/internal/sound"
	"throne/scenes/internal/gfx/geom"
	"throne/scenes/internal/gfx/paint"
	"throne/scenes/internal/kingart"
	"throne/scenes/internal/ui"
	"throne/sim/bracket"
	"throne/sim/career"
	"throne/sim/dice"
	"throne/sim/duel"
)

// LobbyExits is where the lobby leads.
type LobbyExits struct {
	Back func()
	// Open shows a tournament, new or resumed.
	Open    func(*bracket.Tournament)
	NewSeed func() dice.Seed
	// Sparring is where a viewer, who may have no career, makes a King's code.
	Sparring func()
}

// Lobby is where a tournament is set up.
type Lobby struct {
	env   *ui.Env
	exits LobbyExits
	queue queue
	// leftOut says why each King that was refused is not here.
	leftOut ui.Paragraph
	refused []string
	// known has each line of refused, so that a log pasted twice adds none.
	known  map[string]bool
	bestOf int
	saved  *bracket.Tournament // the latest, or nil

	header                   ui.Header
	roster                   roster
	paste, load, mine, house ui.Button
	build                    ui.Button
	length                   ui.Picker
	rules                    kingart.RulesPicker
	start, resume            ui.Button
	controls                 ui.Group

	view                                        ui.View
	kingsPanel, setupPanel, refusalsPanel, help geom.Rect
}

var lobbyHelp = ui.Paragraph{Style: ui.Prose.At(15).Centered(),
	Text: "Copy your chat and paste it here, or drop its log on this window. Every King code in it is entered. Viewers choose Make a King, and copy his code."}

// NewLobby returns an empty lobby.
func NewLobby(env *ui.Env, exits LobbyExits) *Lobby {
	l := &Lobby{env: env, exits: exits, bestOf: 3, known: map[string]bool{}, header: ui.NewHeader(env, "Tournament", "trophy", exits.Back)}
	l.header.Bare = true
	l.paste = ui.NewButton("Paste codes", env.OpenClipboard).With("paste")
	l.load = ui.NewButton("Load a file", l.loadFile).With("open")
	l.mine = ui.NewButton("My King", func() { l.enterKing(env.Career.State().Player().King) }).With("crown")
	l.house = ui.NewButton("Random King", func() { l.enterKing(career.RandomKing(exits.NewSeed(), career.FullLoadout)) }).With("die")
	l.house.Cue = sound.Dice
	l.build = ui.NewButton("Make a King", exits.Sparring).With("helm")
	l.length = ui.NewPicker("Series", func() string { return ui.Textf("Best of %d", l.bestOf) }, func(by int) { l.bestOf = ui.Next([]int{1, 3, 5}, l.bestOf, by) })
	l.start = ui.NewButton("START", l.begin).With("trophy")
	l.start.Kind = ui.Primary
	l.resume = ui.NewButton("Resume", func() { exits.Open(l.saved) }).With("play")
	l.controls.Add(&l.paste.Control, &l.load.Control, &l.mine.Control, &l.house.Control, &l.build.Control)
	l.length.Join(&l.controls)
	l.rules.Join(&l.controls, duel.Tourney())
	l.controls.Add(&l.start.Control, &l.resume.Control)
	l.roster.join(&l.controls, &l.queue, func() {}, func(i int) { l.queue = slices.Delete(l.queue, i, i+1) })
	l.header.Join(&l.controls)
	return l
}

// UseRules makes a rule set that has been opened the tournament's.
func (l *Lobby) UseRules(r *duel.Rules) { l.rules.Use(r) }

func (l *Lobby) enterKing(k duel.King) { l.Admit(bracket.Roll{Entrants: []bracket.Entrant{{King: k}}}) }

// Admit enters the Kings of a roll, but none twice, and lists those who are left out.
func (l *Lobby) Admit(roll bracket.Roll) {
	before, hidden := len(l.queue), l.roster.allHidden()
	for _, out := range roll.LeftOut {
		l.refuse(fmt.Sprint("Line ", out.Line), out.Viewer, hidden, out.Reason)
	}
	for _, e := range roll.Entrants {
		switch {
		case slices.ContainsFunc(l.queue, func(w waiting) bool { return w.posted == e.King }):
		case len(l.queue) == bracket.MostEntrants:
			l.refuse("A King", e.Viewer, hidden, bracket.ErrFull)
		default:
			e.Hidden = hidden // a streamer who has hidden everybody wants no surprise
			l.queue = append(l.queue, waiting{e, e.King})
		}
	}
	l.listRefusals()
	if added := len(l.queue) - before; added != 1 {
		l.env.Toast(fmt.Sprintf("%d Kings entered", added))
	}
}

func (l *Lobby) refuse(what, viewer string, hidden bool, reason error) {
	if viewer != "" && !hidden {
		what += ", from " + viewer
	}
	line := what + ": " + reason.Error() + "."
	if !l.known[line] {
		l.known[line] = true
		l.refused = append(l.refused, line)
	}
}

func (l *Lobby) listRefusals() {
	const mostListed = 5
	listed := l.refused[max(0, len(l.refused)-mostListed):]
	l.leftOut = ui.Paragraph{Text: strings.Join(listed, " "), Style: ui.Prose.In(ui.Bad)}
}

func (l *Lobby) loadFile() {
	l.env.Tasks.Run(func() func() {
		name, data, err := l.env.Host.Import("throne-tournament*")
		if errors.Is(err, game.ErrPicking) {
			return func() {}
		} else if err != nil {
			return func() { l.env.Refuse("No file", ui.Sentence(err.Error())) }
		}
		return func() { l.env.Receive(name, data) }
	})
}

func (l *Lobby) begin() {
	var entrants []bracket.Entrant
	for _, w := range l.queue {
		entrants = append(entrants, w.Entrant)
	}
	t, err := bracket.New(l.rules.Rules, entrants, l.bestOf, l.exits.NewSeed())
	if err != nil {
		l.env.Refuse("Not yet", ui.Sentence(err.Error()))
		return
	}
	Adopt(l.env, t, l.exits.Open)
}

// Adopt makes t the saved tournament and opens it, asking first if that would
// lose one that is under way.
func Adopt(env *ui.Env, t *bracket.Tournament, open func(*bracket.Tournament)) {
	adopt := func() {
		env.Archive.KeepTournament(t)
		open(t)
	}
	env.Archive.Tournament(func(saved *bracket.Tournament, _ error) {
		if saved != nil && saved.Champion() == bracket.Nobody {
			env.Ask("Replace your tournament?", fmt.Sprintf("The one that you began, with %d Kings, is not finished. It will be lost.", saved.Size()), "Replace it", adopt)
		} else {
			adopt()
		}
	})
}

// Enter implements [ui.Screen].
func (l *Lobby) Enter() {
	l.env.Sound.SetMusic(sound.HallMusic)
	l.env.Archive.Tournament(func(saved *bracket.Tournament, err error) {
		if l.saved = saved; err != nil {
			l.env.Refuse("Cannot resume", "Your last tournament cannot be read ("+err.Error()+"). Its file is kept.")
		}
	})
}

// Update implements [ui.Screen].
func (l *Lobby) Update(in *ui.Input) { l.Controls().Update(in) }

// Layout implements [ui.Screen].
func (l *Lobby) Layout(v ui.View) ui.View {
	area := l.header.Layout(v)
	area.CutTop(14, 0)
	side := &area
	if v.Form != ui.Tall {
		side = new(area.CutLeft(geom.Clamp(area.W*0.42, 296, 390), 14))
	}
	l.setupPanel = ui.Section(side, l.layOutSetup)
	if l.refusalsPanel = (geom.Rect{}); l.refused != nil {
		l.refusalsPanel = ui.Section(side, func(body *geom.Rect) { body.CutTop(l.leftOut.Height(body.W), 4) })
	}
	l.kingsPanel = ui.Section(&area, func(body *geom.Rect) {
		if l.help = (geom.Rect{}); len(l.queue) == 0 {
			l.help = body.CutTop(lobbyHelp.Height(min(body.W, 480))+60, 0).Inset(max(0, body.W-480)/2, 30)
		}
		l.roster.layout(body)
	})
	if l.view = v.Through(max(area.Y, side.Y)); l.roster.rename.open {
		return l.roster.rename.layout(v)
	}
	return l.view
}

func (l *Lobby) layOutSetup(body *geom.Rect) {
	sources := [...]*ui.Button{&l.paste, &l.load, &l.mine, &l.house}
	ui.Tile(body, len(sources), 150, ui.Target+2, 6, func(i int, cell geom.Rect) { sources[i].Rect = cell })
	l.build.Rect = body.CutTop(ui.Target+2, 6)
	l.mine.Disabled = !l.env.Career.State().Crowned()
	body.CutTop(4, 0)
	l.length.Layout(body)
	l.rules.Layout(body)
	body.CutTop(6, 0)
	l.start.Rect, l.start.Disabled = body.CutTop(54, 6), len(l.queue) < bracket.FewestEntrants
	if l.start.Label, l.start.Style = "START", (paint.Style{}); l.start.Disabled {
		l.start.Label, l.start.Style = "Needs 2 Kings", ui.Title.At(15)
	}
	if l.resume.Hidden = l.saved == nil; !l.resume.Hidden {
		if l.resume.Rect, l.resume.Label = body.CutTop(ui.Target+2, 2), "Resume"; l.saved.Champion() != bracket.Nobody {
			l.resume.Label = "Last result"
		}
	}
}

// Controls implements [ui.Screen].
func (l *Lobby) Controls() *ui.Group { return l.roster.rename.over(&l.controls) }

// Busy implements [ui.Screen].
func (*Lobby) Busy() bool { return false }

// Draw implements [ui.Screen].
func (l *Lobby) Draw(c *paint.Canvas, _ ui.Time) {
	l.roster.rename.drawOver(c, func() {
		ui.Table(c, l.view.Bounds, l.view.Bounds.Center())
		ui.TitledPanel(c, l.setupPanel, "New bracket", "")
		for _, b := range [...]*ui.Button{&l.paste, &l.load, &l.mine, &l.house, &l.build, &l.start, &l.resume} {
			b.Draw(c)
		}
		l.length.Draw(c)
		l.rules.Draw(c)
		if !l.refusalsPanel.Empty() {
			ui.TitledPanel(c, l.refusalsPanel, "Left out", ui.Textf("%d in all", len(l.refused)))
			l.leftOut.Draw(c, ui.PanelBody(l.refusalsPanel))
		}
		ui.TitledPanel(c, l.kingsPanel, "Kings", ui.Textf("%d of %d", len(l.queue), bracket.MostEntrants))
		if !l.help.Empty() {
			lobbyHelp.Draw(c, l.help)
		}
		l.roster.draw(c)
		l.header.Draw(c)
	})
}
