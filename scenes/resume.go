package scenes

import (
	"encoding/json"
	"slices"

	"throne/decks"
	"throne/game"
	"throne/internal/save"
	"throne/scenes/internal/duel/arena"
	"throne/scenes/internal/duel/ceremony"
	"throne/scenes/internal/duel/export"
	"throne/scenes/internal/duel/forge"
	"throne/scenes/internal/duel/hub"
	"throne/scenes/internal/duel/records"
	"throne/scenes/internal/duel/reliquary"
	duelreplay "throne/scenes/internal/duel/replay"
	"throne/scenes/internal/duel/sparring"
	"throne/scenes/internal/duel/stage"
	"throne/scenes/internal/duel/versus"
	"throne/scenes/internal/home/contest"
	"throne/scenes/internal/home/daily"
	"throne/scenes/internal/home/library"
	"throne/scenes/internal/home/settings"
	"throne/scenes/internal/online/home"
	"throne/scenes/internal/online/login"
	phalanxmenu "throne/scenes/internal/phalanx/menu"
	phalanxplay "throne/scenes/internal/phalanx/play"
	phalanxreplay "throne/scenes/internal/phalanx/replay"
	reignmenu "throne/scenes/internal/reign/menu"
	reignplay "throne/scenes/internal/reign/play"
	"throne/scenes/internal/reign/rules"
	skirmishmenu "throne/scenes/internal/skirmish/menu"
	skirmishplay "throne/scenes/internal/skirmish/play"
	"throne/scenes/internal/skirmish/road"
	"throne/scenes/internal/stream/tournament"
	"throne/scenes/internal/ui"
	"throne/sim/bracket"
	"throne/sim/career"
	"throne/sim/dice"
	"throne/sim/reign"
	"throne/sim/replay"
)

// ways says how each kind of screen is opened again after the system has killed
// the game. The names are stored. A screen that is not here gives way to the one
// beneath it, which fails a test if it is in the catalogue.
var ways = []way{
	plain[*forge.Screen]("forge", (*wiring).forge),
	plain[*hub.Screen]("hub", (*wiring).hub),
	plain[*ceremony.Screen]("ceremony", (*wiring).ceremony),
	plain[*records.Screen]("records", (*wiring).records),
	plain[*settings.Screen]("settings", (*wiring).settings),
	plain[*settings.Licences]("licences", (*wiring).licences),
	plain[*library.Screen]("library", (*wiring).library),
	plain[*reignmenu.Screen]("monarchs", (*wiring).monarchs),
	marked("reliquary", (*reliquary.Screen).Bookmark, (*wiring).backInReliquary),
	marked("sparring", (*sparring.Screen).Bookmark, (*wiring).backInYard),
	marked("versus", (*versus.Screen).Bookmark, (*wiring).backAtVersus),
	marked("arena", (*arena.Screen).Bookmark, (*wiring).backInArena),
	marked("theatre", (*duelreplay.Screen).Bookmark, (*wiring).backInTheatre),
	marked("studio", (*export.Screen).Bout, (*wiring).backInStudio),
	marked("lobby", (*tournament.Lobby).Bookmark, (*wiring).backInLobby),
	marked("tournament", (*tournament.Show).Bookmark, (*wiring).backAtTournament),
	marked("rules", (*rules.Screen).Bookmark, (*wiring).backInRules),
	marked("panel", (*reignplay.Screen).Bookmark, (*wiring).backAtPanel),
	marked("gate", (*login.Screen).Address, func(w *wiring, address string) ui.Screen { return w.gate(invitation{Address: address}) }),
	marked("invited-gate", invitedGate.visit, (*wiring).online),
	marked("court", (*home.Screen).Visit, (*wiring).online),
	onlineDuelWay(),
	marked("lists", (*contest.Screen).Terms, (*wiring).exhibitionLists),
	plain[*daily.Daily]("daily", (*wiring).daily),
	plain[*daily.Chronicle]("chronicle", (*wiring).chronicle),
	plain[*phalanxmenu.Screen]("muster", (*wiring).muster),
	plain[*phalanxmenu.Rules]("phalanx-rules", (*wiring).phalanxRules),
	marked("battle", (*phalanxplay.Screen).Bookmark, (*wiring).backInBattle),
	marked("phalanx-replay", (*phalanxreplay.Theatre).Bookmark, backAt((*wiring).pausedTheatre)),
	marked("review", (*phalanxreplay.Marks).Bookmark, backAt((*wiring).loneMarks)),
	marked("proof", (*phalanxreplay.Proof).Bookmark, backAt((*wiring).proof)),
	plain[*skirmishmenu.Menu]("camp", (*wiring).camp),
	plain[*skirmishmenu.Rules]("skirmish-rules", (*wiring).skirmishRules),
	marked("builder", (*skirmishmenu.Builder).Bookmark, (*wiring).backAtBench),
	marked("road", (*road.Screen).Bookmark, (*wiring).backOnRoad),
	marked("fray", (*skirmishplay.Screen).Bookmark, (*wiring).backInFray),
	marked("skirmish-replay", (*skirmishplay.Theatre).Bookmark, (*wiring).backInSkirmishTheatre),
}

type way struct {
	name string
	// mark reports whether s is of this kind, and returns what to store for it.
	mark func(s ui.Screen) (state any, ok bool)
	// reopen returns nil if the screen cannot be opened again.
	reopen func(w *wiring, state []byte) ui.Screen
}

// plain is the way back to a screen S that shows only what the profile holds.
func plain[S ui.Screen](name string, open func(*wiring) ui.Screen) way {
	return marked(name, func(S) struct{} { return struct{}{} }, func(w *wiring, _ struct{}) ui.Screen { return open(w) })
}

