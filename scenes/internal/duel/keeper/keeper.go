// Package keeper saves a run of the Gauntlet after every action, before it is shown.
package keeper

import (
	"errors"

	"throne/internal/modes"
	"throne/internal/save"
	"throne/internal/sound"
	"throne/scenes/internal/ui"
	"throne/sim/gauntlet"
)

// Keeper holds the run of one slot. Its methods belong to the game's goroutine.
type Keeper struct {
	// Overtaken is called in place of an action's then, if another copy of the game has
	// moved the run on. Nothing more can be saved through this keeper.
	Overtaken func()

	env    *ui.Env
	slot   Slot
	run    *gauntlet.Run
	saved  *gauntlet.Record // what the slot is expected to hold
	saving bool
	// exhibition is set for a sample, which must leave the profile alone.
	exhibition bool
}

// ErrNoRun means that the player has no run of his own.
var ErrNoRun = errors.New("there is no run")

// Open takes up the run in a slot. A day that has not been tried gives its run at the start.
func Open(env *ui.Env, slot Slot) (*Keeper, error) {
	k := &Keeper{Overtaken: func() {}, env: env, slot: slot, saved: slot.Record(env.Session.Saved())}
	var err error
	switch {
	case k.saved != nil:
		k.run, err = gauntlet.Resume(*k.saved)
	case slot == Own:
		err = ErrNoRun
	default:
		k.run, err = gauntlet.New(gauntlet.Daily(int32(slot)))
	}
	if err != nil {
		return nil, err
	}
	return k, nil
}

// Exhibit returns a keeper that saves nothing, for a sample.
func Exhibit(env *ui.Env, run *gauntlet.Run) *Keeper {
	return &Keeper{Overtaken: func() {}, env: env, slot: Own, run: run, exhibition: true}
}

// Run returns the run as it was last saved, for reading only. It is a new one after each change.
func (k *Keeper) Run() *gauntlet.Run { return k.run }

// UnderWay reports whether there is anything to lose by beginning another run in its place.
func (k *Keeper) UnderWay() bool {
	begun := k.run.Phase != gauntlet.Starting || k.run.Setup().Rival.Name() != ""
	return begun && !k.run.Phase.Over()
}

// Current reports whether the profile still holds the run as the keeper has it.
func (k *Keeper) Current() bool { return k.slot.holds(k.env.Session.Saved(), k.saved) }

// Do takes an action, and calls then from a later Update once it is saved. The player is
// told why an illegal one is refused. While a save is under way, Do does nothing.
func (k *Keeper) Do(a gauntlet.Action, then func()) {
	actions := []gauntlet.Action{a}
	if a.Verb == gauntlet.Start && k.opensWithAFight() {
		actions = append(actions, gauntlet.Action{Verb: gauntlet.PickFoe}, gauntlet.Action{Verb: gauntlet.Fight})
	}
	k.change(func(run *gauntlet.Run) error {
		for _, next := range actions {
			if err := run.Do(next); err != nil {
				return err
			}
		}
		return nil
	}, then)
}

// opensWithAFight is true of a player's very first run, since he cannot judge a foe before
// he has seen a fight. In a daily run or a race he has every choice that the others had.
func (k *Keeper) opensWithAFight() bool {
	ordinary := k.slot == Own && k.run.Setup().Rival.Name() == "" && !k.exhibition
	return ordinary && k.env.Session.Saved().Gauntlet.Novice()
}

// Undo is like Do, for taking back the last action.
func (k *Keeper) Undo(then func()) { k.change((*gauntlet.Run).Undo, then) }

// change plays and saves off the frame loop.
func (k *Keeper) change(play func(*gauntlet.Run) error, then func()) {
	if k.saving {
		return
	}
	k.saving = true
	next := k.run.Clone()
	expected := k.saved
	var overtaken bool
	var illegal error
	k.env.Session.Amend(func(p *save.Profile) {
		overtaken = !k.exhibition && !k.slot.holds(p, expected)
		if overtaken {
			return
		}
		illegal = play(next)
		if illegal != nil {
			return
		}
		next.Foes() // rates a new bout's foes here, and not in a frame
		if !k.exhibition {
			k.slot.store(p, next)
		}
	}, func(err error) {
		k.saving = false
		switch {
		case err != nil || overtaken:
			k.Overtaken()
		case illegal != nil:
			k.env.Sound.Play(sound.Refuse)
			k.env.Toast(ui.Sentence(illegal.Error()))
		default:
			k.settle(next)
			then()
		}
	})
}

func (k *Keeper) settle(run *gauntlet.Run) {
	k.run = run
	k.saved = new(run.Record())
	if run.Phase.Over() {
		k.Shelve()
	}
}

// Shelve puts the run, which must have ended, in the library, unless it is there.
func (k *Keeper) Shelve() {
	if k.exhibition {
		return
	}
	occasion := "Gauntlet"
	if k.slot != Own {
		occasion = "Daily run"
	} else if k.run.Setup().Rival.Name() != "" {
		occasion = "Race"
	}
	k.env.Archive.Add(modes.GauntletReplay(k.run, occasion))
}
