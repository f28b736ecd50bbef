package reign_test

import (
	"fmt"
	"testing"

	"throne/decks"
	"throne/game"
	"throne/internal/input"
	"throne/scenes"
	"throne/scenes/internal/drive"
	"throne/scenes/internal/sample"
	"throne/sim/career"
	"throne/sim/dice"
	"throne/sim/reign"
	"throne/sim/reign/playtest"
)

// tightScreens is the narrowest screen of each of the panel's layouts.
var tightScreens = []game.Viewport{
	{Width: 360, Height: 640, Density: 1, Touch: true}, {Width: 640, Height: 360, Density: 1, Touch: true},
	{Width: 768, Height: 1024, Density: 1, Touch: true}, {Width: 1140, Height: 700, Density: 1, Touch: true},
}

// specimens returns, for each card, Court and ending of a deck, the wordiest that
// it came in some random reigns.
func specimens(t *testing.T, d *reign.Deck) map[string]reign.Record {
	lineages := [][]*reign.Deck{nil}
	first, rufus := sample.FirstDeck(), decks.BuiltIn("william-ii")
	if d == rufus {
		lineages = append(lineages, []*reign.Deck{first})
	} else if d != first {
		lineages = append(lineages, []*reign.Deck{first}, []*reign.Deck{rufus})
	}
	found, most := map[string]reign.Record{}, map[string]int{}
	weigh := func(r *reign.Reign, name string, length int) {
		if length >= most[name] {
			found[name], most[name] = r.Record(), length
		}
	}
	for seed := range dice.Seed(300) {
		r, err := playtest.Table{Deck: d, After: lineages[int(seed)%len(lineages)]}.Begin(seed)
		if err != nil {
			t.Fatal(err)
		}
		who := playtest.Random
		if players := playtest.Players(d); int(seed) < 12*len(players) { // for good endings and neglected realms
			who = players[int(seed)%len(players)]
		}
		for mind := who.Begin(seed); r.Phase() != reign.Ended; {
			if face := r.Face(); face.Kind == reign.Court {
				weigh(r, fmt.Sprint("Court in ", r.Year()), len(r.News()))
			} else {
				weigh(r, face.ID, len(face.Situation)+60*len(face.Recalls)+60*len(r.News()))
			}
			if err := r.Play(mind.Choose(r)); err != nil {
				t.Fatal(err)
			}
		}
		weigh(r, "the ending "+r.Ending().ID, len(r.Verdict().Text))
	}
	for _, card := range d.Cards {
		if _, met := found[card.ID]; !met {
			t.Errorf("%s was never dealt, so its layout is unchecked", card.ID)
		}
	}
	return found
}

func TestEveryCardOfEveryDeckFits(t *testing.T) {
	for _, id := range decks.IDs() {
		t.Run(id, func(t *testing.T) {
			host := drive.HostWith(t, career.New(1))
			d, w := decks.BuiltIn(id), scenes.NewApp(host, scenes.SampleSeed)
			p := &drive.Player{Game: w.Game, T: t, Device: host}
			p.Resize(drive.Desktop)
			for name, record := range specimens(t, d) {
				check := func(what string) { p.CheckLayoutOn(name+what, tightScreens, []int{100, 150}) }
				p.Exhibit(w, d, record)
				check("")
				if p.Reign().Phase() == reign.Ended {
					for p.Control("Next") != nil {
						p.Tap("Next")
						check(", further on")
					}
					continue
				}
				r := p.Reign()
				answers := r.Answers(nil)
				for i, a := range answers {
					last := i == len(answers)-1
					if !last && answers[i+1].Response == a.Response {
						continue
					}
					p.Tap(drive.Route(r, a)...)
					check(", " + r.Card().Responses[a.Response].ID)
					if last {
						p.Tap("Confirm")
						p.Wait(2)
						check(", its result")
					} else if p.Control("Back") != nil {
						p.Tap("Back")
					}
				}
			}
		})
	}
}

func TestWhatOpensOverThePanelFitsEveryScreen(t *testing.T) {
	p := drive.Start(t, drive.HostWith(t, career.New(1)), "succession", drive.Desktop)
	p.Tap("Margins", "England · Stability")
	p.CheckLayout("a term's causes")
	p.PressKey(input.Keyboard, input.Log)
	p.CheckLayout("the log")
	p.Tap("Restart")
	p.CheckLayout("restart")
	p.Resize(drive.Phone)
	p.Settle()
	p.Tap("Menu")
	p.CheckLayout("the menu")
	p.Tap("Rules")
	for range 2 {
		p.Tap("Next")
		p.CheckLayout("the rules")
	}
}
