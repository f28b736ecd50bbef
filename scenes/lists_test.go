package scenes

import (
	"slices"
	"testing"

	"throne/internal/daily"
	"throne/internal/input"
	"throne/scenes/internal/duel/arena"
	homecontest "throne/scenes/internal/home/contest"
	"throne/sim/career"
	"throne/sim/contest"
	"throne/sim/duel"
)

func TestTheListsExplainEachRelicAndSendWhatWasChosen(t *testing.T) {
	p := start(t, hostWith(t, career.New(1)), "daily", phone)
	p.tap("Play Duel")
	terms := daily.Challenge{Day: daily.DayOf(p.host.Now()), Mode: daily.Duel}.Terms()
	foe, ours := terms.Field()
	relic := ours[2].Name + " " + ours[2].Slots()[0].Name()
	at := p.locate(relic)
	p.step(input.State{Device: input.Touch, Pointer: input.Pointer{X: at.X, Y: at.Y, Pressed: true, Released: true}})
	if p.expect(foe.Name); p.scene().Controls().Pointed() != p.control(relic) {
		t.Error("the relic that was touched is not being explained")
	}
	p.tap("Trickster")
	p.expect("Control first")
	p.tap("Send 3")
	if tape := p.Session.Saved().Daily.Tapes[daily.Duel]; !slices.Equal(tape, contest.Send(2, duel.Trickster)) {
		t.Errorf("the trial's tape is %v", tape)
	}
	p.wait(4)
	outcome, _ := terms.Judge(nil, contest.Send(2, duel.Trickster))
	if award := p.scene().Screen.(*arena.Screen).Show().Award; award.Note != "Today’s challenge" || (award.Title == "Won") != outcome.Won {
		t.Errorf("the verdict of %+v will say %+v", outcome, award)
	}
}

func TestTheListsFitFullyArmedChampionsAndABareFoe(t *testing.T) {
	host := hostWith(t, career.New(1))
	w := newApp(host, SampleSeed)
	p := &player{w.Game, t, host}
	w.Reset()
	homecontest.Fight(w, homecontest.Fixture{Terms: contest.Terms{Kind: contest.Champion, Seed: 3, Edge: contest.MostEdge}})
	p.Resize(phone)
	p.settle()
	p.expect("Your foe")
	p.checkLayout("the lists")
}

func TestANoviceCanLearnPhalanxBeforeHisBattle(t *testing.T) {
	p, taps := onTheEve(t, contest.Phalanx)
	p.tap(taps...)
	p.expect("Can be fought")
	p.tap("Fight it out", "To arms", "Learn first")
	p.confirmUntil("DONE")
	p.tap("DONE")
	if p.control("Learn first") != nil {
		t.Error("the lesson is still offered")
	}
	p.tap("To the battle", "AUTO-DEPLOY")
}

func TestTheDailyOffersANoviceEachLessonWithoutSpendingHisTry(t *testing.T) {
	p := start(t, hostWith(t, career.New(1)), "daily", phone)
	p.tap("Learn Phalanx")
	p.confirmUntil("DONE")
	p.tap("DONE")
	if p.control("Learn Phalanx") != nil || p.control("Learn Skirmish") == nil || p.Session.Saved().Daily.Streak != 0 {
		t.Errorf("after the lesson the page says %q", p.words())
	}
}

func TestThePanelKeepsItsYearWhileAContestWaits(t *testing.T) {
	p, taps := onTheEve(t, contest.Skirmish)
	p.Resize(desktop)
	p.settle()
	p.tap(append(taps, "Fight it out", "To arms")...)
	p.wait(2)
	p.expect("Year 1071")
}
