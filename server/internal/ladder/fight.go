package ladder

import (
	"math/rand/v2"

	"throne/server/api"
	"throne/server/internal/store"
	"throne/sim/career"
	"throne/sim/duel"
)

// truce is how long, in seconds, before a player can meet the same player's King
// again with TP at stake.
const truce = 24 * 60 * 60

// rival is a player's sealed King. The zero value leaves the choice to the house.
type rival struct {
	id        api.PlayerID
	contender *career.Contender
}

func (p *player) fight(c career.Fight) (api.DuelID, error) {
	tp := p.State.TP
	if c.Requiem {
		tp = p.State.Requiem.TP
	}
	r, err := p.findRival(tp)
	if err != nil {
		return 0, err
	}
	return p.challenge(c, r, false)
}

// challenge settles a ranked duel. It writes nothing of the defender's, so that no
// two careers are ever locked together.
func (p *player) challenge(c career.Fight, r rival, avenging bool) (api.DuelID, error) {
	if err := p.apply(c, career.Realm{Rival: r.contender}); err != nil {
		return 0, err
	}
	b, _ := p.State.LastBout()
	p.LastRival = ""
	if r.id == 0 {
		p.LastRival = b.Sides[duel.B].King.Name
	}
	if b.Won && !b.Requiem {
		p.Sealed = b.Sides[duel.A].King
	}
	return p.record(b, r.id, avenging)
}

func (p *player) record(b career.Bout, defender api.PlayerID, avenging bool) (id api.DuelID, err error) {
	p.bout = &b
	p.tx.After(func() { p.s.Telemetry.CountDuel(b.Ranked, defender == 0) })
	nameless := b
	nameless.Sides[duel.A].King.Name, nameless.Sides[duel.B].King.Name = "", ""
	err = p.tx.Query(`INSERT INTO duels (fought, attacker, defender, attacker_name, defender_name, ranked, avenging, bout)
		VALUES ($1, $2, $3, $4, $5, $6, $7, $8) RETURNING id`,
		millis(p.now), p.account.ID, defender, b.Sides[duel.A].King.Name, b.Sides[duel.B].King.Name,
		store.Flag(b.Ranked), store.Flag(avenging), store.JSON{Of: nameless}).Scan(&id)
	return id, err
}

// metLately lists whom player $1 has fought for TP since $2.
const metLately = `SELECT defender FROM duels WHERE attacker = $1 AND ranked = 1 AND fought > $2`

// findRival enters the band at a random TP and lot, and takes the next King whom the
// player may meet, going round to the start if need be. That is a few steps down one
// index, however many Kings there are.
func (p *player) findRival(tp int32) (r rival, err error) {
	least, most := max(0, tp-career.BandTP), tp+career.BandTP
	var c career.Contender
	for _, entry := range [...]struct{ tp, lot int32 }{{least + rand.Int32N(most-least+1), rand.Int32()}, {least, rand.Int32()}, {least, 0}} {
		// Without moving up to a TP that someone holds, the lowest lot after a gap would always be drawn.
		found, err := p.tx.Query(`SELECT account, contender FROM kings
			WHERE season = $3 AND (tp, lot) >= ((SELECT min(tp) FROM kings WHERE season = $3 AND tp >= $4), $5) AND tp <= $6
			AND account <> $1 AND account NOT IN (`+metLately+`) ORDER BY tp, lot LIMIT 1`,
			p.account.ID, millis(p.now-truce), p.State.Season, entry.tp, entry.lot, most).Find(&r.id, store.JSON{Of: &c})
		if found || err != nil {
			r.contender = &c
			return r, err
		}
	}
	return r, nil
}
