package scenes

import (
	"image/color"
	"math"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"

	"throne/game"
	"throne/internal/input"
	"throne/internal/save"
	"throne/scenes/internal/duel/film"
	duelreplay "throne/scenes/internal/duel/replay"
	"throne/scenes/internal/kingart"
	"throne/scenes/internal/sample"
	"throne/sim/career"
	"throne/sim/duel"
	"throne/sim/reign/playtest"
	"throne/sim/replay"
	"throne/sim/rulefile"
)

func (p *player) theatre() *duelreplay.Screen {
	p.t.Helper()
	screen, ok := p.scene().Screen.(*duelreplay.Screen)
	if !ok {
		p.t.Fatalf("this is not the theatre, but says %q", p.words())
	}
	return screen
}

func (p *player) paste(text string) {
	p.host.clipboard = text
	p.press(input.Keyboard, input.Paste)
	p.settle()
}

func (p *player) drop(name, text string) {
	p.Drop(fstest.MapFS{name: {Data: []byte(text)}})
	p.settle()
}

func sampleCode() string {
	return replay.DuelCode(sample.Exhibition(SampleSeed, kingart.Aurelian, kingart.Maelor).Fight())
}

func TestTheTheatrePausesStepsScrubsAndJumps(t *testing.T) {
	p := start(t, hostWith(t, career.New(1)), "theatre", desktop)
	screen, fight := p.theatre(), p.theatre().Show()
	near := func(what string, want, slack float64) {
		t.Helper()
		if math.Abs(screen.Seconds()-want) > slack {
			t.Errorf("%s: it is at %.2f s, want %.2f", what, screen.Seconds(), want)
		}
	}
	p.tap("Play")
	paused := screen.Seconds()
	p.wait(1)
	near("paused", paused, 0)

	p.tap("Step on", "Step on", "Step back")
	near("a step", float64(fight.Fight.Narrate()[1].Tick)/60, 0.2)
	stepped := screen.Seconds()
	p.scene().Controls().Focus(p.control("Timeline"))
	p.press(input.Keyboard, input.Right)
	near("a frame", stepped+game.Tick, 1e-9)

	line := p.scene().Locate(p.control("Timeline"))
	p.drag(line.At(0.2, 0.6), line.At(1, 0.6))
	near("dragged to the end", fight.LastBlow(), 0)
	p.drag(line.At(0.9, 0.6), line.At(0, 0.6))
	near("dragged to the start", 0, 0)

	p.tap("Next highlight", "Next highlight")
	near("the second highlight", fight.Highlights[1].Seconds-1.4, 0.2)
	for _, rate := range []float64{0.25, 0.5, 1, 2, 4} {
		p.tap("Speed less", "Speed less", "Speed less", "Speed less")
		for r := 0.25; r < rate; r *= 2 {
			p.tap("Speed more")
		}
		before := screen.Seconds()
		p.wait(1)
		near("a second later", before+rate, 0.1)
	}

	p.tap("Loop")
	p.press(input.Keyboard, input.End)
	p.wait(4)
	if p.wait(4); screen.Seconds() > 10 {
		t.Errorf("the loop left it at %.1f s", screen.Seconds())
	}
}

func TestTheGraphCanBeKeptFromSpoilingAnything(t *testing.T) {
	host := hostWith(t, career.New(1))
	p := start(t, host, "theatre", desktop)
	p.expect("K.O.", "Decree", "%")
	p.tap("Graph")
	if words := p.words(); strings.Contains(words, "K.O.") || !strings.Contains(words, "90s") || !strings.Contains(words, "%") {
		t.Errorf("so far, it says %q", words)
	}
	p.tap("Graph")
	p = start(t, host, "theatre", desktop)
	if p.wait(30); strings.Contains(p.words(), "Critical 32") || strings.Contains(p.words(), "%") {
		t.Errorf("hidden, it says %q", p.words())
	}
}

func TestAFinishedGameIsKeptStarredCopiedAndWatchedAgain(t *testing.T) {
	host := hostWith(t, crownedAs(career.Common))
	p := start(t, host, "hub", desktop)
	p.tap("FIGHT")
	p.watch()
	p.tap("Copy code")
	fought := p.state().History[0].Fight()
	if f, err := replay.ReadDuel([]byte(host.clipboard)); err != nil || f.Result != fought.Result {
		t.Fatalf("the clipboard holds %q: %v", host.clipboard, err)
	}

	p = start(t, host, "reign", desktop)
	p.rule(p.tap, playtest.Historical, -1)
	ending := p.reign().Verdict().Title

	p = start(t, host, "splash", desktop)
	p.tap("Replays", "Favourite 2", "Replay 1")
	if p.reign().Verdict().Title != ending {
		t.Error("the newest replay is not the reign")
	}
	p.press(input.Keyboard, input.Back)
	p.settle()
	p.tap("Delete 1", "Delete")

	p = start(t, host, "library", phone)
	if p.tap("Favourites", "Replay 1"); p.theatre().Show().Fight.Result != fought.Result || len(p.Archive.Library()) != 1 {
		t.Errorf("the library holds %+v", p.Archive.Library())
	}
}

