package ladder

import (
	"context"
	"slices"

	"throne/server/api"
	"throne/server/internal/store"
	"throne/sim/career"
)

const standings = `SELECT account, contender, requiem_tp, requiem_wins, requiem_lost FROM kings WHERE season = $1 `

var leagues = map[api.League]struct{ member, order string }{
	api.Standard: {"", "tp DESC, lot DESC"},
	api.Requiem:  {"AND requiem_tp > 0", "requiem_tp DESC, lot DESC"},
}

// Top returns the best of a league and, if he is not 0, the viewer's own row.
func (s *Service) Top(ctx context.Context, league api.League, viewer api.PlayerID) (l api.Ladder, err error) {
	query, ok := leagues[league]
	if !ok {
		return l, api.Errorf(api.NotFound, "the leagues are %s and %s", api.Standard, api.Requiem)
	}
	read := func(scan store.Scanner, row *api.Standing) error {
		var run career.Contender
		err := scan(&row.Player, store.JSON{Of: &row.Contender}, &run.TP, &run.Wins, &run.Losses)
		if league == api.Requiem {
			row.TP, row.Wins, row.Losses, row.Outranked = run.TP, run.Wins, run.Losses, false
		}
		return err
	}
	tx := s.DB.Read(ctx)
	l.Season, _ = career.SeasonAt(s.epoch, s.now())
	l.Top, err = store.Collect(tx.Query(standings+query.member+" ORDER BY "+query.order+" LIMIT $2", l.Season, api.BoardLength), read)
	if err != nil {
		return l, err
	}
	for i := range l.Top {
		l.Top[i].Place = i + 1
	}
	if i := slices.IndexFunc(l.Top, func(row api.Standing) bool { return row.Player == viewer }); i >= 0 {
		l.You = &l.Top[i]
		return l, nil
	}
	own, err := store.Collect(tx.Query(standings+query.member+" AND account = $2", l.Season, viewer), read)
	if len(own) > 0 {
		l.You = &own[0]
	}
	return l, err
}
