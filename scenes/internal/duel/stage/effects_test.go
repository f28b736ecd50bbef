package stage

import (
	"slices"
	"testing"

	"throne/scenes/internal/duel/effect"
	"throne/scenes/internal/gfx/geom"
	"throne/scenes/internal/gfx/paint"
	"throne/scenes/internal/kingart"
	"throne/sim/career"
	"throne/sim/dice"
	"throne/sim/duel"
)

// against returns a show of a King who carries some relics, against one who has none.
func against(stats duel.Stats, relics ...string) *Show {
	king := kingart.Equipped(duel.King{Name: "King", Stats: stats}, relics...)
	foe := duel.King{Name: "Foe", Stats: duel.Stats{3, 3, 8, 2, 2, 2}}
	return New(career.Spar([2]career.Contender{{King: king}, {King: foe}}, 1))
}

var strong = duel.Stats{7, 4, 4, 1, 3, 1}

func TestAHurriedFightHoldsARelicsSilhouetteForThreeTenthsOfASecond(t *testing.T) {
	s := against(strong, "gilded-comet")
	k := &s.sides[duel.A]
	comet := &k.acts[0]
	for elapsed, shown := range map[float64]bool{-0.02: false, 0: true, 0.29: true, 0.4: false} {
		f := s.frame(nil, Playhead{Seconds: comet.at + 4*elapsed, Speed: 4})
		m := f.moment(comet.at, 1)
		if (m.Opacity == 1) != shown || m.Detail != effect.Silhouette || f.replaced(comet, k.acts[1:]) || f.light.dim != 0 {
			t.Errorf("after %v s: %+v, in %+v", elapsed, m, f.light)
		}
	}
}

func TestReducedMotionLeavesAStillMarkAndMovesNothing(t *testing.T) {
	s := against(strong, "meteor-oath")
	k := &s.sides[duel.A]
	at := k.acts[0].at
	for _, elapsed := range []float64{0, 0.1, 0.3, 0.59} {
		paint.Inspect(Stage.At(1, 1), func(c *paint.Canvas) {
			f := s.frame(c, Playhead{Seconds: at + elapsed, Speed: 1, Calm: true})
			if m := f.moment(at, 1); m.Age != effect.Peak || m.Opacity < 0.999 || m.Detail != effect.Still {
				t.Errorf("after %v s the mark is %+v", elapsed, m)
			}
			if king := f.actor(k); f.camera(Inset) != geom.Identity || f.light.dim != 0 || king.feet != k.at(kingX, floorY) || king.bearing.step != 0 {
				t.Errorf("after %v s something has moved: %+v", elapsed, king.bearing)
			}
		})
	}
}

func TestAGrandRelicDimsTheHallAndBringsTheCameraIn(t *testing.T) {
	s := against(strong, "gilded-comet")
	paint.Inspect(Stage.At(1, 1), func(c *paint.Canvas) {
		f := s.frame(c, Playhead{Seconds: s.sides[duel.A].acts[0].at, Speed: 1})
		if zoom := f.lean().Zoom(); f.light.dim != grandDim || zoom < 1+grandPush-1e-9 {
			t.Errorf("the light is %+v, and the zoom %v", f.light, zoom)
		}
	})
}

func TestEveryRelicLandsInADimmedHall(t *testing.T) {
	for seed := range dice.Seed(20) {
		s := randomShow(seed)
		for _, a := range slices.Concat(s.sides[duel.A].acts, s.sides[duel.B].acts) {
			if dim := s.frame(nil, Playhead{Seconds: a.at + effect.Peak, Speed: 1}).light.dim; a.major && dim < usualDim-1e-9 {
				t.Errorf("seed %d: %s lands at %.2f s under a dim of %.2f", seed, a.relic.Name(), a.at, dim)
			}
		}
	}
}

func TestTheHallDimsAtMostThreeTimesInAnySecond(t *testing.T) {
	for seed := range dice.Seed(24) {
		s := randomShow(seed)
		var darkenings []int // by tick
		var dim float64
		darkening := false
		p := Playhead{Speed: float64(int(1) << (seed % 3))}
		for tick := 0; p.Seconds < s.Length(); tick++ {
			now := s.frame(nil, p).light.dim
			if now > dim && !darkening {
				darkenings = append(darkenings, tick)
			}
			darkening = now > dim || darkening && now == dim
			dim = now
			if n := len(darkenings); n > 3 && darkenings[n-1]-darkenings[n-4] < 60 {
				t.Fatalf("seed %d: the hall dims on ticks %v", seed, darkenings[n-4:])
			}
			p = s.Advance(p, 1.0/60)
		}
	}
}

func TestTheFinisherIsOfWhateverKilled(t *testing.T) {
	lingering := 0
	for seed := range dice.Seed(80) {
		s := randomShow(seed)
		if s.finisher.at != s.end {
			t.Errorf("seed %d: it is at %v of %v s", seed, s.finisher.at, s.end)
		}
		if !s.finisher.lingering {
			continue
		}
		lingering++
		if cause := causeOfDeath(s.Fight); s.finisher.relic.Name() != cause {
			t.Errorf("seed %d: %s finishes a King whom %s killed", seed, s.finisher.relic.Name(), cause)
		}
	}
	if lingering == 0 {
		t.Error("nobody died of burn or poison")
	}
}

func TestAWeaponPlaysItsRowOnlyWhenItTriggers(t *testing.T) {
	for weapon, plays := range map[string]func(strike int) bool{
		"excalibur": func(strike int) bool { return strike == 1 },
		"tyrfing":   func(strike int) bool { return strike%4 == 0 },
		"kusanagi":  func(int) bool { return true },
	} {
		k := &against(strong, weapon).sides[duel.A]
		for i, a := range k.acts {
			if (a.look == k.weapon()) != plays(i+1) {
				t.Errorf("%s, on strike %d of %d", weapon, i+1, len(k.acts))
			}
		}
	}
}

func TestAPassiveIsNamedAsItActs(t *testing.T) {
	s := against(strong, "sweeping-edge")
	acts := s.sides[duel.A].acts
	for strike, named := range []bool{false, false, true} {
		if slices.Contains(s.texts(Playhead{Seconds: acts[strike].at + 0.1, Speed: 1}), "Sweeping Edge") != named {
			t.Errorf("on strike %d, its being named should be %v", strike+1, named)
		}
	}
}

func TestAKingTiresAsHisHealthFalls(t *testing.T) {
	s := against(strong)
	loser := &s.sides[s.Fight.Result.Winner.Other()]
	fresh, spent := s.frame(nil, Playhead{Speed: 1}), s.frame(nil, Playhead{Seconds: s.end - 0.4, Speed: 1})
	if before, after := fresh.bearingOf(loser).weariness, spent.bearingOf(loser).weariness; before != 0 || after < 0.7 {
		t.Errorf("his weariness goes from %v to %v", before, after)
	}
}

func TestDrawingTheSceneAllocatesNothing(t *testing.T) {
	for seed := range dice.Seed(6) {
		s := randomShow(seed)
		paint.Inspect(Stage.At(1, 1), func(c *paint.Canvas) {
			c.AsPicture()
			play := func() {
				for p := (Playhead{Speed: 1}); p.Seconds < s.Length(); p.Seconds += 0.31 {
					f := s.frame(c, p)
					f.drawScene(Whole)
					f.drawTallScene(&phoneLayout)
				}
			}
			if n := testing.AllocsPerRun(1, play); n != 0 {
				t.Errorf("seed %d: %v allocations", seed, n)
			}
		})
	}
}