func TestWhateverIsPastedOrDroppedOpensWhereItBelongs(t *testing.T) {
	code, king := sampleCode(), replay.KingCode(kingart.Maelor.King)
	kingFile, _ := os.ReadFile("../docs/kings/osric.json")
	deck, _ := os.ReadFile("../docs/decks/abbey.yaml")
	profile, _ := save.Encode(save.Profile{Career: crowded()})
	ownRules := strings.Replace(string(rulefile.Template(duel.Tourney())), "name: tourney", "name: mine", 1)
	for _, c := range []struct{ file, text, says string }{
		{"", "look! https://example.org/#" + strings.ToUpper(code), "Theatre"},
		{"", king, "Your side wins"},
		{"", king + "\n" + code + "\n" + replay.KingCode(kingart.Aurelian.King), "2 of 64"},
		{"", replay.ReignCode(sample.HistoryUntil(1, nil)), "Outcome"},
		{"", code[:50], "cut off"},
		{"", king[:20] + "x" + king[21:], "mistyped"},
		{"", "good game", "no code"},
		{"", " ", "Nothing to paste"},
		{"osric.json", string(kingFile), "Osric"},
		{"mine.yaml", ownRules, "New bracket"},
		{"mine.yaml", "format: 1\nbase: turney", "mine.yaml:"},
		{"abbey.yaml", string(deck), "deck folder"},
		{"old.json", string(profile), "Import this profile?"},
	} {
		p := start(t, hostWith(t, career.New(1)), "splash", desktop)
		if c.file == "" {
			p.paste(c.text)
		} else {
			p.drop(c.file, c.text)
		}
		if !strings.Contains(p.words(), c.says) {
			t.Errorf("%s %.30q opens %q; want %q", c.file, c.text, p.words(), c.says)
		}
	}
}

func TestSparringCopiesAndPastesKingsAndItsReplayNamesItsRules(t *testing.T) {
	host := hostWith(t, crowded())
	p := start(t, host, "sparring", desktop)
	if p.tap("Copy code"); host.clipboard != replay.KingCode(p.state().Player().King) {
		t.Errorf("the clipboard holds %q", host.clipboard)
	}
	host.clipboard = replay.KingCode(kingart.Maelor.King)
	p.tap("Paste code", "Rules more", "SPAR")
	f, err := replay.ReadDuel([]byte(p.Archive.Library()[0].Text))
	if err != nil || f.Rules != duel.Tourney() || f.Kings[duel.A] != kingart.Maelor.King {
		t.Errorf("the library's replay is %+v, %v", f, err)
	}
}

func TestPastingIntoANameTypesIt(t *testing.T) {
	p := start(t, hostWith(t, career.New(1)), "lobby", desktop)
	p.tap("Rename 1")
	p.paste("Ярослав\n")
	p.tap("Rename")
	p.expect("Ярослав")
}

func TestTheStreamViewShowsOnlyTheFightOnItsBackdrop(t *testing.T) {
	screen := newScreen(t)
	for backdrop, want := range map[save.Backdrop]color.RGBA{save.Green: {0, 255, 0, 255}, save.Magenta: {255, 0, 255, 255}, save.Transparent: {}} {
		p := start(t, hostWith(t, career.New(1)), "theatre", small)
		p.Session.Set(func(s *save.Settings) { s.Backdrop = backdrop })
		p.WantsTransparency()
		p.tap("Stream view")
		p.Session.Notify(game.Notice{Title: "Not on air"})
		p.wait(2)
		p.picture(screen)
		screen.Fill(color.White)
		p.Draw(screen)
		if got := p.picture(screen).RGBAAt(320, 170); got != want || len(p.scene().Controls().Shown()) > 0 || p.words() != "" {
			t.Errorf("on %s the middle is %v, and it says %q", backdrop, got, p.words())
		}
		p.step(input.State{Pointer: input.Pointer{Pressed: true, Released: true}})
		if !p.Streaming() {
			t.Error("a click ended it")
		}
		p.press(input.Keyboard, input.Back)
		p.settle()
		p.expect("Not on air")
	}
}

func TestTheStreamViewHasItsExactSizeAndEndsWithTheFight(t *testing.T) {
	p := start(t, hostWith(t, career.New(1)), "arena", desktop)
	p.Session.Set(func(s *save.Settings) { s.StreamHeight = 2160 })
	p.press(input.Keyboard, input.Stream)
	if w, h := p.LayoutF(1000, 700); w != 3840 || h != 2160 {
		t.Errorf("it draws at %v×%v", w, h)
	}
	p.Stack.Pop()
	if p.settle(); p.Streaming() {
		t.Error("the title screen has no cursor")
	}
}

func TestOnePressMakesAClipAndCancellingLeavesNothing(t *testing.T) {
	newScreen(t)
	host := hostWith(t, crownedAs(career.Common))
	p := start(t, host, "hub", desktop)
	p.Session.Set(func(s *save.Settings) { s.Video = save.Video{Format: "gif", Height: 360, Highlights: true} })
	p.tap("FIGHT")
	p.watch()
	p.tap("4× clip")
	p.hear("Saved as")
	p.checkLayout("a saved clip")
	if p.tap("Copy its path"); filepath.Dir(host.clipboard) != host.Downloads || filepath.Ext(host.clipboard) != ".gif" {
		t.Errorf("it went to %s", host.clipboard)
	}

	p.tap("EXPORT")
	p.hear("%")
	p.tap("EXPORT")
	p.hear("Cancelled")
	p.tap("EXPORT")
	p.hear("%")
	p.Close()
	if files, _ := os.ReadDir(host.Downloads); len(files) != 1 {
		t.Errorf("the folder holds %v", files)
	}
}

func TestAVideoIsOfTheFightUnderItsOwnRules(t *testing.T) {
	want := career.SparUnder(duel.Tourney(), [2]career.Contender{kingart.Aurelian, kingart.Maelor}, 1).Fight()
	given, err := ReadInput("", replay.DuelFile(want))
	if err != nil {
		t.Fatal(err)
	}
	if v, err := given.Video(); err != nil || v.parts("")[0].(film.Duel).Bout.Fight().Result != want.Result {
		t.Errorf("it is of another fight: %v", err)
	}
}
