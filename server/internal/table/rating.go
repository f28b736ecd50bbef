package table

import (
	"cmp"
	"context"
	"slices"
	"time"

	"throne/server/api"
	"throne/server/internal/store"
	"throne/sim/phalanx"
	"throne/sim/rating"
)

// activeFor is how long a rated match keeps a player on the leaderboard.
const activeFor = 30 * 24 * time.Hour

// mostContenders bounds the players who are weighed for the leaderboard.
const mostContenders = 10 * api.BoardLength

const ratedRows = `SELECT id, name, rating, deviation, volatility, wins, draws, losses, played FROM ratings JOIN accounts ON id = account `

// scanRated reads a row, whose deviation has grown since the player's last match.
func (s *Service) scanRated(scan store.Scanner, r *api.Rated) error {
	var played api.Millis
	err := scan(&r.ID, &r.Name, &r.Rating.Value, &r.Rating.Deviation, &r.Rating.Volatility, &r.Wins, &r.Draws, &r.Losses, &played)
	r.Rating.Games = int32(r.Wins + r.Draws + r.Losses)
	r.Rating = r.Rating.Idle(int64(s.Now().Sub(played.Time()) / time.Second))
	return err
}

// score orders the leaderboard.
func score(r rating.Rating) float64 { return r.Value - 2*r.Deviation }

// recordOf returns nil for a player who has never been rated.
func (s *Service) recordOf(tx *store.Tx, id api.PlayerID) (*api.Rated, error) {
	rows, err := store.Collect(tx.Query(ratedRows+`WHERE account = $1`, id), s.scanRated)
	if len(rows) == 0 {
		return nil, err
	}
	return &rows[0], err
}

func (s *Service) ratingOf(tx *store.Tx, id api.PlayerID) (rating.Rating, error) {
	r, err := s.recordOf(tx, id)
	if r == nil {
		return rating.New(), err
	}
	return r.Rating, err
}

func ratingsBefore(m *api.Match) [2]rating.Rating {
	return [2]rating.Rating{m.Players[phalanx.Host].Rating, m.Players[phalanx.Guest].Rating}
}

// rate settles a match that has just ended. A player sits at one table at a time, so
// his rating is still the one that he sat down with.
func (s *Service) rate(tx *store.Tx, m *api.Match) error {
	outcome, after := m.Result.Outcome, &m.Result.Ratings
	*after = ratingsBefore(m)
	if !m.Rated || outcome.Reason == phalanx.Fault {
		return nil
	}
	share := rating.Draw
	if outcome.WonBy(phalanx.Host) {
		share = rating.Win
	} else if outcome.Decisive() {
		share = rating.Loss
	}
	after[phalanx.Host], after[phalanx.Guest] = rating.Settle(after[phalanx.Host], after[phalanx.Guest], share)
	for seat := range phalanx.Seat(2) {
		r := after[seat]
		err := tx.Exec(`INSERT INTO ratings (account, rating, deviation, volatility, wins, draws, losses, played, score)
			VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9) ON CONFLICT (account) DO UPDATE SET
			rating = excluded.rating, deviation = excluded.deviation, volatility = excluded.volatility, played = excluded.played, score = excluded.score,
			wins = ratings.wins + excluded.wins, draws = ratings.draws + excluded.draws, losses = ratings.losses + excluded.losses`,
			m.Players[seat].ID, r.Value, r.Deviation, r.Volatility,
			store.Flag(outcome.WonBy(seat)), store.Flag(!outcome.Decisive()), store.Flag(outcome.WonBy(seat.Other())),
			api.MillisOf(s.Now()), score(r))
		if err != nil {
			return err
		}
	}
	return nil
}

// Top returns the leaderboard and, if he is not 0, the viewer's own row.
func (s *Service) Top(ctx context.Context, viewer api.PlayerID) (l api.Leaderboard, err error) {
	tx := s.DB.Read(ctx)
	l.Top, err = s.best(tx)
	if err != nil {
		return l, err
	}
	for i := range l.Top {
		l.Top[i].Place = i + 1
	}
	if i := slices.IndexFunc(l.Top, func(row api.Rated) bool { return row.ID == viewer }); i >= 0 {
		l.You = &l.Top[i]
		return l, nil
	}
	l.You, err = s.recordOf(tx, viewer)
	return l, err
}

// best returns the top of the active players, by their scores of today.
func (s *Service) best(tx *store.Tx) ([]api.Rated, error) {
	const active = ratedRows + `WHERE score IS NOT NULL AND played > $1 AND ban = '' `
	since := api.MillisOf(s.Now().Add(-activeFor))
	order := func(a, b api.Rated) int { return cmp.Compare(score(b.Rating), score(a.Rating)) }
	rows, err := store.Collect(tx.Query(active+`ORDER BY score DESC LIMIT $2`, since, api.BoardLength), s.scanRated)
	if err == nil && len(rows) == api.BoardLength {
		// A stored score only falls with time, so nobody stored below the last of these can pass him.
		last := score(slices.MaxFunc(rows, order).Rating)
		const rounding = 0.001
		rows, err = store.Collect(tx.Query(active+`AND score >= $2 ORDER BY score DESC LIMIT $3`, since, last-rounding, mostContenders), s.scanRated)
	}
	slices.SortStableFunc(rows, order)
	return rows[:min(len(rows), api.BoardLength)], err
}

// Prune takes up to limit inactive players out of the leaderboard's index, so that it
// need not step over them, and clears lapsed seats. It returns how many players.
func (s *Service) Prune(tx *store.Tx, limit int) (int64, error) {
	if err := tx.Exec(`DELETE FROM seats WHERE match_id = 0 AND expires < $1`, api.MillisOf(s.Now().Add(-time.Minute))); err != nil {
		return 0, err
	}
	return tx.Count(`UPDATE ratings SET score = NULL WHERE played <= $1 AND account IN
		(SELECT account FROM (SELECT account, played FROM ratings WHERE score IS NOT NULL ORDER BY score DESC LIMIT $2) AS best WHERE played <= $1)`,
		api.MillisOf(s.Now().Add(-activeFor)), limit)
}
