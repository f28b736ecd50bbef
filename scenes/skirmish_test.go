package scenes

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"throne/decks"
	"throne/game"
	"throne/internal/input"
	"throne/internal/save"
	"throne/scenes/internal/gfx/geom"
	"throne/scenes/internal/nav"
	"throne/scenes/internal/sample"
	"throne/scenes/internal/skirmish/play"
	skirmishreplay "throne/scenes/internal/skirmish/replay"
	"throne/scenes/internal/ui"
	"throne/sim/career"
	"throne/sim/replay"
	"throne/sim/skirmish"
	"throne/sim/skirmish/bot"
)

func (p *player) skirmish() save.Skirmish { return p.Session.Saved().Skirmish }

func (p *player) fray() *play.Screen { return p.scene().Screen.(*play.Screen) }

// declare takes an action as a player would, through whatever presses the named controls.
func (p *player) declare(press func(...string), a skirmish.Action) {
	p.t.Helper()
	s := p.fray()
	m, figure := s.Match(), func(who skirmish.FigureID) string { return fmt.Sprint("Figure ", who+1) }
	if a.Kind == skirmish.Pass {
		press("Do not react")
		return
	}
	for tries := 0; s.Bookmark().Near != a.Figure && tries < 2; tries++ { // the first may make it the target
		press(figure(a.Figure))
	}
	if a.Kind == skirmish.EndTurn {
		press("END TURN")
		for place := range m.Figures[a.Figure].Hand.Len() {
			if a.Discard&(1<<place) != 0 {
				press(fmt.Sprint("Card ", place+1))
			}
		}
	} else {
		p.takeUp(press, a)
		if s.Action.Target != a.Target {
			press(figure(a.Target))
		}
		if zone := max(a.To, a.Aim); s.Unplaced || zone != max(s.Action.To, s.Action.Aim) {
			press("Zone " + m.Scenario.Map.Zones[zone].ID)
		}
		for tries := 0; s.Action != a && tries < 20; tries++ {
			press("Another way")
		}
	}
	if press("CONFIRM"); p.control("END THE TURN") != nil {
		press("END THE TURN")
	}
}

func (p *player) takeUp(press func(...string), a skirmish.Action) {
	p.t.Helper()
	m := p.fray().Match()
	card, innates := m.Book.Cards[a.Card], m.Innates(a.Figure)
	switch card.Tier {
	case skirmish.FromHand:
		press(fmt.Sprint("Card ", 1+slices.Index(m.Figures[a.Figure].Hand.Cards(), a.Card)))
	case skirmish.Innate:
		press([]string{"Step", "Strike", "Mend"}[slices.Index(innates[:], a.Card)])
	case skirmish.Special:
		press("Special")
	default:
		if press("Feat"); p.control("Close") != nil {
			press(card.Name)
		}
	}
}

// fight makes so many of the Marshal's choices, and checks that each is what the match records.
// each is called before every one.
func (p *player) fight(press func(...string), moves int, each func()) {
	p.t.Helper()
	for p.await(); moves > 0 && !p.fray().Match().Over; moves-- {
		if p.control("READY") != nil {
			press("READY")
		}
		each()
		m := p.fray().Match()
		view, n := m.View(m.Awaited()), len(m.Steps())
		a := bot.Marshal.Plan(&view, 7)[0]
		if p.declare(press, a); len(m.Steps()) == n || m.Steps()[n].Action != a {
			p.t.Fatalf("%+v was not recorded as action %d; the screen says %q", a, n, p.words())
		}
		p.press(input.Keyboard, input.Skip)
		if p.fray().Held && p.control("Cancel") != nil { // there was nothing to hurry
			press("Cancel")
		}
		p.await()
	}
}

// fits holds the screen to the layout's rules at its present size.
func (p *player) fits() {
	p.t.Helper()
	if found := faults(p.scene()); len(found) > 0 {
		p.t.Fatalf("%s; the screen says %q", found[0], p.words())
	}
}

// tapFitting is tap, with the layout checked after each one.
func (p *player) tapFitting(names ...string) {
	p.t.Helper()
	for _, name := range names {
		p.tap(name)
		p.fits()
	}
}

