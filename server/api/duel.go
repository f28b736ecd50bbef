package api

import (
	"fmt"
	"slices"

	"throne/sim/career"
	"throne/sim/duel"
)

// Career is a player's online career.
type Career struct {
	State career.State `json:"state"`
	// Unread counts the new defences in his inbox, up to [ListLength].
	Unread int `json:"unread"`
}

// Rivals is the players' sealed Kings whom a ranked duel could draw. With none, it
// draws a house king.
type Rivals struct {
	Kings []career.Contender `json:"kings"`
}

// Outcome is the reply to a command.
type Outcome struct {
	// State lacks its House and History, which are large and seldom change.
	State career.State `json:"state"`
	// Bout is the duel that the command fought, if it fought one.
	Bout *career.Bout `json:"bout,omitzero"`
}

// After returns the whole state, given the whole state before the command. It
// reports false if more has changed than the outcome tells, as when another device
// has fought or a season has ended.
func (o *Outcome) After(before *career.State) (career.State, bool) {
	s, duels := o.State, before.Duels
	s.House, s.History = before.House, before.History
	if o.Bout != nil && o.Bout.Ranked {
		s.History = slices.Concat(s.History[max(0, len(s.History)+1-career.HistoryLength):], []career.Bout{*o.Bout})
		duels++
	}
	return s, s.Duels == duels && s.Season == before.Season && s.Forged() == before.Forged()
}

// Command is a [career.Command] as it is sent. It holds a player's choices and
// nothing that the dice or the clock decide.
type Command struct {
	Type      string       `json:"type"`
	Sure      bool         `json:"sure,omitzero"`
	WithStars bool         `json:"with_stars,omitzero"`
	Name      string       `json:"name,omitzero"`
	Points    duel.Stats   `json:"points,omitzero"`
	Pick      duel.RelicID `json:"pick,omitzero"`
	Loadout   duel.Loadout `json:"loadout,omitzero"`
	Tactic    duel.Tactic  `json:"tactic,omitzero"`
	Requiem   bool         `json:"requiem,omitzero"`

	Attire career.Attire `json:"attire,omitzero"`
}

// CommandOf returns a command as it is sent.
func CommandOf(command career.Command) (Command, error) {
	switch c := command.(type) {
	case career.Visit:
		return Command{Type: "visit"}, nil
	case career.Forge:
		return Command{Type: "forge", Sure: c.Sure}, nil
	case career.SkipCooldown:
		return Command{Type: "skip_cooldown", WithStars: c.WithStars}, nil
	case career.Crown:
		return Command{Type: "crown", Name: c.Name, Points: c.Points}, nil
	case career.Redeem:
		return Command{Type: "redeem", Pick: c.Pick}, nil
	case career.BuyDecree:
		return Command{Type: "buy_decree"}, nil
	case career.SetLoadout:
		return Command{Type: "set_loadout", Loadout: c.Loadout}, nil
	case career.SetTactic:
		return Command{Type: "set_tactic", Tactic: c.Tactic}, nil
	case career.Fight:
		return Command{Type: "fight", Requiem: c.Requiem}, nil
	case career.LeaveInfirmary:
		return Command{Type: "leave_infirmary"}, nil
	case career.EnterRequiem:
		return Command{Type: "enter_requiem"}, nil
	case career.AcknowledgeSeason:
		return Command{Type: "acknowledge_season"}, nil
	case career.Wear:
		return Command{Type: "wear", Attire: c.Attire}, nil
	default:
		return Command{}, fmt.Errorf("%T cannot be sent to a server", c)
	}
}

// Career returns the command that was sent.
func (c Command) Career() (career.Command, error) {
	for _, command := range [...]career.Command{
		career.Fight{Requiem: c.Requiem}, career.LeaveInfirmary{}, career.Visit{},
		career.Forge{Sure: c.Sure}, career.SkipCooldown{WithStars: c.WithStars}, career.Crown{Name: c.Name, Points: c.Points},
		career.Redeem{Pick: c.Pick}, career.BuyDecree{}, career.SetLoadout{Loadout: c.Loadout}, career.SetTactic{Tactic: c.Tactic},
		career.EnterRequiem{}, career.AcknowledgeSeason{}, career.Wear{Attire: c.Attire},
	} {
		if sent, _ := CommandOf(command); sent == c {
			return command, nil
		} else if sent.Type == c.Type {
			return nil, Errorf(Malformed, "the %s command does not take all of those keys", c.Type)
		}
	}
	return nil, Errorf(Malformed, "there is no command %.40q", c.Type)
}

// DuelID is the number of a duel that a server has settled.
type DuelID int64

// Revenge says what answering a defence would be.
type Revenge string

// The kinds of revenge.
const (
	NoRevenge       Revenge = "none"     // it has been taken, or this duel was one
	FriendlyRevenge Revenge = "friendly" // nothing is at stake
	RankedRevenge   Revenge = "ranked"
)

// Defence is a duel that another player fought against this one's sealed King.
type Defence struct {
	ID DuelID `json:"id"`
	// Bout is the attacker's, exactly: he is side A, and Won means that he won.
	Bout    career.Bout `json:"bout"`
	Unread  bool        `json:"unread"`
	Revenge Revenge     `json:"revenge"`
	// Avenging means that the attacker was taking his own revenge.
	Avenging bool `json:"avenging"`
}

// Inbox is a player's latest defences, newest first.
type Inbox struct {
	Defences []Defence `json:"defences"`
}

// Reading marks an inbox as read, up to and including a defence.
type Reading struct {
	Through DuelID `json:"through"`
}

// League picks one of Duel's ladders.
type League string

// The leagues.
const (
	Standard League = "standard"
	Requiem  League = "requiem"
)

// Standing is a row of a [Ladder]: a sealed King, with his TP and record in that league.
type Standing struct {
	Place  int      `json:"place"` // from 1; 0 for a King below the top 100
	Player PlayerID `json:"player"`
	career.Contender
}

// Ladder is the top of a league in the present season.
type Ladder struct {
	Season int32      `json:"season"`
	Top    []Standing `json:"top"`
	// You is the caller's own row, if he has one.
	You *Standing `json:"you,omitzero"`
}
