// Package rating is Glicko-2, from Mark Glickman's "Example of the Glicko-2 system".
//
// It is the one package of sim that uses floats. No replay depends on a rating,
// and its last digits may differ between processors.
package rating

import (
	"fmt"
	"math"
)

const (
	scale     = 173.7178 // from Glicko-2's own scale to the familiar one
	centre    = 1500
	tau       = 0.5 // how fast volatility may change
	tolerance = 0.000001

	newDeviation = 350
	idlePeriod   = 24 * 60 * 60 // seconds without a game that count as a rating period

	settledGames     = 10
	settledDeviation = 220
)

// Rating is an estimate of a player's strength. Start from [New].
type Rating struct {
	Value      float64 `json:"rating"`
	Deviation  float64 `json:"deviation"`
	Volatility float64 `json:"volatility"`
	Games      int32   `json:"games"`
}

// New returns the rating of a player who has yet to play.
func New() Rating { return Rating{Value: centre, Deviation: newDeviation, Volatility: 0.06} }

// Fixed returns the rating of an opponent whose strength is known and never changes.
func Fixed(value int16) Rating {
	return Rating{Value: float64(value), Deviation: 30, Volatility: 0.06, Games: settledGames}
}

// Valid reports whether play could have led to a stored rating. Update only those.
func (r Rating) Valid() bool {
	return math.Abs(r.Value-centre) <= 5000 && r.Deviation > 0 && r.Deviation <= 1000 &&
		r.Volatility > 0 && r.Volatility <= 1 && r.Games >= 0
}

// Provisional reports whether the rating rests on too little to be trusted.
func (r Rating) Provisional() bool { return r.Games < settledGames || r.Deviation >= settledDeviation }

// Score is a player's share of a game.
type Score float64

// The scores.
const (
	Loss Score = 0
	Draw Score = 0.5
	Win  Score = 1
)

// Game is one result against an opponent, as he was rated before it.
type Game struct {
	Opponent Rating
	Score    Score
}

// Settle rates one match as a period of its own, given the first player's score.
func Settle(a, b Rating, score Score) (Rating, Rating) {
	return a.After(Game{b, score}), b.After(Game{a, Win - score})
}

// After returns the rating once a period with these games is over.
func (r Rating) After(games ...Game) Rating {
	mu, phi := r.scaled()
	if len(games) == 0 {
		r.Deviation = scale * math.Hypot(phi, r.Volatility)
		return r
	}
	var information, surprise float64
	for _, game := range games {
		theirMu, theirPhi := game.Opponent.scaled()
		weight := 1 / math.Sqrt(1+3*theirPhi*theirPhi/(math.Pi*math.Pi))
		odds := math.Exp(weight * (mu - theirMu))
		expected := odds / (1 + odds)
		information += weight * weight * expected / (1 + odds) // 1-expected would round to 0 in a mismatch
		surprise += weight * (float64(game.Score) - expected)
	}
	sigma := nextVolatility(r.Volatility, phi*phi+1/information, surprise/information)
	phi = 1 / math.Sqrt(1/(phi*phi+sigma*sigma)+information)
	return Rating{centre + scale*(mu+phi*phi*surprise), scale * phi, sigma, r.Games + int32(len(games))}
}

// Idle returns the rating after so many seconds without a game. Each whole day is an
// empty period, but nobody becomes less known than a newcomer.
func (r Rating) Idle(seconds int64) Rating {
	periods := seconds / idlePeriod
	if periods <= 0 || r.Deviation >= newDeviation {
		return r
	}
	growth := scale * r.Volatility * math.Sqrt(float64(periods))
	r.Deviation = min(math.Hypot(r.Deviation, growth), newDeviation)
	return r
}

func (r Rating) scaled() (mu, phi float64) { return (r.Value - centre) / scale, r.Deviation / scale }

// nextVolatility is the paper's step 5, by the Illinois algorithm. In its terms,
// variance is φ² + v and improvement is Δ.
func nextVolatility(sigma, variance, improvement float64) float64 {
	start, excess := math.Log(sigma*sigma), improvement*improvement-variance
	f := func(x float64) float64 {
		e := math.Exp(x)
		return e*(excess-e)/(2*(variance+e)*(variance+e)) - (x-start)/(tau*tau)
	}
	a, b := start, start-tau
	if excess > 0 {
		b = math.Log(excess)
	} else {
		for f(b) < 0 {
			b -= tau
		}
	}
	for fa, fb := f(a), f(b); math.Abs(b-a) > tolerance; {
		c := a + (a-b)*fa/(fb-fa)
		fc := f(c)
		if fc*fb <= 0 {
			a, fa = b, fb
		} else {
			fa /= 2
		}
		b, fb = c, fc
	}
	return math.Exp(a / 2)
}

// Text returns the rating as a player reads it, with a question mark while it is provisional.
func (r Rating) Text() string {
	if r.Provisional() {
		return fmt.Sprintf("%.0f?", r.Value)
	}
	return fmt.Sprintf("%.0f", r.Value)
}