func TestAWholeDuelByTouchSurvivesBeingKilled(t *testing.T) {
	host := hostWith(t, career.New(1))
	p := start(t, host, "splash", phone)
	p.tap("SKIRMISH", "Red deck", "Cut less", "Charge", "Fine Steel", "Ash Lance", "Last Stand", "Second Wind", "Back", "FIGHT")
	sheet := p.fray().Match().Setup().Sheets[0]
	if sheet.Copies("cut") != 0 || sheet.Copies("charge") != 2 || sheet.Gear[0].ID != "ash-lance" || !sheet.HasFeat("second-wind") {
		t.Fatalf("the builder made %+v", sheet)
	}
	p.fight(p.tapFitting, 9, func() {})
	midway := p.fray().Match().Hash()

	p = start(t, host, "splash", phone) // with no warning, so that only the profile is left
	p.tap("SKIRMISH", "Resume duel")
	if m := p.fray().Match(); m.Hash() != midway || m.Round < 2 {
		t.Fatalf("the duel %x resumed as %x, in round %d", midway, m.Hash(), m.Round)
	}
	p.fight(p.tapFitting, 1000, func() {})
	end := p.fray().Match()
	p.expect(map[bool]string{true: "Victory", false: "Defeat"}[end.Won[0]])
	if r := p.skirmish(); r.Duel != nil || r.Tally.Won+r.Tally.Lost != 1 || (r.Tally.Won == 1) != end.Won[0] {
		t.Errorf("the record is %+v", r)
	}
	p.checkLayout("the verdict")

	p.tap("Copy code", "Close", "Back", "Back")
	p.press(input.Keyboard, input.Paste)
	p.settle()
	p.tap("Speed", "Speed")
	p.await()
	p.expect("The end", skirmish.Narrator{Fight: &end.Fight, Sheets: end.Setup().Sheets}.Verdict())
	if library := p.Archive.Library(); len(library) != 1 || library[0].Text != host.clipboard || library[0].Occasion != "Against a bot" {
		t.Errorf("the library is %+v", library)
	}
}

func TestTheGuidedFightIsWonByFollowingTheTutor(t *testing.T) {
	p := start(t, hostWith(t, career.New(1)), "camp", screens[0])
	p.tap("Learn to play")
	var said []string
	for p.await(); !p.fray().Match().Over; p.await() {
		words, control := p.fray().Cue()
		if said = append(said, words); len(said) > 300 {
			t.Fatalf("the tutor goes round in circles: %q", said[290:])
		}
		if p.control(control) == nil {
			control = "Cancel"
		}
		p.tapFitting(control)
	}
	p.expect("Victory")
	for _, lesson := range []string{"ropes", "no dice", "resolves first", "mana in hand", "reshuffle", "scores a point"} {
		if !strings.Contains(strings.Join(said, " "), lesson) {
			t.Errorf("the tutor never says %q", lesson)
		}
	}
	if r := p.skirmish(); !r.Taught || r.Duel != nil || r.Tally != (save.Tally{}) {
		t.Errorf("the record is %+v", r)
	}
}

func TestASharedDeviceChangesHandsOnceABlockAndHidesEachHand(t *testing.T) {
	p := start(t, hostWith(t, career.New(1)), "camp", phone)
	p.tap("Scenario less", "Sides more", "Blue player less", "Green player less", "FIGHT")
	m, covers := p.fray().Match(), 0
	p.fight(func(names ...string) {
		if names[0] == "READY" {
			covers++
			p.expect("Pass the device to", skirmish.Colours[m.Active])
			if len(p.scene().Controls().Shown()) != 2 {
				t.Fatal("the cover has more than READY and Back")
			}
		}
		p.tapFitting(names...)
	}, 45, func() {
		if _, open := m.Pending(); open || p.fray().Bookmark().Near != skirmish.FigureID(m.Active) {
			t.Fatal("a reaction was prompted for, or another's hand shown")
		}
	})
	blocks, reactions := 0, 0
	for _, step := range m.Steps() {
		for _, e := range step.Events {
			blocks += map[bool]int{true: 1}[e.Kind == skirmish.BlockBegan]
			reactions += map[bool]int{true: 1}[e.Kind == skirmish.Reacted]
		}
	}
	if p.control("READY") != nil {
		covers++
	}
	if covers != blocks || reactions == 0 {
		t.Errorf("%d covers in %d blocks, with %d reactions by standing answers", covers, blocks, reactions)
	}
}

func TestLivePromptsPassTheDeviceToWhoeverReacts(t *testing.T) {
	p := start(t, hostWith(t, career.New(1)), "camp", phone)
	p.tap("Blue player less", "Reactions more", "FIGHT")
	prompts := 0
	p.fight(p.tap, 25, func() {
		m := p.fray().Match()
		if _, open := m.Pending(); open && p.fray().Bookmark().Near == skirmish.FigureID(m.Awaited()) {
			prompts++
		}
	})
	if prompts == 0 {
		t.Error("nobody was prompted")
	}
}

