package reliquary

import (
	"throne/game/online"
	"throne/internal/prose"
	"throne/scenes/internal/gfx/art"
	"throne/sim/career"
	"throne/sim/duel"
)

// field is the foes against whom a chance is measured.
type field struct {
	name  string
	kings []duel.King
}

// players is what a server has said of the King's rivals.
type players struct {
	asking bool
	cancel func()
	rivals []career.Contender
}

// askForPlayers leaves the house kings as the rivals if the server cannot say.
func (s *Screen) askForPlayers() {
	if !s.env.Away() || s.options.Sparring != nil {
		return
	}
	s.players.asking = true
	s.players.cancel = online.Go(s.env.Online, (*online.Client).Rivals, func(rivals []career.Contender, _ error) {
		s.players = players{rivals: rivals}
		s.replan()
		s.askFitting()
	})
}

// Close implements [game.Closer].
func (s *Screen) Close() {
	if s.players.asking {
		s.players.cancel()
	}
}

// topKings is how many of the house stand for the strongest rivals.
const topKings = 3

// fields returns the King's own rivals, and then those who can tell apart two loadouts
// that do equally well against them. The last is the King himself, whom he can neither
// always beat nor always lose to.
func (s *Screen) fields() []field {
	himself := field{"himself as he is", []duel.King{s.king}}
	if s.options.Sparring != nil {
		return []field{{"his foe", []duel.King{*s.options.Foe}}, himself}
	}
	top := kingsOf(s.state.House[:min(topKings, len(s.state.House))])
	return []field{s.rivals(), {"the top house kings", top}, himself}
}

func (s *Screen) rivals() field {
	if !s.env.Away() {
		next := s.state.NextRival().King
		return field{next.Name + ", your next rival", []duel.King{next}}
	}
	if s.players.asking {
		return field{name: "…"}
	}
	if n := len(s.players.rivals); n > 0 {
		return field{prose.Count(n, "player") + " near your TP", kingsOf(s.players.rivals)}
	}
	house := field{name: "house kings near you"}
	for _, place := range s.state.Rivals() {
		house.kings = append(house.kings, s.state.House[place].King)
	}
	return house
}

// winsLabel heads the loadout's chance, and says whom that is against.
func (s *Screen) winsLabel() string {
	switch {
	case s.options.Sparring != nil || s.players.asking:
		return "Wins"
	case !s.env.Away():
		return versus(s.comparison.fields[0].kings[0].Name)
	case len(s.players.rivals) > 0:
		return "Vs players"
	default:
		return "Vs house"
	}
}

var versus = art.Memo(func(name string) string { return "Vs " + name })

func kingsOf(contenders []career.Contender) []duel.King {
	kings := make([]duel.King, len(contenders))
	for i, c := range contenders {
		kings[i] = c.King
	}
	return kings
}
