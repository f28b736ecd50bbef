package main

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"

	"throne/internal/prose"
	"throne/sim/dice"
	"throne/sim/skirmish"
	"throne/sim/skirmish/bot"
	"throne/sim/skirmish/campaign"
	"throne/sim/skirmish/playtest"
)

type skirmishPlaytest struct {
	Scenario string    `default:"fallen-crown" placeholder:"ID" help:"A duel or a campaign (${default})."`
	Games    int64     `default:"1000" help:"How many to play. The classes run through every line-up."`
	Sides    int       `default:"2" help:"The champions of a duel, or the heroes of a party."`
	A        bot.Level `default:"marshal" placeholder:"BOT" help:"Who plays one side, or the party: random, squire, spendthrift or marshal (the default)."`
	B        bot.Level `default:"marshal" placeholder:"BOT" help:"Who plays the other sides of a duel."`
	Built    bool      `help:"Give each champion a random deck, gear and feat, and measure each of them."`
	Set      string    `placeholder:"ID|FILE" help:"A set of your own, to lay over the built-in content."`
	dataDirFlag
	Seed seedFlag `placeholder:"N" help:"Decides every game; random if left out."`
	JSON bool     `help:"Print the result as JSON."`
}

// Validate is called by the flag parser.
func (cmd *skirmishPlaytest) Validate() error {
	return cmp.Or(checkRange("--games", cmd.Games, 1, mostGames), checkRange("--sides", cmd.Sides, 2, skirmish.MaxSides))
}

func (cmd *skirmishPlaytest) Run(c *console) error {
	book, err := deckArgument{dataDirFlag: cmd.dataDirFlag}.readSet(c, cmd.Set)
	if err != nil {
		return err
	}
	id, known := strings.ToLower(cmd.Scenario), []string(nil)
	for _, s := range book.Duels() {
		known = append(known, s.ID)
		if s.ID == id {
			return cmd.duels(c, playtest.Duels{Book: book, Scenario: s, Sides: cmd.Sides, Bots: [2]bot.Level{cmd.A, cmd.B}, Seed: cmd.Seed.orRandom(), Built: cmd.Built})
		}
	}
	for _, road := range book.Campaigns {
		known = append(known, road.ID)
		if road.ID == id {
			return cmd.roads(c, playtest.Roads{Book: book, Road: road, Heroes: cmd.Sides, Bot: cmd.A, Seed: cmd.Seed.orRandom()})
		}
	}
	return fmt.Errorf("there is no scenario %.40q; they are %s", cmd.Scenario, strings.Join(known, ", "))
}

func ratio(n, of int64) float64 { return math.Round(1000*float64(n)/float64(max(1, of))) / 1000 }

func winRate(c playtest.Count) float64 { return ratio(c.Twelfths, 12*c.Games) }

func winRates(c playtest.Counts) map[string]float64 {
	rates := map[string]float64{}
	for i, name := range c.Names {
		rates[name] = winRate(c.Counts[i])
	}
	return rates
}

type duelsReport struct {
	Games        int64              `json:"games"`
	FirstSide    float64            `json:"first_side"`
	Seats        []float64          `json:"seats"`
	WinsA        float64            `json:"wins_a"`
	Classes      map[string]float64 `json:"classes"`
	Pairings     map[string]float64 `json:"pairings"`
	Swings       map[string]float64 `json:"swings,omitempty"`
	MedianRounds int16              `json:"median_rounds"`
	Reactions    float64            `json:"reactions"`
	GearBreaks   float64            `json:"gear_breaks"`
	OnPoints     float64            `json:"on_points"`
	Seed         dice.Seed          `json:"seed"`
}

