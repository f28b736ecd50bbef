package career

import "errors"

const requiemStarFactor = 2

// RequiemStatus is how far this season's run in the Requiem League has got.
type RequiemStatus uint8

// A run is open to enter, then running, then ended until the next season.
const (
	RequiemOpen RequiemStatus = iota
	RequiemRunning
	RequiemEnded
)

// RequiemRun is the player's standing in this season's Requiem League, which
// one loss or a melt ends.
type RequiemRun struct {
	Status RequiemStatus `json:"status"`
	TP     int32         `json:"tp"`
	Wins   int32         `json:"wins"`
}

var errRequiemEnded = errors.New("your Requiem run is over until next season")

// EnterRequiem starts this season's run.
type EnterRequiem struct{}

func (EnterRequiem) apply(s *State) error {
	switch {
	case !s.Crowned():
		return errUncrowned
	case s.Requiem.Status == RequiemRunning:
		return errors.New("you are already in the Requiem League")
	case s.Requiem.Status == RequiemEnded:
		return errRequiemEnded
	}
	s.Requiem.Status = RequiemRunning
	return nil
}

func (s *State) fightRequiem() (Bout, error) {
	switch s.Requiem.Status {
	case RequiemOpen:
		return Bout{}, errors.New("enter the Requiem League first")
	case RequiemEnded:
		return Bout{}, errRequiemEnded
	}
	player := s.Player()
	player.TP, player.Wins, player.Losses = s.Requiem.TP, s.Requiem.Wins, 0
	b := s.challenge(&player)
	b.Requiem = true
	s.Requiem.TP, s.Requiem.Wins = player.TP, player.Wins
	if !b.Won {
		s.Requiem.Status = RequiemEnded
	}
	return b, nil
}
