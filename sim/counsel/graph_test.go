package counsel

import (
	"cmp"
	"flag"
	"reflect"
	"slices"
	"testing"

	"throne/sim/duel"
)

var graphed = flag.Int("graphed", 0, "calibrate on so many whole graphs under each rule set")

func randomFight(r *duel.Rules, n int) *duel.Fight {
	a, b := matchup(seedOf(n))
	return duel.Record(r, a, b, seedOf(n))
}

// thinGraph has a smaller budget, and so fewer and noisier readings.
func thinGraph(f *duel.Fight, budget effort) *Graph {
	g := NewGraph(f)
	g.budget, g.purse = budget, 0
	return g
}

// playOn returns the share that side A wins from the end of a tick.
func playOn(f *duel.Fight, tick duel.Tick, games int64) duel.Milli {
	m := duel.NewMatch(f.Rules, f.Kings[duel.A], f.Kings[duel.B], f.Seed)
	for m.Tick() < tick {
		m.Step()
	}
	return share(duel.Odds(&m, f.Seed.Split(0xFEED).Split(uint64(tick)), 0, games).Wins[duel.A], games)
}

// outcome is side A's chance once the fight is over.
func outcome(f *duel.Fight) duel.Milli { return duel.One * duel.Milli(f.Result.Winner.Other()) }

func TestACurveIsAStaircaseToTheResult(t *testing.T) {
	for n := range 6 {
		f := randomFight(duel.BuiltIn()[n%2], n)
		c := finish(thinGraph(f, 50_000)).Result()
		chance, tick := c.Start, duel.Tick(0)
		for _, s := range c.Shifts {
			cause := f.Events[s.Event].Tick
			if s.Before != chance || s.Size() == 0 || cause <= tick || cause > s.Tick || c.At(s.Tick-1) != s.Before || c.At(s.Tick) != s.After {
				t.Fatalf("fight %d: after %s at tick %d comes %+v, caused at tick %d", n, chance, tick, s, cause)
			}
			chance, tick = s.After, s.Tick
		}
		if chance != outcome(f) || tick > f.Result.Ticks {
			t.Errorf("fight %d ends on %s at tick %d, with the result %+v", n, chance, tick, f.Result)
		}
	}
}

func TestSlicesDoNotChangeAGraph(t *testing.T) {
	f := randomFight(duel.Tourney(), 1)
	sliced := thinGraph(f, 50_000)
	for done := false; !done; {
		done = sliced.Step(7)
	}
	got, want := sliced.Result(), finish(thinGraph(f, 50_000)).Result()
	if !reflect.DeepEqual(got, want) || !sliced.Step(1) {
		t.Errorf("got %+v, want %+v", got, want)
	}
}

func TestSureShiftsAreReal(t *testing.T) {
	if testing.Short() {
		t.Skip("measures each shift again")
	}
	k := king("Twin", duel.Stats{4, 4, 4, 2, 3, 3})
	f := duel.Record(duel.Tourney(), k, k, 3)
	c := finish(NewGraph(f)).Result()
	swings := slices.DeleteFunc(slices.Clone(c.Shifts), func(s Shift) bool { return !s.Sure })
	for _, s := range swings {
		before, after := playOn(f, s.Tick-1, 4000), playOn(f, s.Tick, 4000)
		if distance(s.After, after) > 5*duel.Percent || (after > before) != (s.favours() == duel.A) {
			t.Errorf("%+v is really from %s to %s", s, before, after)
		}
	}
	biggest := slices.MaxFunc(swings, func(a, b Shift) int { return cmp.Compare(a.Size(), b.Size()) })
	if e := f.Events[biggest.Event]; len(swings) < 3 || !e.Crit || e.Side == biggest.favours() {
		t.Errorf("the largest of %d swings is %+v, put down to %+v", len(swings), biggest, e)
	}
}

func TestNoiseIsNoSwing(t *testing.T) {
	for _, c := range []struct {
		a, b reading
		want bool
	}{
		{reading{0, 400, 200}, reading{0, 400, 250}, false},
		{reading{0, 400, 200}, reading{0, 400, 260}, true},
		{reading{0, 2000, 1000}, reading{0, 2000, 1130}, true},
		{reading{0, 2000, 2000}, reading{0, 400, 399}, false},
		{reading{0, 2000, 0}, reading{0, 2000, 2000}, true},
	} {
		if differ(c.a, c.b) != c.want || differ(c.b, c.a) != c.want {
			t.Errorf("%+v", c)
		}
	}
}

