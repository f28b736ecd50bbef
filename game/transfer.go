package game

import (
	"errors"
	"fmt"

	"throne/internal/save"
	"throne/sim/career"
)

// Export gives the player a copy of his profile, and tells him where it is.
func (s *Session) Export() {
	var where string
	data, err := save.Encode(s.profile())
	if err == nil {
		where, err = s.host.Export("throne-profile-"+s.host.Now().Format("2006-01-02")+".json", data)
	}
	if err != nil {
		s.tell("Cannot export", "The profile could not be written: %v.", err)
		return
	}
	s.tell("Profile exported", "It is saved as %s", where)
}

// ExportFile gives the player a file, such as a "Replay", and tells him where it is.
func (s *Session) ExportFile(what, name string, data []byte) {
	if where, err := s.host.Export(name, data); err != nil {
		s.tell("Cannot export", "%s could not be written: %v.", name, cause(err))
	} else {
		s.tell(what+" saved", "It is saved as %s", where)
	}
}

// ErrPicking is a host's answer to Import once it has opened a file picker. Any
// file that is then chosen goes to [Game.Receive].
var ErrPicking = errors.New("the player is choosing a file")

// Import asks the host for an exported profile, and offers to load it.
func (s *Session) Import() {
	switch name, data, err := s.host.Import("throne-profile*.json"); {
	case err == nil:
		s.Offer(name, data)
	case !errors.Is(err, ErrPicking):
		s.tell("Cannot import", "Nothing was changed: %v.", err)
	}
}

// Offer asks whether to replace the career with the one in a file.
func (s *Session) Offer(name string, data []byte) {
	p, err := save.Decode(data)
	if err != nil {
		s.tell("Cannot import", "%s is not a profile that this game can load: %v. Nothing was changed.", name, err)
		return
	}
	s.Notify(Notice{
		Title: "Import this profile?",
		Text:  fmt.Sprintf("%s holds %s. It replaces %s, of which a copy is kept beside your save.", name, summary(p), summary(s.profile())),
		Yes:   "Import",
		Do:    func() { s.replace(p) },
	})
}

// replace keeps this device's settings, which suit its own screen and speakers.
func (s *Session) replace(imported save.Profile) {
	s.enqueue(change{
		apply: func(p *save.Profile) error {
			imported.Settings = p.Settings
			*p = imported
			return s.store.KeepCopy()
		},
		done: func(err error) {
			switch {
			case err == nil:
				s.Replaced()
			case !errors.Is(err, save.ErrStale):
				s.tell("Cannot import", "No copy of your present profile could be kept (%v), so nothing was changed.", err)
			}
		},
	})
}

func summary(p save.Profile) string {
	switch n := len(p.Annals.Dynasties); n {
	case 0:
		return careerSummary(&p.Career)
	case 1:
		return careerSummary(&p.Career) + ", with a dynasty"
	default:
		return fmt.Sprintf("%s, with %d dynasties", careerSummary(&p.Career), n)
	}
}

func careerSummary(c *career.State) string {
	if !c.Crowned() {
		return fmt.Sprintf("a career with no crowned King and %d relics", c.OwnedCount())
	}
	return fmt.Sprintf("the career of %s (%d TP, %d relics)", c.Name, c.TP, c.OwnedCount())
}
