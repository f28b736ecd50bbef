package save

import (
	"errors"
	"reflect"
	"testing"

	"throne/decks"
	"throne/internal/daily"
	"throne/sim/career"
	"throne/sim/contest"
	"throne/sim/gauntlet"
	"throne/sim/phalanx"
	"throne/sim/phalanx/bot"
	"throne/sim/reign"
)

// played returns a profile with something in every part of it.
func played(t *testing.T) Profile {
	t.Helper()
	const day = 24 * 60 * 60
	state, now := career.New(1<<63+11), career.Instant(1_800_000_000)
	for _, c := range []career.Command{
		career.Forge{}, career.Crown{Name: "Ярослав Ωμέγα"}, career.Fight{}, career.Redeem{}, career.Visit{},
		career.Wear{Attire: career.Attire{Crown: 1}}, career.EnterRequiem{}, career.Fight{Requiem: true}, career.Redeem{},
	} {
		var err error
		if state, err = state.Apply(c, now); err != nil {
			t.Fatal(err)
		}
		now += 7 * day
	}
	chronicle := Chronicle{Seen: 1, Felt: "Midnight", Back: "Azure"}.Add("reigns").Reach("best reign", 40)
	p := Profile{Career: state, Annals: playedAnnals(t), Phalanx: playedPhalanx(t), Skirmish: playedSkirmish(t), Daily: playedDaily(t), Chronicle: chronicle}
	run := playedRun(t, gauntlet.Setup{Seed: 1<<63 + 9, Height: 2})
	race := playedRun(t, run.Race())
	p.Gauntlet = Gauntlet{Run: new(race.Record()), Codex: gauntlet.Codex{
		Relics: map[string]gauntlet.Mark{"sunder": gauntlet.WonWith}, Oaths: map[string]gauntlet.Mark{gauntlet.Oath(1).String(): gauntlet.Met},
		Bosses: map[string]gauntlet.Mark{"stag": gauntlet.WonWith}, Height: 1,
	}}
	p.Daily.Gauntlet = new(playedRun(t, gauntlet.Daily(p.Daily.Day)).Record())
	p.Phalanx.Played = int64(now)
	p.Settings = Settings{Speed: 4, Effects: 3, Muted: true, Fullscreen: true, ReducedMotion: true, TextSize: 150, FrameCap: 30,
		StreamHeight: 1080, Backdrop: Green, Graph: LiveGraph, Video: Video{"webm", 720, 2, true, true}, LinkBase: "https://example.com/throne/", StorageWarned: true}
	return p
}

// playedRun returns a run of the Gauntlet after its first fight.
func playedRun(t *testing.T, setup gauntlet.Setup) *gauntlet.Run {
	t.Helper()
	r, err := gauntlet.New(setup)
	check(t, err)
	for _, verb := range []gauntlet.Verb{gauntlet.Start, gauntlet.PickFoe, gauntlet.Fight} {
		check(t, r.Do(gauntlet.Action{Verb: verb}))
	}
	return r
}

const tinyDeck = `{format: 1, id: tiny, title: Tiny, resources: {gold: {label: Gold, start: 3}}, realms: {land: {label: Land}},
people: {ann: {name: Ann, deck: tiny}}, roles: {heir: Heir}, periods: [{from: 1}], imports: {gold: old.gold},
score: gold, endings: [{id: end, title: End, text: End., heirs: [heir]}],
cards: [{id: war, year: 1, title: War, situation: War., responses: [{id: fight, label: Fight, choose: [{role: heir, ask: Who}],
  roll: {fight: phalanx, commit: gold, failure: {gold: -1}, partial: {land: 1}, success: {gold: 2}}}]}]}`

func readDeck(t *testing.T, source string) *reign.Deck {
	t.Helper()
	d, err := reign.Read("deck", []byte(source))
	if err != nil {
		t.Fatal(err)
	}
	return d
}

// playedAnnals has a reign that was rolled, its heir's in the middle of a contest,
// and a replay that was fought.
func playedAnnals(t *testing.T) Annals {
	t.Helper()
	deck, answer := readDeck(t, tinyDeck), reign.Answer{Commit: 1, Picks: [2]uint8{1}}
	first, again := reign.Begin(deck, 1<<63+5, nil), reign.Begin(deck, 6, nil)
	check(t, first.Play(answer), again.Answer(answer))
	terms, _ := contest.Pending(again)
	tape := battle(t, terms, 1000).Tape()
	outcome, err := terms.Judge(decks.Skirmish(), tape)
	again.Recount(tape)
	heir := reign.Begin(deck, 7, first.Legacy(first.Heirs()[0]))
	check(t, err, again.Settle(outcome.Band()), heir.Answer(answer))
	terms, _ = contest.Pending(heir)
	heir.Recount(battle(t, terms, 5).Tape())
	return Annals{}.With(Dynasty{Reigns: []Reign{ReignOf(first), ReignOf(heir)}}).With(Dynasty{Replay: true, Branch: 1, Reigns: []Reign{ReignOf(again)}})
}

func check(t *testing.T, errs ...error) {
	t.Helper()
	if err := errors.Join(errs...); err != nil {
		t.Fatal(err)
	}
}

// battle plays up to so many actions of a Phalanx contest.
func battle(t *testing.T, terms contest.Terms, actions int) *phalanx.Ledger {
	t.Helper()
	l, err := terms.Ledger(nil)
	for n := 0; err == nil && n < actions && !l.Over(); n++ {
		view := l.View(l.Awaited())
		_, err = l.Play(bot.Greedy.Choose(&view, bot.MoveSeed(terms.Seed, n)))
	}
	check(t, err)
	return l
}

func playedPhalanx(t *testing.T) Phalanx {
	t.Helper()
	terms, m := contest.Terms{Kind: contest.Phalanx, Seed: 8}, Match{Seat: phalanx.Guest, Foe: bot.Veteran}
	record := Phalanx{Taught: true}.Finished(m, battle(t, terms, 1000).Outcome())
	ledger, err := battle(t, terms, 22).MarshalText()
	check(t, err)
	m.Ledger, m.Helped = string(ledger), true
	record.Match = m
	return record
}

func playedDaily(t *testing.T) Daily {
	t.Helper()
	const day = 20_833
	terms := func(m daily.Mode) contest.Terms { return daily.Challenge{Day: day, Mode: m}.Terms() }
	r := reign.Begin(daily.Deck(), daily.Challenge{Day: day, Mode: daily.Reign}.Seed(), nil)
	check(t, r.Play(r.Answers(nil)[0]))
	fight, err := terms(daily.Skirmish).Match(decks.Skirmish(), contest.Enlist(1))
	for err == nil && fight.Round < 2 {
		_, err = fight.Play(fight.AppendLegal(nil)[0])
	}
	check(t, err)
	earlier := []Daily{{Day: day - 2, Streak: 1}, {Day: day - 1, Streak: 2, Tapes: [4][]byte{daily.Duel: contest.Send(0, 1)}}}
	return Daily{Day: day, Streak: 3, Reign: &Reign{Deck: r.Deck().ID, Record: r.Record()}, Earlier: earlier, Tapes: [4][]byte{
		daily.Duel: contest.Send(1, 2), daily.Phalanx: battle(t, terms(daily.Phalanx), 9).Tape(), daily.Skirmish: contest.TapeOf(fight),
	}}
}

// A section that is added to the profile must be added to the sample, and so to the next fixture.
func TestTheSampleFillsEverySection(t *testing.T) {
	for field, value := range reflect.ValueOf(played(t)).Fields() {
		if value.IsZero() {
			t.Errorf("it has no %s", field.Name)
		}
	}
}
