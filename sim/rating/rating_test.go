package rating

import (
	"fmt"
	"math"
	"testing"

	"pgregory.net/rapid"
)

// Glickman's paper rounds as it goes, and so prints 1464.06 and 0.05999.
func TestGlickmansWorkedExample(t *testing.T) {
	r := Rating{Value: 1500, Deviation: 200, Volatility: 0.06}.After(
		Game{Rating{Value: 1400, Deviation: 30}, Win},
		Game{Rating{Value: 1550, Deviation: 100}, Loss},
		Game{Rating{Value: 1700, Deviation: 300}, Loss},
	)
	if got := fmt.Sprintf("%.2f %.2f %.6f %d", r.Value, r.Deviation, r.Volatility, r.Games); got != "1464.05 151.52 0.059996 3" {
		t.Errorf("got %s", got)
	}
}

var ratings = rapid.Custom(func(t *rapid.T) Rating {
	return Rating{
		Value:      rapid.Float64Range(0, 3500).Draw(t, "value"),
		Deviation:  rapid.Float64Range(20, 350).Draw(t, "deviation"),
		Volatility: rapid.Float64Range(0.03, 0.1).Draw(t, "volatility"),
	}
})

func TestAWinNeverCostsAndBothAreRatedFromBefore(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		a, b := ratings.Draw(t, "a"), ratings.Draw(t, "b")
		winner, loser := Settle(a, b, Win)
		if !winner.Valid() || !loser.Valid() || winner.Value <= a.Value || loser.Value >= b.Value {
			t.Fatalf("got %+v and %+v", winner, loser)
		}
		if loserFirst, winnerSecond := Settle(b, a, Loss); loserFirst != loser || winnerSecond != winner {
			t.Fatal("the order of the players matters")
		}
	})
}

func TestARatingSettlesAfterTenGames(t *testing.T) {
	r := New()
	for game := range 10 {
		if !r.Provisional() {
			t.Fatalf("settled after %d games", game)
		}
		r = r.After(Game{Fixed(1500), Draw})
	}
	if r.Provisional() || r.Value != 1500 {
		t.Errorf("ten draws give %+v", r)
	}
	if rested := r.After(); rested.Deviation <= r.Deviation || rested.Value != r.Value {
		t.Errorf("a period of rest gives %+v", rested)
	}
	r.Deviation = 220
	if !r.Provisional() {
		t.Error("a deviation of 220 is settled")
	}
}

func TestAnEditedRatingIsInvalid(t *testing.T) {
	for _, r := range []Rating{{}, {math.NaN(), 350, 0.06, 0}, {1e9, 350, 0.06, 0}, {1500, -1, 0.06, 0}, {1500, 350, 0, 0}, {1500, 350, 0.06, -1}} {
		if r.Valid() {
			t.Errorf("%+v is valid", r)
		}
	}
}
