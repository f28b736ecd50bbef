package bot

import "throne/sim/phalanx"

// lookahead is an alpha-beta search of one imagined deal, in which both players
// see every card.
type lookahead struct {
	seat      phalanx.Seat // whose score it finds
	horizon   int16        // the turn at whose start it stops
	positions int
}

// after returns the score once an action has been played and then the best play
// of both sides, exactly if it lies between floor and ceiling.
func (l *lookahead) after(before *phalanx.Match, a phalanx.Action, floor, ceiling score) score {
	l.positions++
	m := *before
	_ = m.Play(a) // it came from the list of legal actions
	for m.Phase == phalanx.DeploymentPhase && !m.Over() {
		l.positions++
		_ = m.Play(greedy(&m.Position)) // too wide to search
	}
	switch {
	case m.Over():
		return l.verdict(m.Outcome)
	case m.Turn < l.horizon:
		return l.best(&m, floor, ceiling)
	case m.Active == l.seat:
		return worth(&m.Position)
	default:
		return -worth(&m.Position)
	}
}

func (l *lookahead) best(m *phalanx.Match, floor, ceiling score) score {
	var buffer [phalanx.Columns + 1]phalanx.Action
	ours := m.Awaited() == l.seat
	// Passing is seldom best, and would widen the tree by a quarter at every level.
	for _, a := range unlessForced(m.AppendLegal(buffer[:0])) {
		s := l.after(m, a, floor, ceiling)
		if ours {
			floor = max(floor, s)
		} else {
			ceiling = min(ceiling, s)
		}
		if floor >= ceiling {
			break
		}
	}
	if ours {
		return floor
	}
	return ceiling
}

// verdict prefers an early win and a late loss.
func (l *lookahead) verdict(o phalanx.Outcome) score {
	switch {
	case !o.Decisive():
		return 0
	case o.Winner == l.seat:
		return won - score(o.Turn)
	default:
		return score(o.Turn) - won
	}
}
