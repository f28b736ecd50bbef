// Package career is a player's progress in Throne Duel, as one state machine:
// a [Command] turns a [State] into the next, or is refused.
package career

import (
	"throne/sim/dice"
	"throne/sim/duel"
)

// State is a whole career. Commands never change a State in place, so an old
// one stays valid for as long as a screen holds it.
type State struct {
	// Seed and the counters decide every roll, so restarting the game can
	// never roll again.
	Seed   dice.Seed `json:"seed"`
	Forges uint32    `json:"forges"`
	Duels  uint32    `json:"duels"`
	Draws  uint32    `json:"draws"`

	// Clock is game time: what the clock read at the last command.
	Clock Instant `json:"clock"`
	// Each timer is the game time at which it runs out, or 0 if it is stopped.
	CandleEnds      Instant `json:"candle_ends"`
	EnergyReturns   Instant `json:"energy_returns"`
	SeasonEnds      Instant `json:"season_ends"`
	ForgeCools      Instant `json:"forge_cools"`
	InfirmaryEnds   Instant `json:"infirmary_ends"`
	DailyGemsReturn Instant `json:"daily_gems_return"`

	Birth Birth `json:"birth"`
	// Name is empty until the King is crowned.
	Name string `json:"name"`
	// Placed is the free points that the player has spent.
	Placed  duel.Stats   `json:"placed"`
	Loadout duel.Loadout `json:"loadout"`

	// Owned is the player's relics, sorted.
	Owned   []duel.RelicID `json:"owned"`
	Charges int32          `json:"charges"`
	Dust    int32          `json:"dust"`
	// Decreed means that the next redeem is a choice.
	Decreed  bool `json:"decreed"`
	LastDraw Draw `json:"last_draw,omitzero"`

	Stars  int32 `json:"stars"`
	Gems   int32 `json:"gems"`
	Energy int32 `json:"energy"`

	TP      int32      `json:"tp"`
	Wins    int32      `json:"wins"`
	Losses  int32      `json:"losses"`
	Requiem RequiemRun `json:"requiem"`
	// BestRank is the best piece held in Standard this season, and PeakRank
	// the best ever. Both outlive a King.
	BestRank Piece `json:"best_rank"`
	PeakRank Piece `json:"peak_rank"`
	// Outranked means a Sovereign's TP without a place in a server's top 100.
	Outranked bool `json:"outranked,omitzero"`

	// Season counts from 1.
	Season int32 `json:"season"`
	// Seasons holds the latest records, oldest first. A season that passed
	// with no visit and no award has none.
	Seasons []SeasonRecord `json:"seasons"`
	// SeasonsSeen is the number of the last season acknowledged.
	SeasonsSeen int32 `json:"seasons_seen"`
	// Cosmetics is what the player has won, oldest first.
	Cosmetics []Cosmetic `json:"cosmetics"`
	Worn      Attire     `json:"worn"`
	// Bought is the looks that stars have paid for, oldest first. A server sells none.
	Bought []Look `json:"bought,omitempty"`

	// Standings is those that are set aside, in that order. A server keeps none.
	Standings []Standing `json:"standings,omitempty"`

	House []Contender `json:"house"`
	// History holds the latest ranked duels of both leagues, oldest first.
	History []Bout `json:"history"`

	realm *Realm // set only during ApplyIn
}

// HistoryLength keeps a profile small however long it is played.
const HistoryLength = 50

// Each use of a career's seed has its own stream.
const (
	forgeStream = iota
	houseStream
	duelStream
	nameStream
	rematchStream
	drawStream
)

var starterRelics = [...]string{"ember-lash", "royal-cleave", "aegis-of-ages", "royal-salve"}

// New returns the career of a player who has yet to forge a King.
func New(seed dice.Seed) State {
	s := State{Seed: seed, Season: 1, Charges: MaxCharges, Gems: starterGems, Energy: MaxEnergy}
	for _, id := range starterRelics {
		relic, _ := duel.RelicByID(id)
		s.collect(relic)
		s.Loadout.Equip(relic)
	}
	return s
}

// Forged reports whether the player has a King, named or not.
func (s State) Forged() bool { return s.Forges > 0 }

// Crowned reports whether the player's King has a name and so can fight.
func (s State) Crowned() bool { return s.Name != "" }

// King returns the player's King as he would fight now.
func (s State) King() duel.King {
	return duel.King{
		Name:    s.Name,
		Element: s.Birth.Element,
		Stats:   s.Birth.Rolled.Plus(s.Placed),
		Loadout: s.Loadout,
		Face:    s.Birth.Face,
	}
}

// Player returns the player's King with his standing in Standard.
func (s State) Player() Contender {
	return Contender{King: s.King(), TP: s.TP, Wins: s.Wins, Losses: s.Losses, Attire: s.Worn, Outranked: s.Outranked}
}

// FreePoints returns how many points the player has yet to place.
func (s State) FreePoints() int32 { return s.Birth.Tier.FreePoints() - s.Placed.Total() }

// LastBout returns the latest ranked duel, if there has been one.
func (s State) LastBout() (Bout, bool) {
	if len(s.History) == 0 {
		return Bout{}, false
	}
	return s.History[len(s.History)-1], true
}
