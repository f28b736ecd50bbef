package scenes

import (
	"cmp"
	"errors"
	"fmt"
	"path"
	"strings"

	"throne/decks"
	"throne/game"
	"throne/internal/plaintext"
	"throne/internal/save"
	"throne/scenes/internal/duel/sparring"
	"throne/scenes/internal/stream/tournament"
	"throne/scenes/internal/ui"
	"throne/sim/bracket"
	"throne/sim/career"
	"throne/sim/dice"
	"throne/sim/duel"
	"throne/sim/kingfile"
	"throne/sim/phalanx"
	"throne/sim/reign"
	"throne/sim/replay"
	"throne/sim/rulefile"
	"throne/sim/skirmish"
)

// MaxInputSize is the most bytes of anything that can be opened.
const MaxInputSize = max(bracket.MaxLogSize, save.MaxExportSize)

// Input is something that has been pasted, dropped or named on the command line.
type Input struct {
	// Speed is that at which a duel starts to play, or 0 for the usual one.
	Speed float64
	// contents is a profile, a *bracket.Tournament, a *reign.Reign, a *duel.Fight,
	// a *phalanx.Ledger, a *skirmish.Match, an invitation, a bracket.Roll or a *duel.Rules.
	contents any
	daily    dailyCheck
	// kings is those in the text, which a lobby takes whatever else is there.
	kings bracket.Roll
	// warning is about text in the file that is not read as it was written.
	warning string
}

type profile struct {
	name string
	data []byte
}

// ReadInput finds out what some text is. name is its file's, or empty.
func ReadInput(name string, data []byte) (Input, error) {
	p, err := readInput(name, data)
	if err != nil && name != "" && !strings.HasPrefix(err.Error(), name) {
		err = fmt.Errorf("%s: %w", name, err)
	}
	if err != nil {
		return Input{}, err
	}
	p.daily = checkDaily(p.contents)
	return p, nil
}

func readInput(name string, data []byte) (Input, error) {
	label := cmp.Or(name, "the text")
	if save.IsProfile(data) { // an export may hold a tournament and Kings' codes
		return Input{contents: profile{label, data}}, nil
	}
	t, roll, err := bracket.Open(label, data)
	if t != nil || err != nil {
		return Input{contents: t}, err
	}
	p := Input{contents: roll, kings: roll}
	if len(roll.Entrants) > 1 { // whatever else is in a chat log
		return p, nil
	}
	contents, err := contentsOf(name, data)
	if err != nil && (len(roll.Entrants) > 0 || holdsOnlyKings(roll, data)) {
		return p, nil
	}
	p.contents = contents
	if _, isRules := contents.(*duel.Rules); isRules {
		p.warning = rulefile.Warnings(name, data).Summary()
	}
	return p, err
}

// holdsOnlyKings reports whether all the codes in a text are Kings' that were left out.
func holdsOnlyKings(roll bracket.Roll, data []byte) bool {
	return len(roll.LeftOut) > 0 && !replay.HasReplay(data)
}

// contentsOf reads text that is neither a profile nor meant for a tournament.
func contentsOf(name string, data []byte) (any, error) {
	switch {
	case replay.IsReign(data):
		return replay.ReadReign(data, decks.Released)
	case replay.IsPhalanx(data):
		return replay.ReadPhalanx(data)
	case replay.IsSkirmish(data):
		return readSkirmish(data)
	}
	fight, err := replay.ReadDuel(data)
	if !errors.Is(err, replay.ErrNoCode) {
		return fight, err
	}
	label := cmp.Or(name, "the text")
	text := strings.TrimSpace(plaintext.Unfence(plaintext.Head(data, replay.MaxSize)))
	switch {
	case skirmish.IsSet(data):
		return nil, misplacedSet(label, data)
	case reign.IsDeck(data):
		return nil, misplacedDeck(label, data)
	case strings.EqualFold(path.Ext(name), ".json"), strings.HasPrefix(text, "{"):
		king, err := kingfile.Read(label, data)
		return bracket.Roll{Entrants: []bracket.Entrant{{King: king}}}, err
	case decks.IsDeckFile(name):
		return rulefile.Read(name, data)
	}
	if link, ok := readInvitation(text); ok {
		return link, nil
	}
	return nil, fmt.Errorf("%w: a replay or King code starts with throne1", replay.ErrNoCode)
}

