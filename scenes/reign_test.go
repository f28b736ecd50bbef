package scenes

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"throne/game"
	"throne/internal/input"
	"throne/internal/save"
	"throne/scenes/internal/reign/play"
	"throne/sim/career"
	"throne/sim/reign"
	"throne/sim/reign/playtest"
	"throne/sim/replay"
)

var laptop = game.Viewport{Width: 1280, Height: 800, Density: 1}

func (p *player) reign() *reign.Reign {
	p.t.Helper()
	screen, ok := p.scene().Screen.(*play.Screen)
	if !ok {
		p.t.Fatalf("this is not the panel, but says %q", p.words())
	}
	return screen.Reign()
}

// key presses each named control by Tab and Enter alone.
func (p *player) key(names ...string) {
	p.t.Helper()
	for _, name := range names {
		p.locate(name)
		for tabs := 0; !p.control(name).Focused(); tabs++ {
			if p.press(input.Keyboard, input.Next); tabs > 60 {
				p.t.Fatalf("Tab never reaches %q", name)
			}
		}
		for p.press(input.Keyboard, input.Confirm); ; {
			if p.step(input.State{Device: input.Keyboard}); p.Settled() {
				break
			}
		}
	}
}

// route returns the controls that put an answer together.
func route(r *reign.Reign, a reign.Answer) (names []string) {
	face := r.Face()
	for _, top := range face.Plates {
		for _, plate := range append(top.Members, top) {
			if !slices.Contains(plate.Answers, a) {
				continue
			}
			if top.Members != nil {
				names = append(names, top.Label)
			}
			names = append(names, plate.Label)
			for i, ask := range plate.Preview.Questions {
				names = append(names, ask+" "+r.Deck().People[a.Picks[i]-1].Short)
			}
		}
	}
	if a.Commit > 0 {
		names = append(names, fmt.Sprint("Commit ", a.Commit))
	}
	return names
}

// rule gives some answers through the screen, or all if count is negative, and
// checks that each is the one that the reign takes.
func (p *player) rule(work func(...string), who playtest.Player, count int) {
	p.t.Helper()
	mind := who.Begin(p.reign().Seed())
	for ; count != 0 && p.reign().Phase() != reign.Ended; count-- {
		before := p.reign()
		answer := mind.Choose(before)
		work(append(route(before, answer), "Confirm")...)
		if moves := p.reign().Moves(); len(moves) != len(before.Moves())+1 || moves[len(moves)-1].Answer != answer {
			p.t.Fatalf("on %s the screen did not give %+v", before.Card().ID, answer)
		}
		if before.Card().Kind != reign.Court {
			work("Continue")
		}
	}
}

func (p *player) readEnding(work func(...string)) {
	p.t.Helper()
	p.expect(firstWords(p.reign().Verdict().Text))
	for p.control("Next") != nil {
		work("Next")
	}
}

// firstWords is as much of a text as is sure to stay on one line.
func firstWords(text string) string { return strings.Join(strings.Fields(text)[:2], " ") }

func TestAReignAndItsSuccessorByTouchAndByKeyboard(t *testing.T) {
	for name, c := range map[string]struct {
		view game.Viewport
		work func(*player, ...string)
		who  playtest.Player
	}{
		"touch":    {game.Viewport{Width: 375, Height: 812, Density: 1, Touch: true}, (*player).tap, playtest.Historical},
		"keyboard": {laptop, (*player).key, playtest.Random},
	} {
		t.Run(name, func(t *testing.T) {
			host := hostWith(t, career.New(1))
			p := start(t, host, "splash", c.view)
			work := func(names ...string) { t.Helper(); c.work(p, names...) }
			work("REIGN", "Begin william-i", "Next", "Next", "Begin")
			p.rule(work, c.who, -1)
			first := p.reign()
			p.readEnding(work)
			work("Succeed")
			if got := p.reign(); got.Deck().ID != first.Heirs()[0].Deck || got.Record().Legacy == nil {
				t.Fatalf("%s followed, with the legacy %v", got.Deck().ID, got.Record().Legacy)
			}
			p.rule(work, c.who, -1)
			second := p.reign()
			p.readEnding(work)
			p.expect("William I:", second.Deck().Title+":")

			p = start(t, host, "monarchs", c.view)
			if work("Continue william-i"); p.reign().Hash() != second.Hash() {
				t.Error("a restart lost the dynasty")
			}
		})
	}
}

func TestQuittingBeforeTheDieShowsCannotRollAgain(t *testing.T) {
	host := hostWith(t, career.New(1))
	p := start(t, host, "reign", laptop)
	p.rule(p.tap, playtest.Historical, 2)
	p.tap("Negotiate")
	p.press(input.Keyboard, input.Next) // shows the focus
	p.key("Confirm")
	rolled := p.reign()
	if again := start(t, host, "reign", laptop).reign(); rolled.Moves()[2].Result == nil || again.Hash() != rolled.Hash() {
		t.Errorf("the game resumed at %s", again.Card().ID)
	}
}

