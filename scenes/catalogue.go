package scenes

import (
	"fmt"
	"math"
	"strings"

	"throne/internal/save"
	"throne/scenes/internal/duel/reliquary"
	"throne/scenes/internal/duel/stage"
	"throne/scenes/internal/online/home"
	"throne/scenes/internal/ui"
	"throne/sim/bracket"
	"throne/sim/career"
	"throne/sim/contest"
	"throne/sim/dice"
	"throne/sim/duel"
)

// entry is a scene that can be opened by name. Screenshots, the benchmark and
// the layout test all go through this list.
type entry struct {
	name string
	// open returns the screen to put over the splash. The splash's own is nil.
	open func(*wiring) ui.Screen
	// career returns the player's career in a sample.
	career func(dice.Seed) career.State
	// telling is the seconds into a sample at which it looks most like itself.
	telling float64
}

var catalogue = []entry{
	{"splash", nil, career.New, 1},
	{"crucible", (*wiring).forge, career.New, 1},
	{"forge", (*wiring).forge, newborn, 1},
	{"reforge", (*wiring).forge, reforged, 1},
	{"hub", (*wiring).hub, veteran, 1},
	{"reliquary", func(w *wiring) ui.Screen { return w.reliquary(reliquary.Options{Slot: 1}) }, veteran, 1},
	{"ceremony", (*wiring).ceremony, veteran, 4},
	{"sparring", func(w *wiring) ui.Screen { return w.sparring() }, veteran, 1},
	{"records", (*wiring).records, regal, 1},
	{"settings", (*wiring).settings, career.New, 1},
	{"licences", (*wiring).licences, career.New, 1},
	{"versus", func(w *wiring) ui.Screen {
		return w.versus(bill{Bout: exhibition(w.seed, aurelian, maelor), exhibition: true})
	}, career.New, 1.2},
	{"arena", arenaAt(aurelian, maelor, func(*stage.Show) float64 { return 0 }), career.New, 20},
	{"decree", arenaAt(aurelian, maelor, beforeTheDecree), career.New, 2.06},
	{"verdict", arenaAt(aurelian, maelor, beforeTheEnd), career.New, 5},
	{"defeat", arenaAt(maelor, aurelian, beforeTheEnd), veteran, 5},
	{"theatre", func(w *wiring) ui.Screen { return w.theatre(exhibition(w.seed, aurelian, maelor), "Ranked", 1) }, career.New, 30},
	{"studio", func(w *wiring) ui.Screen { return w.studio(exhibition(w.seed, aurelian, maelor), false) }, career.New, 1},
	{"library", (*wiring).library, veteran, 1},
	{"lobby", (*wiring).sampleLobby, career.New, 3},
	{"bracket", tournamentAfter(16), career.New, 1},
	{"crowning", tournamentAfter(math.MaxInt), career.New, 2},
	{"monarchs", (*wiring).monarchs, career.New, 1},
	{"rules", (*wiring).rules, career.New, 1},
	{"reign", (*wiring).latestReign, career.New, 1.5},
	{"roll", (*wiring).sampleRoll, career.New, 1.5},
	{"court", reignAt(atForecast), career.New, 1.5},
	{"succession", reignAt(never), career.New, 1.5},
	{"contest", (*wiring).sampleContest, career.New, 1.5},
	{"lists", listsOf(contest.Champion), career.New, 1},
	{"classes", listsOf(contest.Skirmish), career.New, 1},
	{"daily", (*wiring).daily, career.New, 1},
	{"chronicle", (*wiring).chronicle, veteran, 1},
	{"gate", func(w *wiring) ui.Screen { return w.gate(invitation{}) }, career.New, 1},
	{"online", onSampleServer(courtItself), veteran, 1},
	{"online-account", onSampleServer((*home.Screen).Account), veteran, 1},
	{"online-inbox", onSampleServer((*home.Screen).Inbox), veteran, 1},
	{"online-ladder", onSampleServer((*home.Screen).Ladder), veteran, 1},
	{"online-leaderboard", onSampleServer((*home.Screen).Leaderboard), veteran, 1},
	{"online-tables", onSampleServer((*home.Screen).Tables), veteran, 1},
	{"online-history", onSampleServer((*home.Screen).History), veteran, 1},
	{"muster", (*wiring).muster, career.New, 1},
	{"phalanx-rules", (*wiring).phalanxRules, career.New, 1},
	{"lesson", (*wiring).lesson, career.New, 1},
	{"deployment", matchAt(againstVeteran, halfDeployed), veteran, 1},
	{"phalanx", matchAt(againstVeteran, midBattle), veteran, 1},
	{"breach", matchAt(againstVeteran, inABreach), veteran, 1},
	{"discards", (*wiring).sampleDiscards, veteran, 1},
	{"cover", matchAt(save.Match{Shared: true}, inABreach), career.New, 1},
	{"phalanx-verdict", matchAt(againstVeteran, nil), veteran, 1},
	{"phalanx-replay", afterMatch((*wiring).pausedTheatre, 30), veteran, 1},
	{"review", afterMatch((*wiring).loneMarks, 0), veteran, 1},
	{"proof", afterMatch((*wiring).proof, math.MaxInt), veteran, 1},
	{"camp", (*wiring).camp, career.New, 1},
	{"skirmish-rules", (*wiring).skirmishRules, career.New, 1},
	{"builder", (*wiring).sampleBuilder, career.New, 1},
	{"first-fight", (*wiring).firstFight, career.New, 1},
	{"skirmish", frayAt("fallen-crown", false, underFire, "knight", "archer"), veteran, 1},
	{"ford", frayAt("trial-at-the-ford", false, fromRound(4), "bishop", "huscarl"), veteran, 1},
	{"banners", frayAt("four-banners", false, fromRound(3), "huscarl", "archer", "bishop", "knight"), veteran, 1},
	{"skirmish-cover", frayAt("fallen-crown", true, fromRound(2), "knight", "archer"), career.New, 1},
	{"skirmish-verdict", frayAt("fallen-crown", false, nil, "knight", "archer"), veteran, 1},
	{"skirmish-replay", (*wiring).sampleSkirmishTheatre, veteran, 1},
	{"road", roadAfter(1, true), veteran, 1},
	{"deeds", roadAfter(1, false), veteran, 1},
	{"encounter", (*wiring).sampleEncounter, veteran, 1},
}

