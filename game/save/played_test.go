package save

import (
	"testing"

	"throne/sim/career"
)

// played returns a profile with something in every part of it.
func played(t *testing.T) Profile {
	t.Helper()
	state := career.New(1<<63 + 11)
	for _, c := range []career.Command{career.Forge{}, career.Crown{Name: "Ярослав Ωμέγα"}, career.Fight{}, career.Fight{}} {
		var err error
		if state, err = state.Apply(c); err != nil {
			t.Fatal(err)
		}
	}
	return Profile{Career: state, Settings: Settings{Speed: 4}}
}