// padTo walks the focus to each named control with the gamepad's arrows, and presses it.
func (p *player) padTo(names ...string) {
	p.t.Helper()
	for _, name := range names {
		p.press(input.Gamepad, input.Home)
		group, target := p.scene().Controls(), p.control(name)
		for _, way := range routeTo(group, target) {
			p.press(input.Gamepad, way)
		}
		if target == nil || !target.Focused() {
			p.t.Fatalf("the gamepad cannot reach %q on a screen that says %q", name, p.words())
		}
		p.press(input.Gamepad, input.Confirm)
		p.settle()
	}
}

func routeTo(group *ui.Group, target *ui.Control) []input.Action {
	focus := func() *ui.Control { return group.Shown()[slices.IndexFunc(group.Shown(), (*ui.Control).Focused)] }
	first := focus()
	defer group.Focus(first)
	routes := map[*ui.Control][]input.Action{first: nil}
	for open := []*ui.Control{first}; len(open) > 0; open = open[1:] {
		for _, way := range []input.Action{input.Up, input.Down, input.Left, input.Right} {
			in := ui.Input{State: &input.State{Device: input.Gamepad}}
			in.Add(way)
			group.Focus(open[0])
			group.Update(&in)
			if _, seen := routes[focus()]; !seen {
				routes[focus()], open = append(slices.Clip(routes[open[0]]), way), append(open, focus())
			}
		}
	}
	return routes[target]
}

func TestAWholeDuelByGamepad(t *testing.T) {
	p := start(t, hostWith(t, career.New(1)), "camp", desktop)
	p.padTo("Red class more", "Scenario more", "FIGHT")
	p.fight(func(names ...string) { p.padTo(names...); p.fits() }, 1000, func() {})
	p.padTo("PLAY AGAIN")
	if m := p.fray().Match(); m.Round != 1 || m.Scenario.ID != "trial-at-the-ford" || p.skirmish().Duel.Record.Seed != m.Setup().Seed {
		t.Errorf("playing again gave round %d of %s", m.Round, m.Scenario.ID)
	}
}