// calibration holds, for each tenth of the scale, what was foretold and what came.
type calibration [10]struct{ moments, foretold, won duel.Milli }

// add counts a moment for side A, and again for B, who has the rest of the chance.
func (c *calibration) add(foretold, won duel.Milli) {
	for range 2 {
		tenth := &c[min(foretold/100, 9)]
		tenth.moments++
		tenth.foretold += foretold
		tenth.won += won
		foretold, won = duel.One-foretold, duel.One-won
	}
}

func (c *calibration) check(t *testing.T, r *duel.Rules) {
	t.Helper()
	for i, tenth := range c {
		foretold, won := tenth.foretold/max(1, tenth.moments), tenth.won/max(1, tenth.moments)
		t.Logf("%s, tenth %d: %d moments, foretold %s, won %s", r.Name(), i, tenth.moments, foretold, won)
		if tenth.moments == 0 || distance(foretold, won) > 5*duel.Percent {
			t.Errorf("%s: tenth %d is off", r.Name(), i)
		}
	}
}

// A fight has one ending, and five points take thousands to resolve. So this plays
// each moment out many times, on dice that the graph never saw.
func TestReadingsAreCalibrated(t *testing.T) {
	if testing.Short() {
		t.Skip("graphs a hundred fights")
	}
	for _, r := range duel.BuiltIn() {
		var c calibration
		for n := range 50 {
			k, foe := matchup(seedOf(n))
			if n%2 == 0 {
				foe = k // or few moments would be in doubt
			}
			f := duel.Record(r, k, foe, seedOf(n))
			for _, s := range finish(thinGraph(f, 120_000)).Result().Shifts {
				c.add(s.After, playOn(f, s.Tick, 100))
			}
		}
		c.check(t, r)
	}
}

// This sets each second of a curve beside its fight's own ending. To afford enough
// fights it passes over hopeless matchups, and gives a graph a fifth of its budget.
func TestWholeGraphsAreCalibrated(t *testing.T) {
	if *graphed == 0 {
		t.Skip("takes minutes; run it with -graphed 3000")
	}
	for _, r := range duel.BuiltIn() {
		t.Run(r.Name(), func(t *testing.T) {
			var c calibration
			for n, left := 1<<20, *graphed; left > 0; n++ {
				f := randomFight(r, n)
				if playOn(f, 0, 20)%duel.One == 0 {
					continue
				}
				curve := finish(thinGraph(f, graphEffort/5)).Result()
				for tick := duel.Tick(0); tick < f.Result.Ticks; tick += duel.Second {
					c.add(curve.At(tick), outcome(f))
				}
				left--
			}
			c.check(t, r)
		})
	}
}

// The target is one CPU second, for any fight.
func BenchmarkGraph(b *testing.B) {
	run := func(name string, fight func(n int) *duel.Fight) {
		b.Run(name, func(b *testing.B) {
			for n := 0; b.Loop(); n++ {
				finish(NewGraph(fight(n))).Result()
			}
		})
	}
	for _, r := range duel.BuiltIn() {
		run(r.Name()+"/Random", func(n int) *duel.Fight { return randomFight(r, n) })
		for _, k := range []duel.King{stubborn, frantic} {
			run(r.Name()+"/"+k.Name, func(n int) *duel.Fight { return duel.Record(r, k, k, seedOf(n)) })
		}
	}
	// The costliest duel that a rule file can make: top tempo and ten-hit strikes, for 90 s.
	const sevenCuts = 3
	costly, err := duel.Standard().Tuned("Costly", []duel.Dial{
		{Name: "base-hp", Value: 1000 * duel.One}, {Name: "hp-per-vit", Value: 100 * duel.One}, {Name: "def-per-vit", Value: 20 * duel.One},
		{Name: "base-tempo", Value: 200 * duel.One}, {Name: "tempo-per-agi", Value: 40 * duel.One},
		{Relic: sevenCuts, Name: "hits", Value: 10 * duel.One}, {Relic: sevenCuts, Name: "cooldown", Value: duel.One},
	})
	if err != nil {
		b.Fatal(err)
	}
	k := king("Blur", duel.Stats{1, 10, 6, 1, 1, 1}, "seven-cuts", "zulfiqar", "thorn-covenant", "crimson-tithe")
	run("Costly", func(n int) *duel.Fight { return duel.Record(costly, k, k, seedOf(n)) })
}
