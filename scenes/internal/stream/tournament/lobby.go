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
	"throne/scenes/internal/ui/page"
	"throne/sim/bracket"
	"throne/sim/career"
	"throne/sim/dice"
	"throne/sim/duel"
)

// LobbyExits is where the lobby leads.
type LobbyExits struct {
	// Open shows a tournament, new or resumed.
	Open    func(*bracket.Tournament)
	NewSeed func() dice.Seed
	// Sparring is where a viewer, who may have no career, makes a King's code.
	Sparring func()
}

// Lobby is where a tournament is set up.
type Lobby struct {
	*page.Page
	exits LobbyExits
	queue queue
	// refused says why each King that was left out is not here.
	refused []string
	// known has each line of refused, so that a log pasted twice adds none.
	known  map[string]bool
	bestOf int
	saved  *bracket.Tournament // the latest, or nil
	rules  kingart.RulesChoice
	roster roster
}

var lobbyHelp = "Copy your chat and paste it here, or drop its log on this window. Every King code in it is entered. Viewers choose Make a King, and copy his code."

// NewLobby returns an empty lobby.
func NewLobby(env *ui.Env, exits LobbyExits) *Lobby {
	l := &Lobby{exits: exits, bestOf: 3, known: map[string]bool{}, rules: kingart.NewRulesChoice(duel.Tourney())}
	l.Page = page.New(env, "Tournament", "trophy", env.Stack.Pop, l.describe)
	l.Header.Bare = true
	l.Backdrop = page.ScrollingTable
	l.roster = roster{page: l.Page, names: &l.queue, changed: func() {}, remove: func(i int) { l.queue = slices.Delete(l.queue, i, i+1) }}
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
	if added := len(l.queue) - before; added != 1 {
		l.Env.Toast(fmt.Sprintf("%d Kings entered", added))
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

func (l *Lobby) loadFile() {
	l.Env.Tasks.Run(func() func() {
		name, data, err := l.Env.Host.Import("throne-tournament*")
		if errors.Is(err, game.ErrPicking) {
			return func() {}
		} else if err != nil {
			return func() { l.Env.Refuse("No file", ui.Sentence(err.Error())) }
		}
		return func() { l.Env.Receive(name, data) }
	})
}

func (l *Lobby) begin() {
	var entrants []bracket.Entrant
	for _, w := range l.queue {
		entrants = append(entrants, w.Entrant)
	}
	t, err := bracket.New(l.rules.Rules, entrants, l.bestOf, l.exits.NewSeed())
	if err != nil {
		l.Env.Refuse("Not yet", ui.Sentence(err.Error()))
		return
	}
	Adopt(l.Env, t, l.exits.Open)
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
	l.Page.Enter()
	l.Env.Archive.Tournament(func(saved *bracket.Tournament, err error) {
		l.saved = saved
		if err != nil {
			l.Env.Refuse("Cannot resume", "Your last tournament cannot be read ("+err.Error()+"). Its file is kept.")
		}
	})
}

func (l *Lobby) describe(area geom.Rect) ui.View {
	area.CutTop(14, 0)
	side := &area
	if l.View.Form != ui.Tall {
		side = new(area.CutLeft(geom.Clamp(area.W*0.42, 296, 390), 14))
	}
	l.Section(side, "New bracket", "", l.addSetup)
	if l.refused != nil {
		l.Section(side, "Left out", ui.Textf("%d in all", len(l.refused)), l.addRefusals)
	}
	l.Section(&area, "Kings", ui.Textf("%d of %d", len(l.queue), bracket.MostEntrants), func(body *geom.Rect) {
		if len(l.queue) == 0 {
			l.Empty(body, lobbyHelp)
		}
		l.roster.add(body)
	})
	return l.View.Through(max(area.Y, side.Y))
}

func (l *Lobby) addSetup(body *geom.Rect) {
	mine := ui.NewButton("My King", func() { l.enterKing(l.Env.Career.State().Player().King) }).With("crown")
	mine.Disabled = !l.Env.Career.State().Crowned()
	random := ui.NewButton("Random King", func() { l.enterKing(career.RandomKing(l.exits.NewSeed(), career.FullLoadout)) }).With("die")
	random.Cue = sound.Dice
	l.Buttons(body, 150, ui.NewButton("Paste codes", l.Env.OpenClipboard).With("paste"), ui.NewButton("Load a file", l.loadFile).With("open"), mine, random)
	l.Buttons(body, 150, ui.NewButton("Make a King", l.exits.Sparring).With("helm"))
	body.CutTop(4, 0)
	l.Picker(body, "Series", ui.Textf("Best of %d", l.bestOf), func(by int) { l.bestOf = ui.Next([]int{1, 3, 5}, l.bestOf, by) })
	l.Picker(body, "Rules", kingart.RulesName(l.rules.Rules), l.rules.Step)
	body.CutTop(6, 0)
	start := l.Add(ui.NewButton("START", l.begin).With("trophy"), body.CutTop(54, 6))
	start.Kind = ui.Primary
	if len(l.queue) < bracket.FewestEntrants {
		start.Disabled = true
		start.Label = "Needs 2 Kings"
		start.Style = ui.Title.At(15)
	}
	if l.saved != nil {
		resume := l.Add(ui.NewButton("Resume", func() { l.exits.Open(l.saved) }).With("play"), body.CutTop(ui.Target+2, 2))
		if l.saved.Champion() != bracket.Nobody {
			resume.Label = "Last result"
		}
	}
}

func (l *Lobby) addRefusals(body *geom.Rect) {
	const mostListed = 5
	listed := l.refused[max(0, len(l.refused)-mostListed):]
	text := l.Paragraph(ui.Prose.In(ui.Bad), strings.Join(listed, " "))
	r := body.CutTop(text.Height(body.W), 4)
	l.Paint(func(c *paint.Canvas, _ ui.Time) { text.Draw(c, r) })
}
