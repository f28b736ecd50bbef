package home

import (
	"context"

	"throne/game/online"
	"throne/scenes/internal/ui"
	"throne/scenes/internal/ui/page"
	"throne/sim/duel"
)

// Account returns the page of the player's name, devices and codes.
func (s *Screen) Account() ui.Screen {
	var l *list
	var link, recovery string
	making := false // a second code would replace the first, and their replies could cross
	secret := func(get func(*online.Client, context.Context) (online.Secret, error), code *string) func() {
		return func() {
			if making {
				s.Env.StillWaiting()
				return
			}
			making = true
			online.Go(s.session, get, func(secret online.Secret, err error) {
				making = false
				if !s.refuse("No code", err) {
					*code = secret.Code
					l.fetch()
				}
			})
		}
	}
	// codeButtons shows a code that has been made, and offers to make one.
	codeButtons := func(p *page.Panel, what, code string, makeOne func()) {
		actions := []page.Action{{Label: "Make a code", Name: "Make a " + what, Do: makeOne}}
		p.Code(code)
		if code != "" {
			actions = append(actions, page.Action{Label: "Copy", Name: "Copy " + what, Icon: "copy", Do: func() { s.Env.Copy("Code", code) }})
		}
		p.Buttons(actions...)
	}
	l = newList(s, "Account", "lock", (*online.Client).Account, func(panels *page.Panels, a online.Account) {
		s.name = a.Name
		p := panels.Panel(page.Across, "Your name", "At the Phalanx table")
		p.Row(page.Row{Title: a.Name, Detail: ui.Textf("Devices signed in: %d", a.Devices), Actions: []page.Action{{Label: "Rename", Do: func() { s.askName(l) }}}})

		p = panels.Panel(page.Left, "Link a device", "")
		p.Prose("On the other device, enter this server's address, choose “I have an account”, and type the code. It works once, for ten minutes.")
		codeButtons(p, "link code", link, secret((*online.Client).LinkCode, &link))

		p = panels.Panel(page.Right, "Recovery code", map[bool]string{false: "None yet", true: "Made"}[a.Recoverable])
		p.Prose("Write it down: it is the only way back if you lose every device. It is shown once, and a new one replaces it.")
		makeRecovery := secret((*online.Client).RecoveryCode, &recovery)
		codeButtons(p, "recovery code", recovery, func() {
			if a.Recoverable {
				s.Env.Ask("Replace your code?", "The recovery code that you have will stop working.", "Replace it", makeRecovery)
			} else {
				makeRecovery()
			}
		})

		panels.Panel(page.Across, "Leave this server", "").Buttons(
			page.Action{Label: "Sign out", Do: func() { s.signOut(a) }}, page.Action{Label: "Delete account", Icon: "skull", Do: s.deleteAccount})
	})
	return l
}

func (s *Screen) askName(account *list) {
	account.Ask(page.Question{
		Title: "Rename", Text: "Other players see this name at the Phalanx table.", Suggestion: s.name, Verb: "Rename", Limit: duel.MaxNameLength, Check: duel.CheckNameRune,
		Answer: func(name string, done func(error)) {
			s.call(func(c *online.Client, ctx context.Context) error {
				_, err := c.Rename(ctx, name)
				return err
			}, func(err error) { done(err); account.fetch() })
		},
	})
}

func (s *Screen) signOut(a online.Account) {
	warning := "To come back, you will need a link code from another device, or your recovery code."
	if a.Devices <= 1 && !a.Recoverable {
		warning = "This is your only device and you have no recovery code, so your account will be lost for good."
	}
	s.Env.Ask("Sign out?", warning, "Sign out", func() { s.leaveBy((*online.Client).SignOut, online.Keyring.DropToken) })
}

func (s *Screen) deleteAccount() {
	s.Env.Ask("Delete your account?", "Your King, relics, rating and name on this server will be erased for good. Your offline career is not touched.",
		"Delete it", func() { s.leaveBy((*online.Client).DeleteAccount, online.Keyring.Forget) })
}

// leaveBy ends the membership by a call, and then has the keyring drop it.
func (s *Screen) leaveBy(call func(*online.Client, context.Context) error, drop func(online.Keyring, string) error) {
	s.call(call, func(err error) {
		if !s.refuse("Not now", err) {
			s.leaveKeyring(drop)
		}
	})
}

// forget drops a token that is no longer an account's.
func (s *Screen) forget() { s.leaveKeyring(online.Keyring.DropToken) }

func (s *Screen) leaveKeyring(drop func(online.Keyring, string) error) {
	err := drop(online.Keyring{Storage: s.Env.Host.Storage()}, s.session.Client().Address())
	if !s.refuse("Cannot forget it", err) {
		s.exits.Login()
	}
}