func misplacedDeck(name string, data []byte) error {
	deck, err := reign.Read(name, data)
	if err != nil {
		return err
	}
	return withWarning("this is a deck; save it in your deck folder, which Reign's menu names", deck.Warnings)
}

func misplacedSet(name string, data []byte) error {
	book, err := decks.ReadSet(name, data)
	if err != nil {
		return err
	}
	return withWarning("this is a set for Skirmish; save it in the folder skirmish of your deck folder, which Reign's menu names", book.Warnings)
}

func withWarning(refusal string, warnings reign.Problems) error {
	if len(warnings) > 0 {
		refusal += ". Warning: " + warnings.Summary()
	}
	return errors.New(refusal)
}

// NewWith returns the game on a host, opened on an input.
func NewWith(host game.Host, seed dice.Seed, p Input) *game.Game {
	w := newWiring(host, seed)
	stack := []game.Scene{w.scene(w.splash())}
	w.Stack.Reset(stack...)
	w.open(p, func(s ui.Screen) { w.Stack.Reset(append(stack, w.scene(s))...) })
	return w.Game
}

// receive opens an input over whatever is showing. A long log takes more than a frame to search.
func (w *wiring) receive(name string, data []byte) {
	w.Tasks.Run(func() func() {
		p, err := ReadInput(name, data)
		if err != nil {
			why, _, _ := strings.Cut(err.Error(), "\n")
			if name == "" { // a file's name keeps its own case
				why = ui.Sentence(why)
			}
			return func() { w.Refuse("Cannot open", why) }
		}
		return func() { w.open(p, w.push) }
	})
}

func (w *wiring) open(p Input, show func(ui.Screen)) {
	top := w.Top().(*ui.Scene).Screen
	if p.daily.Title != "" {
		w.Session.Notify(p.daily.at(w.Host.Now()))
	}
	if p.warning != "" {
		w.Session.Notify(game.Notice{Title: "Check your file", Text: p.warning + "."})
	}
	if _, inLobby := top.(*tournament.Lobby); inLobby && len(p.kings.Entrants) > 0 {
		p.contents = p.kings
	}
	switch it := p.contents.(type) {
	case profile:
		w.Session.Offer(it.name, it.data)
	case *bracket.Tournament:
		tournament.Adopt(w.Env, it, w.toTournament)
	case *reign.Reign:
		w.Archive.Add(reignReplay(it, "Shared"))
		show(w.panel(founded(it), it, true))
	case invitation:
		w.restack(func() ui.Screen { return w.online(it) })
	case *phalanx.Ledger:
		show(w.openMatch(it, p.Speed))
	case *skirmish.Match:
		w.Archive.Add(skirmishReplay(it, "Shared"))
		show(w.skirmishTheatre(it, p.Speed))
	case *duel.Fight:
		bout := career.BoutOf(it)
		kept := duelReplay(bout, "Shared")
		if known, ok := w.Archive.Library().Find(kept.Text); ok {
			kept = known
		}
		w.Archive.Add(kept)
		show(w.theatre(bout, kept.Occasion, p.Speed))
	case *duel.Rules:
		ruled, ok := top.(interface{ UseRules(*duel.Rules) })
		if !ok {
			lobby := w.lobby()
			show(lobby)
			ruled = lobby
		}
		ruled.UseRules(it)
		w.Toast("Rules: " + it.Name())
	case bracket.Roll:
		w.openKings(it, top, show)
	}
}

// openKings takes one King to spar with, and several to a tournament.
func (w *wiring) openKings(roll bracket.Roll, top ui.Screen, show func(ui.Screen)) {
	lobby, inLobby := top.(*tournament.Lobby)
	switch yard, inYard := top.(*sparring.Screen); {
	case inLobby:
		lobby.Admit(roll)
	case len(roll.Entrants) == 0:
		w.Refuse("Cannot open", ui.Sentence(roll.LeftOut[0].Reason.Error()))
	case len(roll.Entrants) > 1:
		lobby = w.lobby()
		lobby.Admit(roll)
		show(lobby)
	case inYard:
		yard.Face(roll.Entrants[0].King)
	default:
		yard = w.sparring()
		yard.Face(roll.Entrants[0].King)
		show(yard)
	}
}
