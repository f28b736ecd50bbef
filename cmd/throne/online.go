package main

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"text/tabwriter"

	"throne/game/online"
)

type onlineCommands struct {
	Join     onlineJoin     `cmd:"" help:"Join a server, with a new account or with a code."`
	Status   onlineStatus   `cmd:"" help:"Show your account, King and rating."`
	Rename   onlineRename   `cmd:"" help:"Change your name at the Phalanx table."`
	Link     onlineLink     `cmd:"" help:"Print a code that signs another device in."`
	Recovery onlineRecovery `cmd:"" help:"Print a new recovery code, to write down."`
	SignOut  onlineSignOut  `cmd:"" help:"Sign this device out."`
	Delete   onlineDelete   `cmd:"" help:"Delete your account for good."`

	Forge   onlineForge   `cmd:"" help:"Forge a King, melting the last."`
	Crown   onlineCrown   `cmd:"" help:"Name your King, and place his free points."`
	Redeem  onlineRedeem  `cmd:"" help:"Spend a charge on a relic."`
	Equip   onlineEquip   `cmd:"" help:"Choose your King's relics or tactic."`
	Fight   onlineFight   `cmd:"" help:"Fight a ranked duel."`
	Inbox   onlineInbox   `cmd:"" help:"List the duels that others have fought against your King, or tell one."`
	Revenge onlineRevenge `cmd:"" help:"Answer a duel in your inbox."`

	Ladder onlineLadder `cmd:"" help:"Show a top 100."`
	Tables onlineTables `cmd:"" help:"List Phalanx's open tables and live matches."`
}

// serverFlags is what every online command has.
type serverFlags struct {
	Server string `placeholder:"ADDRESS" help:"The server. The default is the one last joined."`
	dataDirFlag
}

func (f serverFlags) keyring() (online.Keyring, error) {
	dir, err := f.dir()
	return online.Keyring{Storage: dir}, err
}

// membership returns the one that the flags pick. It has no token if the device is not signed in there.
func (f serverFlags) membership() (m online.Membership, err error) {
	keyring, err := f.keyring()
	if err != nil {
		return m, err
	}
	servers, err := keyring.Known()
	switch {
	case err != nil:
		return m, err
	case f.Server == "" && len(servers) == 0:
		return m, errors.New("you have joined no server; start with: throne online join ADDRESS")
	case f.Server == "":
		return servers[0], nil
	}
	m.Address, err = online.ParseAddress(f.Server)
	if i := slices.IndexFunc(servers, func(known online.Membership) bool { return known.Address == m.Address }); i >= 0 {
		m = servers[i]
	}
	return m, err
}

// with runs a command against the server, and says what to do about being signed out.
func (f serverFlags) with(do func(context.Context, *online.Client) error) error {
	m, err := f.membership()
	if err != nil {
		return err
	}
	client, err := online.New(m.Address, m.Token)
	if err != nil {
		return err
	}
	if err = do(context.Background(), client); errors.Is(err, online.ErrSignedOut) {
		return fmt.Errorf("%w; use: throne online join %s, adding --code CODE if you have an account there", err, m.Address)
	}
	return atServer(client, err)
}

// atServer names the server in an error that is about reaching it.
func atServer(client *online.Client, err error) error {
	if errors.Is(err, online.ErrOffline) || errors.Is(err, online.ErrNotThrone) || errors.Is(err, online.ErrVersion) {
		return fmt.Errorf("%s: %w", client.Address(), err)
	}
	return err
}

// enter gets an account on the server, by a code if there is one.
func (f serverFlags) enter(ctx context.Context, name, code string) (online.Entry, error) {
	m, err := f.membership()
	if err != nil {
		return online.Entry{}, err
	}
	keyring, err := f.keyring()
	if err != nil {
		return online.Entry{}, err
	}
	guest, err := online.New(m.Address, "")
	if err != nil {
		return online.Entry{}, err
	}
	var entry online.Entry
	if code == "" {
		entry, err = keyring.Join(ctx, guest, name)
	} else {
		entry, err = keyring.SignIn(ctx, guest, code)
	}
	if errors.Is(err, online.ErrSignedIn) {
		return entry, fmt.Errorf("%w, with: throne online sign-out --server %s", err, m.Address)
	}
	return entry, atServer(guest, err)
}

// join returns a client with an account, which it makes if this device has none there.
func (f serverFlags) join(ctx context.Context, c *console, name string) (*online.Client, online.Account, error) {
	entry, err := f.enter(ctx, name, "")
	if err == nil && entry.New {
		fmt.Fprintf(c.err, "Made you an account as %s. To be sure of keeping it, run: throne online recovery\n", entry.Account.Name)
	}
	return entry.Client, entry.Account, err
}

