package career

import "fmt"

// MaxEnergy is the most energy that a player can hold.
const MaxEnergy = 10

const (
	energySpan  = 30 * minute
	starterGems = 50
	dailyGems   = 5
	rankGems    = 25
)

// maxTally is beyond any real career. Totals stop there so that none can
// overflow, whatever a stored career starts from.
const maxTally = 1_000_000_000

func add(total *int32, n int32) { *total = min(*total+n, maxTally) }

func pay(purse *int32, price int32, currency string) error {
	if *purse < price {
		return fmt.Errorf("that costs %d %s and you have %d", price, currency, *purse)
	}
	*purse -= price
	return nil
}

// Paid returns the career with stars that were earned off the ladder. It is not a
// [Command], so no client can ask it of a server. A negative sum pays nothing.
func (s State) Paid(stars int32) State {
	add(&s.Stars, min(max(stars, 0), maxTally))
	return s
}

// starsFor returns what a win that gains so much TP pays in Standard.
func starsFor(gain int32) int32 {
	switch {
	case gain <= 15:
		return 1
	case gain <= 20:
		return 2
	default:
		return 3
	}
}

// reward pays for a win whose TP is settled, and notes the sums in the bout.
func (s *State) reward(b *Bout) {
	b.Stars = starsFor(b.Change)
	if b.Requiem {
		b.Stars *= requiemStarFactor
	}
	if s.DailyGemsReturn <= s.Clock {
		b.Gems += dailyGems
		s.DailyGemsReturn = s.Clock.nextMidnight()
	}
	piece := s.claimRank()
	for ; s.PeakRank < piece; s.PeakRank++ {
		b.Gems += rankGems
	}
	s.BestRank = max(s.BestRank, piece)
	add(&s.Stars, b.Stars)
	add(&s.Gems, b.Gems)
}
