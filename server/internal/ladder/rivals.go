package ladder

import (
	"context"

	"throne/server/api"
	"throne/server/internal/account"
	"throne/server/internal/store"
	"throne/sim/career"
)

// rivalsEachWay bounds the answer, and the steps down the index.
const rivalsEachWay = 6

// Rivals returns the sealed Kings whom a player's next duel in Standard could draw:
// the nearest in TP, if there are many.
func (s *Service) Rivals(ctx context.Context, id api.PlayerID) (api.Rivals, error) {
	rivals := api.Rivals{Kings: []career.Contender{}}
	p, err := s.open(s.DB.Read(ctx), account.Account{ID: id})
	if err != nil {
		return rivals, err
	}
	tp := p.State.TP
	for _, half := range [...]struct {
		least, most int32
		order       string
	}{{tp, tp + career.BandTP, "tp, lot"}, {tp - career.BandTP, tp - 1, "tp DESC, lot DESC"}} {
		rows := p.tx.Query(`SELECT contender FROM kings WHERE season = $3 AND tp >= $4 AND tp <= $5
			AND account <> $1 AND account NOT IN (`+metLately+`) ORDER BY `+half.order+` LIMIT $6`,
			id, millis(p.now-truce), p.State.Season, half.least, half.most, rivalsEachWay)
		kings, err := store.Collect(rows, func(scan store.Scanner, c *career.Contender) error { return scan(store.JSON{Of: c}) })
		if err != nil {
			return rivals, err
		}
		rivals.Kings = append(rivals.Kings, kings...)
	}
	return rivals, nil
}