func TestSelectingAndOpeningCommitNothing(t *testing.T) {
	p := start(t, hostWith(t, career.New(1)), "reign", phone)
	p.rule(p.tap, playtest.Historical, 2)
	p.tap("Use force", "Besiege Exeter", "Besiege Exeter", "Commit 2", "Back", "Negotiate")
	p.expect("Failure", "2 in 6")
	if moves := len(p.reign().Moves()); moves != 2 {
		t.Errorf("there are %d moves", moves)
	}
}

func TestRestartAsksAndOffersTheSameDiceOrNew(t *testing.T) {
	p := start(t, hostWith(t, career.New(1)), "reign", laptop)
	p.rule(p.tap, playtest.Historical, 3)
	seed := p.reign().Seed()
	if p.tap("Restart", "Back"); len(p.reign().Moves()) != 3 {
		t.Fatal("asking restarted it")
	}
	if p.tap("Restart", "With the same dice"); len(p.reign().Moves()) != 0 || p.reign().Seed() != seed {
		t.Fatal("the same dice were not kept")
	}
	if p.tap("Restart", "With new dice"); p.reign().Seed() == seed {
		t.Fatal("the dice are not new")
	}
}

func TestAReplayBranchesAndKeepsTheOriginal(t *testing.T) {
	host := hostWith(t, career.New(1))
	p := start(t, host, "reign", laptop)
	p.rule(p.tap, playtest.Historical, -1)
	original := p.reign()
	p.tap("Dynasty", "Save the replay")
	p.press(input.Keyboard, input.Back)
	files, _ := filepath.Glob(filepath.Join(host.Downloads, "*.yaml"))
	data, _ := os.ReadFile(files[0])
	if r, err := replay.ReadReign(data, func(string, uint32) *reign.Deck { return nil }); err != nil || r.Hash() != original.Hash() {
		t.Errorf("the saved replay gives %v", err)
	}

	turn := original.Hindsight().TurningPoints[0]
	p.settle()
	if p.tap("Turning points", fmt.Sprint("Replay from ", turn.Was.Year)); p.reign().Card() != turn.Was.Card {
		t.Fatalf("the replay opens at %s", p.reign().Card().ID)
	}
	p.rule(p.tap, playtest.Random, 2)
	p = start(t, host, "monarchs", laptop)
	p.locate("Replay william-i")
	if p.tap("Continue william-i"); p.reign().Hash() != original.Hash() {
		t.Error("the replay took the original's place")
	}
}

// author keeps the guide's deck in a player's folder.
type author struct {
	t          *testing.T
	host       *testHost
	file, text string
}

func newAuthor(t *testing.T) *author {
	t.Helper()
	dir := save.Dir(t.TempDir())
	text, err := os.ReadFile("../docs/decks/abbey.yaml")
	if err == nil {
		err = os.Mkdir(dir.Decks(), 0o700)
	}
	if err != nil {
		t.Fatal(err)
	}
	a := &author{t, hostWith(t, career.New(1)), filepath.Join(dir.Decks(), "abbey.yaml"), string(text)}
	a.host.Saves = dir
	a.edit("", "")
	return a
}

func (a *author) edit(old, edited string) {
	a.t.Helper()
	a.text = strings.Replace(a.text, old, edited, 1) + "\n" // its size changes, however coarse the clock
	if err := os.WriteFile(a.file, []byte(a.text), 0o600); err != nil {
		a.t.Fatal(err)
	}
}

func (a *author) play(v game.Viewport) *player {
	p := start(a.t, a.host, "monarchs", v)
	p.wait(1)
	p.tap("Begin abbey", "Skip")
	return p
}

func TestTheGuidesDeckPlaysToItsEnd(t *testing.T) {
	p := newAuthor(t).play(phone)
	p.checkLayout("one realm and no heirs")
	p.rule(p.tap, playtest.Planner, -1)
	p.readEnding(p.tap)
	p.tap("Finish")
	p.expect("ended 1153")
}

func TestEditingADeckNeverBreaksItsSavedReign(t *testing.T) {
	a := newAuthor(t)
	p := a.play(laptop)
	p.tap("Open the barn", "Confirm", "Continue")
	p.rule(p.tap, playtest.Random, 1)

	a.edit("He will build you", "She will build you")
	p.wait(1)
	p.expect("She will build you")

	a.edit("cost: {grain: 2}", "cost: {grian: 2}")
	p.wait(1)
	p.expect("abbey.yaml:", `"grain"`)
	p.press(input.Keyboard, input.Back)

	a.edit("cost: {grian: 2}", "cost: {grain: 9}")
	p.wait(1)
	p.tap("Keep the old")
	played := p.reign()

	if err := os.Remove(a.file); err != nil {
		t.Fatal(err)
	}
	p = start(t, a.host, "monarchs", laptop)
	if p.tap("Continue abbey"); p.reign().Hash() != played.Hash() || len(played.Moves()) != 2 {
		t.Fatal("the saved reign did not survive its deck")
	}
	p.rule(p.tap, playtest.Random, -1)
}