// arenaAt opens an exhibition part of the way through.
func arenaAt(player, foe career.Contender, start func(*stage.Show) float64) func(*wiring) ui.Screen {
	return func(w *wiring) ui.Screen {
		screen := w.arena(bill{Bout: exhibition(w.seed, player, foe), relics: w.Career.State().Owned, exhibition: true})
		screen.Seek(start(screen.Show()))
		return screen
	}
}

func beforeTheEnd(s *stage.Show) float64 { return s.LastBlow() - 0.5 }

func beforeTheDecree(s *stage.Show) float64 {
	return min(beforeTheEnd(s), float64(duel.Standard().DecreeTick()/duel.Second)-0.5)
}

func (w *wiring) sampleLobby() ui.Screen {
	lobby := w.lobby()
	roll, _ := bracket.Gather(sampleChat(w.seed)) // it is far from too long
	lobby.Admit(roll)
	return lobby
}

// tournamentAfter opens a sample tournament after some games, or all that it has.
func tournamentAfter(games int) func(*wiring) ui.Screen {
	return func(w *wiring) ui.Screen {
		roll, _ := bracket.Gather(sampleChat(w.seed))
		t, _ := bracket.New(duel.Tourney(), roll.Entrants, 3, w.seed) // they are enough, and legal
		for n, more := 0, true; n < games && more; n++ {
			_, more = t.Play()
		}
		return w.tournament(t, func(*bracket.Tournament) {})
	}
}

// Names returns the scenes that can be opened by name.
func Names() []string {
	names := make([]string, len(catalogue))
	for i, e := range catalogue {
		names[i] = e.name
	}
	return names
}

func find(name string) (entry, error) {
	for _, e := range catalogue {
		if strings.EqualFold(e.name, name) {
			return e, nil
		}
	}
	return entry{}, fmt.Errorf("there is no scene %q; the scenes are %s", name, strings.Join(Names(), ", "))
}