func TestAPlayersOwnSetIsPlayedSavedAndShared(t *testing.T) {
	host, dir := hostWith(t, career.New(1)), save.Dir(t.TempDir())
	host.Saves = dir
	folder := filepath.Join(dir.Decks(), decks.SkirmishFolder)
	set := "skirmish: 1\nid: mine\ntitle: Mine\nduels:\n  fallen-crown: {name: One Round, goal: Hit hard., map: wheel, starts: [hill, hill], rounds: 1}\n"
	if err := os.MkdirAll(folder, 0o755); err != nil {
		t.Fatal(err)
	}
	for name, text := range map[string]string{"mine.yaml": set, "broken.yaml": "skirmish: 1\nid: x\ntitel: X"} {
		if err := os.WriteFile(filepath.Join(folder, name), []byte(text), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	p := start(t, host, "camp", phone)
	p.tap("Your sets")
	p.expect("broken.yaml:3:1", `"title"`)
	p.tap("skirmish/mine.yaml", "FIGHT", "Back")
	if err := os.RemoveAll(folder); err != nil {
		t.Fatal(err)
	}
	p = start(t, host, "camp", phone)
	p.tap("Resume duel")
	p.fight(p.tap, 100, func() {})
	p.tap("Copy code")
	if m, err := replay.ReadSkirmish([]byte(host.clipboard), decks.ReleasedSkirmish, decks.ReadSet); err != nil || m.Scenario.Name != "One Round" {
		t.Errorf("the replay %q: %v", host.clipboard, err)
	}
}

func TestADamagedDuelIsRefusedAndKept(t *testing.T) {
	p := start(t, hostWith(t, career.New(1)), "camp", phone)
	p.tap("FIGHT", "Back")
	damaged := *p.skirmish().Duel
	damaged.Record.Tape = []byte{200}
	p.Session.Amend(func(s *save.Profile) { s.Skirmish.Duel = &damaged }, func(error) {})
	p.tap("Resume duel")
	if p.expect("Cannot resume"); p.skirmish().Duel == nil {
		t.Error("the save was dropped")
	}
}

func TestAShortDeckIsKeptButCannotFight(t *testing.T) {
	p := start(t, hostWith(t, career.New(1)), "camp", phone)
	p.tap("Red deck", "Cut less", "Back", "FIGHT")
	p.expect("needs 1 more")
	p.tap("OK", "Red deck")
	p.expect("11 of 12")
}

func TestEveryMomentOfAFightFits(t *testing.T) {
	for _, scene := range []string{"encounter", "banners"} {
		for _, v := range []game.Viewport{screens[0], screens[4], {Width: 1140, Height: 700, Density: 1}} {
			p := start(t, hostWith(t, career.New(1)), scene, v)
			p.fight(p.tapFitting, 30, p.fits)
		}
	}
}

func TestACardThatCannotBePlayedSaysWhy(t *testing.T) {
	p := start(t, hostWith(t, career.New(1)), "first-fight", desktop)
	p.tap("Strike")
	p.expect("A Hit needs an enemy in your zone")
	p.tap("Feat")
	p.expect("Its moment has not come")
	if len(p.fray().Match().Steps()) != 1 || p.control("CONFIRM") != nil {
		t.Error("something was played, or could be")
	}
}

func TestTheLogDoesNotRunAheadOfTheBoard(t *testing.T) {
	p := start(t, hostWith(t, career.New(1)), "skirmish-replay", desktop)
	theatre := p.scene().Screen.(*skirmishreplay.Screen)
	m, _ := replay.ReadSkirmish([]byte(theatre.ReplayCode()), decks.ReleasedSkirmish, decks.ReadSet)
	first := slices.IndexFunc(m.Steps(), func(s skirmish.Step) bool {
		return slices.ContainsFunc(s.Events, func(e skirmish.Event) bool { return e.Kind == skirmish.Hurt })
	})
	theatre.Seek(first - 1)
	if p.tap("Step on"); strings.Contains(p.words(), " loses ") {
		t.Errorf("before the blow lands the screen says %q", p.words())
	}
	p.await()
	p.expect(" loses ")
}

func TestTheBuilderSaysWhyACardCannotGoIn(t *testing.T) {
	p := start(t, hostWith(t, career.New(1)), "builder", desktop)
	p.tap("Brace more", "Brace less")
	p.expect("12 of 12", "take one out first")
	p.tap("Cut less", "Parry less", "Charge more", "Charge")
	p.expect("11 of 12", "Add 1 more")
	if sheet := p.skirmish().Champion(decks.Skirmish(), decks.Skirmish().Class("knight")); sheet.Copies("charge") != 2 || sheet.Copies("brace") != 0 {
		t.Errorf("the deck is %v", sheet.Deck)
	}
}

func TestPiecesAndUnlitZonesAnswerATap(t *testing.T) {
	p := start(t, hostWith(t, career.New(1)), "first-fight", desktop)
	s := p.fray()
	tapAt := func(at geom.Vec) {
		at = at.Mul(p.scene().View().Scale)
		p.step(input.State{Device: input.Touch, Pointer: input.Pointer{X: at.X, Y: at.Y, Pressed: true, Released: true}})
		p.settle()
	}
	crown := s.Match().Scenario.Crown
	if tapAt(s.Board().ZoneRect(crown).Center()); !s.Held || s.Action.To != crown || s.Unplaced {
		t.Fatalf("a tap on the Centre chose %+v", s.Choice)
	}
	p.tap("Cancel")
	tapAt(s.Board().ZoneRect(s.Match().Figures[1].Zone).Center().Off(-12, -20))
	p.expect("Health 26 of 26")
}

func TestAnAnswerOwnsUpToWhatItDoesNotStop(t *testing.T) {
	barbed := func(f *skirmish.Fight) bool {
		a, open := f.Pending()
		return open && f.Book.Cards[a.Card].Has(skirmish.Bleed) && slices.Contains(f.Figures[0].Hand.Cards(), f.Book.Card("parry").Index)
	}
	host := hostWith(t, career.New(1))
	w := newApp(host, SampleSeed)
	p := &player{w.Game, t, host}
	var m *skirmish.Match
	for seed := SampleSeed; m == nil || m.Over; seed++ {
		m = sample.SkirmishMatch(sample.SkirmishSetup("fallen-crown", seed, "knight", "archer"), barbed)
	}
	fight := save.Fight{Record: m.Record(), Seats: []save.Seat{{Person: true}, {Bot: bot.Marshal}}}
	w.Follow(nav.Step("fray", play.Bookmark{Terms: play.Terms{Fight: fight, Occasion: play.Duel, Exhibition: true}}))
	p.Resize(desktop)
	p.settle()
	if p.expect("React?", " · Bleed "); strings.Contains(p.words(), "Take nothing") {
		t.Errorf("the screen says %q", p.words())
	}
}

func TestTheFullestMenuAndTheBuildersSheetsFitEveryScreen(t *testing.T) {
	p := start(t, hostWith(t, career.New(1)), "camp", desktop)
	p.tap("Scenario less", "Sides less", "Blue player less", "Heroes less")
	p.checkLayoutOn("the fullest menu", screens, []int{100})
	p.tap("Red deck")
	for _, opener := range []string{"Fine Steel", "Last Stand"} {
		p.tap(opener)
		p.checkLayoutOn("the choice of "+opener, screens, []int{100})
		p.tap("Close")
	}
}