func (cmd *skirmishPlaytest) duels(c *console, d playtest.Duels) error {
	var t playtest.Tally
	if err := playEach(c, cmd.Games, d.Play, func(g playtest.Game) { t.Add(d.Book, g) }); err != nil {
		return err
	}
	r := duelsReport{
		Games: t.Games, FirstSide: winRate(t.Seats[0]), WinsA: winRate(t.A), Classes: winRates(t.Classes), Pairings: winRates(t.Pairings),
		Swings: map[string]float64{}, MedianRounds: t.MedianRounds(), Seed: d.Seed,
		Reactions: ratio(t.Reactions, t.Games), GearBreaks: ratio(t.GearBroke, t.Games), OnPoints: ratio(t.OnPoints, t.Games),
	}
	for _, seat := range t.Seats[:d.Sides] {
		r.Seats = append(r.Seats, winRate(seat))
	}
	for _, id := range t.With.Names {
		if without := *t.Without.Of(id); cmd.Built && without.Games > 0 {
			r.Swings[id] = math.Round(1000*(winRate(*t.With.Of(id))-winRate(without))) / 1000
		}
	}
	if cmd.JSON {
		return c.printJSON(r)
	}
	var text strings.Builder
	fmt.Fprintf(&text, "%s: %s, seed %d\n", c.paint(boldInk, d.Scenario.Name), prose.Count(r.Games, "game"), r.Seed)
	fmt.Fprintf(&text, "Median of %d rounds, with %.1f reactions. Gear breaks in %.0f%%, and points decide %.0f%%.\nWins by order of play:",
		r.MedianRounds, r.Reactions, 100*r.GearBreaks, 100*r.OnPoints)
	for _, rate := range r.Seats {
		fmt.Fprintf(&text, " %.1f%%", 100*rate)
	}
	if cmd.A != cmd.B {
		fmt.Fprintf(&text, "\n%s wins %.1f%% against %s.", cmd.A.Name(), 100*r.WinsA, cmd.B.Name())
	}
	text.WriteString("\n")
	writeRates(&text, "Classes", "%6.1f%%", r.Classes)
	writeRates(&text, "Pairings, as the first named wins them", "%6.1f%%", r.Pairings)
	writeRates(&text, "Points of win rate, with each against without", "%+7.1f", r.Swings)
	_, err := fmt.Fprint(c.out, &text)
	return err
}

func writeRates(text *strings.Builder, title, format string, rates map[string]float64) {
	names := slices.SortedFunc(maps.Keys(rates), func(a, b string) int { return cmp.Or(cmp.Compare(rates[b], rates[a]), cmp.Compare(a, b)) })
	for i, name := range names {
		if i == 0 {
			fmt.Fprintf(text, "%s:\n", title)
		}
		fmt.Fprintf(text, format+"  %s\n", 100*rates[name], name)
	}
}

func (cmd *skirmishPlaytest) roads(c *console, r playtest.Roads) error {
	if cmd.Built {
		return errors.New("--built is for duels; a party starts with starter decks")
	}
	stages := r.Road.Stages
	wins, bonuses := make([]int64, len(stages)), make([]int64, len(stages))
	err := playEach(c, cmd.Games, r.Play, func(results []campaign.Result) {
		for i, result := range results {
			if result.Won {
				wins[i]++
			}
			if result.Bonus {
				bonuses[i]++
			}
		}
	})
	if err != nil {
		return err
	}
	type stage struct {
		ID    string  `json:"id"`
		Won   float64 `json:"won"`
		Bonus float64 `json:"bonus"`
	}
	report := struct {
		Games      int64     `json:"games"`
		Encounters []stage   `json:"encounters"`
		Seed       dice.Seed `json:"seed"`
	}{Games: cmd.Games, Seed: r.Seed}
	var text strings.Builder
	fmt.Fprintf(&text, "%s: %s of %d heroes, seed %d\n", c.paint(boldInk, r.Road.Name), prose.Count(cmd.Games, "game"), r.Heroes, r.Seed)
	for i, s := range stages {
		row := stage{s.Scenario, ratio(wins[i], cmd.Games), ratio(bonuses[i], cmd.Games)}
		report.Encounters = append(report.Encounters, row)
		fmt.Fprintf(&text, "%6.1f%% won, %5.1f%% with the bonus  %s\n", 100*row.Won, 100*row.Bonus, r.Book.Scenario(s.Scenario).Name)
	}
	if cmd.JSON {
		return c.printJSON(report)
	}
	_, err = fmt.Fprint(c.out, &text)
	return err
}
