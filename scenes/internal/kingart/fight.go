package kingart

import (
	"fmt"

	"throne/game"
	"throne/scenes/internal/ui"
	"throne/sim/career"
)

// Fight settles a ranked duel and passes it to watch. A King who is in the
// infirmary is first offered the way out.
func Fight(env *ui.Env, fight career.Fight, watch func(career.Bout)) {
	WhenFit(env, env.Career, func() {
		env.Send(fight, func() { WatchLast(env, watch) })
	})
}

// WatchLast passes the career's latest ranked duel to watch.
func WatchLast(env *ui.Env, watch func(career.Bout)) {
	if env.Away() {
		env.SawDuel()
	}
	if bout, ok := env.Career.State().LastBout(); ok {
		watch(bout)
	}
}

// WhenFit calls begin if a career's King can fight a ranked duel, or once the player
// has spent an energy so that he can.
func WhenFit(env *ui.Env, of game.Career, begin func()) {
	const title = "In the infirmary"
	state, now := of.State(), of.Now()
	mending := fmt.Sprintf("%s is mending, and can fight again in %s.", state.Name, ui.Countdown(state.InfirmaryLeft(now)))
	switch {
	case state.InfirmaryLeft(now) == 0:
		begin()
	case state.Energy == 0:
		env.Refuse(title, fmt.Sprintf("%s Your next energy comes in %s. He can spar meanwhile.", mending, ui.Countdown(state.EnergyLeft(now))))
	default:
		env.Ask(title, fmt.Sprintf("%s Spend 1 of your %d energy to fight now? It comes back with time.", mending, state.Energy), "Fight",
			func() { env.SendTo(of, career.LeaveInfirmary{}, begin) })
	}
}
