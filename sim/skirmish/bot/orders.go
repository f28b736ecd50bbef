package bot

import "throne/sim/skirmish"

// Order is a player's standing answer for a reaction, given before the device changes hands.
type Order uint8

// The orders.
const (
	FirstChance Order = iota
	AgainstHeavy
	Hold
	OrderCount
)

// Heavy is the damage that AgainstHeavy waits for.
const Heavy = 3

// Obey answers an open gap by the awaited side's orders. Of the reactions that
// they allow, it takes the one that leaves the side the most health.
func Obey(view *skirmish.Fight, orders func(*skirmish.Card) Order) skirmish.Action {
	side := view.Awaited()
	harm := func(a skirmish.Action) (struck, lost int16) {
		_, events := view.Preview(a)
		for _, e := range events {
			mine := view.Figures[e.Figure].Side == side
			switch {
			case mine && e.Kind == skirmish.Struck:
				struck += e.N
			case mine && e.Kind == skirmish.Hurt:
				lost += e.N
			}
		}
		return struck, lost
	}
	coming, _ := harm(skirmish.Passing)
	best, least := skirmish.Passing, int16(0)
	for _, a := range view.AppendLegal(nil)[1:] {
		if order := orders(view.Book.Cards[a.Card]); order == Hold || order == AgainstHeavy && coming < Heavy {
			continue
		}
		if _, lost := harm(a); best == skirmish.Passing || lost < least {
			best, least = a, lost
		}
	}
	return best
}
