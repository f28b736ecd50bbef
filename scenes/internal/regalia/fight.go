package regalia

import (
	"fmt"

	"throne/scenes/internal/ui"
	"throne/sim/career"
)

// Fight settles a ranked duel and passes it to watch. A King who is in the
// infirmary is first offered the way out.
func Fight(env *ui.Env, fight career.Fight, watch func(career.Bout)) {
	begin := func() {
		env.Send(fight, func() {
			bout, _ := env.Career.State().LastBout()
			watch(bout)
		})
	}
	const title = "In the infirmary"
	state, now := env.Career.State(), env.Career.Now()
	mending := fmt.Sprintf("%s is mending, and can fight again in %s.", state.Name, ui.Countdown(state.InfirmaryLeft(now)))
	switch {
	case state.InfirmaryLeft(now) == 0:
		begin()
	case state.Energy == 0:
		env.Refuse(title, fmt.Sprintf("%s Your next energy comes in %s. He can spar meanwhile.", mending, ui.Countdown(state.EnergyLeft(now))))
	default:
		env.Ask(title, fmt.Sprintf("%s Spend 1 of your %d energy to fight now? It comes back with time.", mending, state.Energy), "Fight",
			func() { env.Send(career.LeaveInfirmary{}, begin) })
	}
}