// printTable writes rows of tab-separated cells under a heading, or says that there are none.
func (c *console) printTable(heading string, rows []string, none string) error {
	if len(rows) == 0 {
		return c.printLine("%s", none)
	}
	table := tabwriter.NewWriter(c.out, 0, 0, 2, ' ', 0)
	fmt.Fprintf(table, "%s\n%s\n", heading, strings.Join(rows, "\n"))
	return table.Flush()
}

func (c *console) printLine(format string, args ...any) error {
	_, err := fmt.Fprintf(c.out, format+"\n", args...)
	return err
}

type onlineJoin struct {
	Address string `arg:"" optional:"" help:"The server's address. The default is the one last joined."`
	Name    string `xor:"account" help:"Your name, for a new account."`
	Code    string `xor:"account" help:"A link code or a recovery code, to use an account that you have."`
	dataDirFlag
}

func (cmd *onlineJoin) Run(c *console) error {
	ctx, flags := context.Background(), serverFlags{cmd.Address, cmd.dataDirFlag}
	var entry online.Entry
	var err error
	if cmd.Code == "" {
		entry.Client, entry.Account, err = flags.join(ctx, c, cmd.Name)
	} else {
		entry, err = flags.enter(ctx, "", cmd.Code)
	}
	if err != nil {
		return err
	}
	return c.printLine("You are %s, player %d on %s.", entry.Account.Name, entry.Account.ID, entry.Client.Address())
}

type onlineRename struct {
	Name string `arg:"" help:"Your new name."`
	serverFlags
}

func (cmd *onlineRename) Run(c *console) error {
	return cmd.with(func(ctx context.Context, client *online.Client) error {
		account, err := client.Rename(ctx, cmd.Name)
		if err != nil {
			return err
		}
		return c.printLine("You are now %s.", account.Name)
	})
}

type onlineLink struct{ serverFlags }

func (cmd *onlineLink) Run(c *console) error {
	return cmd.with(func(ctx context.Context, client *online.Client) error {
		link, err := client.LinkCode(ctx)
		if err != nil {
			return err
		}
		fmt.Fprintf(c.err, "Enter this on the other device within %.0f minutes. It works once.\n", link.Expires.Time().Sub(client.Now()).Minutes())
		return c.printLine("%s", link.Code)
	})
}

type onlineRecovery struct{ serverFlags }

func (cmd *onlineRecovery) Run(c *console) error {
	return cmd.with(func(ctx context.Context, client *online.Client) error {
		recovery, err := client.RecoveryCode(ctx)
		if err != nil {
			return err
		}
		fmt.Fprintln(c.err, "Write this down, and show nobody. It cannot be shown again, and any earlier one no longer works.")
		return c.printLine("%s", recovery.Code)
	})
}

// leave ends the device's membership by a call, and then drops its token.
func (f serverFlags) leave(c *console, call func(*online.Client, context.Context) error, drop func(online.Keyring, string) error, farewell string) error {
	return f.with(func(ctx context.Context, client *online.Client) error {
		keyring, err := f.keyring()
		if err == nil {
			err = call(client, ctx)
		}
		if err == nil {
			err = drop(keyring, client.Address())
		}
		if err != nil {
			return err
		}
		return c.printLine(farewell, client.Address())
	})
}

type onlineSignOut struct {
	Force bool `help:"Sign out even if that leaves no way back into the account."`
	serverFlags
}

func (cmd *onlineSignOut) Run(c *console) error {
	return cmd.leave(c, func(client *online.Client, ctx context.Context) error {
		if a, err := client.Account(ctx); err == nil && a.Devices == 1 && !a.Recoverable && !cmd.Force {
			return errors.New("this is the only way into your account; first run throne online recovery, or add --force")
		} else if errors.Is(err, online.ErrOffline) {
			return err
		}
		return client.SignOut(ctx)
	}, online.Keyring.DropToken, "Signed out of %s.")
}

type onlineDelete struct {
	Yes bool `help:"Confirm it."`
	serverFlags
}

func (cmd *onlineDelete) Run(c *console) error {
	if !cmd.Yes {
		return errors.New("this erases your online King, relics and rating, on every device; add --yes to go ahead")
	}
	return cmd.leave(c, (*online.Client).DeleteAccount, online.Keyring.Forget, "Your account on %s is deleted.")
}