// marked is the way back to a screen S that also needs an M, which is stored as JSON.
func marked[S ui.Screen, M any](name string, mark func(S) M, reopen func(*wiring, M) ui.Screen) way {
	return way{name, func(screen ui.Screen) (any, bool) {
		if s, ok := screen.(S); ok {
			return mark(s), true
		}
		return nil, false
	}, func(w *wiring, state []byte) ui.Screen {
		var m M
		if json.Unmarshal(state, &m) != nil {
			return nil
		}
		return reopen(w, m)
	}}
}

// Resume returns the game on a host, opened where it was suspended, or else at
// the splash. seed is as for [New].
func Resume(host game.Host, seed dice.Seed) *game.Game {
	return Follow(host, seed, save.TakeTrail(host.Storage()))
}

// Afresh returns the game on a host, opened at the splash.
func Afresh(host game.Host, seed dice.Seed) *game.Game { return Follow(host, seed, nil) }

// Follow returns the game on a host, opened at the end of a trail.
func Follow(host game.Host, seed dice.Seed, t save.Trail) *game.Game {
	w := newWiring(host, seed)
	stack := []game.Scene{w.scene(w.splash())}
	for _, b := range t {
		if i := slices.IndexFunc(ways, func(y way) bool { return y.name == b.Screen }); i >= 0 {
			if screen := ways[i].reopen(w, b.State); screen != nil {
				stack = append(stack, w.scene(screen))
			}
		}
	}
	w.Stack.Reset(stack...)
	return w.Game
}

func (w *wiring) trail() (t save.Trail) {
	var beneath ui.Screen
	for _, scene := range w.Stack.Open() {
		screen := scene.(*ui.Scene).Screen
		if keepsWhatIsOver(beneath) && !isTrial(screen) {
			break
		}
		beneath = screen
		for _, y := range ways {
			if mark, ok := y.mark(screen); ok {
				if state, err := json.Marshal(mark); err == nil {
					t = append(t, save.Bookmark{Screen: y.name, State: state})
				}
			}
		}
	}
	return append(t, w.onlineDuelTrail()...)
}

// keepsWhatIsOver reports whether a screen leads back to the game over it by itself.
// Opened alone, that would be taken for one of the player's own.
func keepsWhatIsOver(screen ui.Screen) bool {
	switch s := screen.(type) {
	case *home.Screen, *daily.Daily:
		return true
	case *reignplay.Screen:
		return s.Reign().Phase() == reign.Contested
	default:
		return false
	}
}

// isTrial reports whether a screen shows a trial by champion. That is settled before
// it is seen, so what it was fought for would go straight to the result.
func isTrial(screen ui.Screen) bool {
	switch s := screen.(type) {
	case *versus.Screen:
		return s.Bookmark().Award != stage.Award{}
	case *arena.Screen:
		return s.Bookmark().Award != stage.Award{}
	default:
		return false
	}
}

// replayCode returns the code of the topmost game that is open.
func (w *wiring) replayCode() string {
	for _, scene := range slices.Backward(w.Stack.Open()) {
		switch s := scene.(*ui.Scene).Screen.(type) {
		case interface{ ReplayCode() string }:
			return s.ReplayCode()
		case interface{ Show() *stage.Show }:
			return string(replay.DuelFile(s.Show().Fight))
		case *versus.Screen:
			return string(replay.DuelFile(s.Bookmark().Bout.Fight()))
		case *reignplay.Screen:
			return replay.ReignCode(s.Reign())
		}
	}
	return ""
}

func (w *wiring) backInReliquary(m reliquary.Bookmark) ui.Screen {
	if m.Sparring { // the yard beneath holds all that was chosen
		return nil
	}
	return w.reliquary(reliquary.Options{Slot: m.Slot})
}

func (w *wiring) backInYard(m sparring.Bookmark) ui.Screen {
	s := w.sparring()
	s.Restore(m)
	return s
}

func (w *wiring) billOf(b career.Bout, caption string, award stage.Award) bill {
	return bill{Bout: b, caption: caption, award: award, relics: w.Career.State().Owned}
}

func (w *wiring) backAtVersus(m versus.Bookmark) ui.Screen {
	return w.versus(w.billOf(m.Bout, m.Caption, m.Award))
}

func (w *wiring) backInArena(m arena.Bookmark) ui.Screen {
	s := w.arena(w.billOf(m.Bout, m.Caption, m.Award))
	s.Seek(m.Seconds)
	return s
}

func (w *wiring) backInTheatre(m duelreplay.Bookmark) ui.Screen {
	s := w.theatre(m.Bout, m.Occasion, m.Speed)
	s.Restore(m)
	return s
}

func (w *wiring) backInStudio(b *career.Bout) ui.Screen {
	if b == nil {
		return nil
	}
	return w.studio(*b, false)
}

func (w *wiring) backInLobby(m tournament.LobbyBookmark) ui.Screen {
	s := w.lobby()
	s.Restore(m)
	return s
}

func (w *wiring) backAtTournament(m tournament.ShowBookmark) ui.Screen {
	t, err := bracket.Read("the tournament", []byte(m.File))
	if err != nil {
		return nil
	}
	s := w.tournament(t, w.Archive.KeepTournament)
	s.Restore(m)
	return s
}

func (w *wiring) backInRules(m rules.Bookmark) ui.Screen {
	if !slices.Contains(decks.IDs(), m.Deck) {
		return nil
	}
	s := rules.New(decks.BuiltIn(m.Deck), w.Stack.Pop, nil)
	s.Restore(m)
	return s
}
