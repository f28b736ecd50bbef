package ladder

import (
	"math/rand/v2"

	"throne/server/api"
	"throne/server/internal/account"
	"throne/server/internal/store"
	"throne/sim/career"
	"throne/sim/duel"
)

// document is a career as it is stored. The schema's version is its own too.
type document struct {
	State career.State `json:"state"`
	// Sealed is the King whom others fight: as he was at his latest win in Standard or,
	// before one, with a new player's relics. So nobody can offer up a weakened King.
	Sealed    duel.King `json:"sealed,omitzero"`
	LastRival string    `json:"last_rival,omitzero"`
}

// player is one career, within a transaction.
type player struct {
	document
	s       *Service
	tx      *store.Tx
	account account.Account
	now     career.Instant

	listed    listing // what the kings table holds
	hundredth int32   // sovereignTP, once it has been read
	bout      *career.Bout
}

// listing is a row of the kings table. The zero value is no row.
type listing struct {
	season, tp int32
	requiem    career.RequiemRun
	contender  career.Contender
}

var starterLoadout = career.New(0).Loadout

// open reads a career, or begins one, and brings it up to the present.
func (s *Service) open(tx *store.Tx, a account.Account) (*player, error) {
	p := &player{s: s, tx: tx, account: a}
	found, err := tx.Query(`SELECT document FROM careers WHERE account = $1`, a.ID).Find(store.JSON{Of: &p.document})
	if err != nil {
		return nil, err
	}
	if !found {
		p.State = career.New(0)
	}
	// Another replica's clock may be a little ahead.
	p.now = max(s.now(), p.State.Clock)
	p.listed = p.listing()
	return p, p.apply(career.Visit{}, career.Realm{})
}

func (p *player) apply(c career.Command, r career.Realm) (err error) {
	r.Epoch, r.House, r.Dice, r.LastRival = p.s.epoch, p.s.houseAt(p.now), p.s.Dice(), p.LastRival
	r.SovereignTP, err = p.sovereignTP()
	if err != nil {
		return err
	}
	wasCrowned := p.State.Crowned()
	p.State, err = p.State.ApplyIn(r, c, p.now)
	if err != nil {
		return api.Refuse(err)
	}
	if p.State.Crowned() && !wasCrowned {
		p.Sealed = p.State.King()
		p.Sealed.Loadout = starterLoadout
	}
	return nil
}

// sovereignTP returns the TP with which the player would have fewer than a hundred
// others above him, or 0 if he is too far from a Sovereign's for it to matter.
func (p *player) sovereignTP() (int32, error) {
	if p.hundredth != 0 || career.RankAt(p.State.TP+career.MaxStake).Piece != career.Sovereign {
		return p.hundredth, nil
	}
	season, _ := career.SeasonAt(p.s.epoch, p.now)
	_, err := p.tx.Query(`SELECT tp FROM kings WHERE season = $1 AND account <> $2 ORDER BY tp DESC LIMIT 1 OFFSET $3`,
		season, p.account.ID, api.BoardLength-1).Find(&p.hundredth)
	return p.hundredth, err
}

// brief returns the state without what is kept elsewhere.
func (p *player) brief() career.State {
	s := p.State
	s.House, s.History = nil, nil
	return s
}

func (p *player) listing() listing {
	if !p.State.Crowned() || p.account.Ban != "" {
		return listing{}
	}
	c := p.State.Player()
	c.King = p.Sealed
	c.King.Name = p.State.Name
	return listing{p.State.Season, c.TP, p.State.Requiem, c}
}

func (p *player) save() error {
	p.Sealed.Name = "" // the state has it
	err := p.tx.Exec(`INSERT INTO careers (account, document) VALUES ($1, $2) ON CONFLICT (account) DO UPDATE SET document = excluded.document`,
		p.account.ID, store.JSON{Of: document{p.brief(), p.Sealed, p.LastRival}})
	l := p.listing()
	switch {
	case err != nil || l == p.listed:
		return err
	case l == listing{}:
		return p.tx.Exec(`DELETE FROM kings WHERE account = $1`, p.account.ID)
	default:
		return p.tx.Exec(`INSERT INTO kings (account, season, tp, lot, requiem_tp, requiem_wins, requiem_lost, contender)
			VALUES ($1, $2, $3, $4, $5, $6, $7, $8) ON CONFLICT (account) DO UPDATE SET
			season = excluded.season, tp = excluded.tp, lot = excluded.lot, requiem_tp = excluded.requiem_tp,
			requiem_wins = excluded.requiem_wins, requiem_lost = excluded.requiem_lost, contender = excluded.contender`,
			p.account.ID, l.season, l.tp, rand.Int32(), l.requiem.TP, l.requiem.Wins,
			store.Flag(l.requiem.Status == career.RequiemEnded), store.JSON{Of: l.contender})
	}
}
