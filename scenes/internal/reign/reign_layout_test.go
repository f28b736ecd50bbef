package reign_test

import (
	"fmt"
	"slices"
	"testing"

	"throne/decks"
	"throne/game"
	"throne/internal/input"
	"throne/scenes"
	"throne/scenes/internal/drive"
	"throne/scenes/internal/ui"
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

// phones is the smallest that the game is for, held either way, and a common one on its side.
var phones = []game.Viewport{
	{Width: 360, Height: 640, Density: 1, Touch: true}, {Width: 640, Height: 360, Density: 1, Touch: true},
	{Width: 812, Height: 375, Density: 1, Touch: true, Insets: game.Insets{Left: 44, Right: 44, Bottom: 21}},
}

// lineagesOf returns ways to come to a deck: alone, and after each run of the decks before it in the menu.
func lineagesOf(d *reign.Deck) [][]*reign.Deck {
	lineages := [][]*reign.Deck{nil}
	for _, id := range decks.IDs()[:slices.Index(decks.IDs(), d.ID)] {
		forebear := decks.BuiltIn(id)
		if _, err := (playtest.Table{Deck: d, After: []*reign.Deck{forebear}}).Begin(0); err != nil {
			continue
		}
		for _, earlier := range lineagesOf(forebear) {
			lineages = append(lineages, append(slices.Clone(earlier), forebear))
		}
	}
	return lineages
}

// wordiness is roughly how much room the dealt card needs, in letters.
func wordiness(r *reign.Reign) int {
	const row, chip = 80, 20
	face := r.Face()
	letters := len(face.History) + len(face.Situation) + row*(len(face.Recalls)+len(r.News()))
	if face.Kind == reign.Court {
		letters += row * len(r.Agenda().Rumours)
	}
	for _, plate := range face.Plates {
		letters += chip * len(plate.Preview.Sure)
	}
	return letters
}

// specimens returns, for each card, Court and ending of a deck, the wordiest that
// it came in some random reigns.
func specimens(t *testing.T, d *reign.Deck) map[string]reign.Record {
	lineages := lineagesOf(d)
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
			name := r.Card().ID
			if r.Card().Kind == reign.Court {
				name = fmt.Sprint("Court in ", r.Year())
			}
			weigh(r, name, wordiness(r))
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

// checkUnscrolled fails if the page is longer than a window of 1280×720.
func checkUnscrolled(p *drive.Player, what string) {
	p.T.Helper()
	if over := p.Scene().View().Bounds.H - float64(drive.Desktop.Height); over > 0.5 {
		p.T.Errorf("%s scrolls by %.0f at 1280×720", what, over)
	}
}

// checkReach fails unless every plate of the dealt card stays on a phone's screen.
func checkReach(p *drive.Player, what string) {
	p.T.Helper()
	for _, phone := range phones {
		p.Resize(phone)
		p.Wait(0.04)
		for _, plate := range p.Reign().Face().Plates {
			if p.Control(plate.Label).Pin == ui.Unpinned {
				p.T.Errorf("on %s at %d×%d, %q scrolls with the card", what, phone.Width, phone.Height, plate.Label)
			}
		}
	}
	p.Resize(drive.Desktop)
	p.Wait(0.04)
}

// checkCard selects each response of the dealt card in turn, and gives the last.
func checkCard(p *drive.Player, name string) {
	r := p.Reign()
	checkUnscrolled(p, name)
	checkReach(p, name)
	answers := r.Answers(nil)
	for i, a := range answers {
		last := i == len(answers)-1
		if !last && answers[i+1].Response == a.Response {
			continue
		}
		what := name + ", " + r.Card().Responses[a.Response].ID
		p.Tap(drive.Route(r, a)...)
		checkUnscrolled(p, what)
		// Each response takes one screen and size of text in turn, which keeps the test short.
		turn := len(name) + int(a.Response)
		p.CheckLayoutOn(what, tightScreens[turn%len(tightScreens):][:1], []int{100, 150})
		if last {
			p.Tap("Confirm")
			p.Wait(1)
			checkUnscrolled(p, what+", its result")
			p.CheckLayoutOn(what+", its result", tightScreens[:2], []int{100})
		} else if p.Control("Back") != nil {
			p.Tap("Back")
		}
	}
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
				if p.Reign().Phase() != reign.Ended {
					checkCard(p, name)
					continue
				}
				for _, onward := range []string{"Next", "Epilogue"} {
					for p.Control(onward) != nil {
						p.Tap(onward)
						check(", further on")
					}
				}
			}
		})
	}
}

func TestSelectingAResponseMovesNoPlate(t *testing.T) {
	for _, v := range append([]game.Viewport{drive.Desktop}, phones...) {
		p := drive.Start(t, drive.HostWith(t, career.New(1)), "reign", v)
		p.Rule(p.Tap, playtest.Historical, 2)
		p.Tap("Use force")
		before := p.Locate("Besiege Exeter")
		p.Tap("Besiege Exeter")
		p.Expect("Failure")
		if after := p.Locate("Besiege Exeter"); after.Sub(before).Len() > 1 {
			t.Errorf("at %d×%d it went from %v to %v", v.Width, v.Height, before, after)
		}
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

func TestAPhonesCardLeavesNoGapAboveThePlates(t *testing.T) {
	const mostGap = 40
	p := drive.Start(t, drive.HostWith(t, career.New(1)), "reign", drive.Desktop)
	for height := 640; height <= 930; height += 10 {
		p.Resize(game.Viewport{Width: 375, Height: height, Density: 1, Touch: true})
		p.Wait(1)
		first := p.Reign().Face().Plates[0].Label
		plates := p.Scene().Locate(p.Control(first)).Y
		gap := plates
		for _, text := range p.Scene().Text() {
			if text.Box.Y < plates {
				gap = min(gap, plates-text.Box.Bottom())
			}
		}
		if gap > mostGap {
			t.Errorf("at 375×%d the last words are %.0f above the plates", height, gap)
		}
	}
}
