// Command throne is the game and its command-line tools. It holds flags and
// printing, and no rules. docs/commands.md describes the commands.
package main

import (
	"errors"
	"fmt"
	"io"
	"os"
	"runtime/debug"

	"github.com/alecthomas/kong"
)

const (
	exitOK          = 0
	exitFailedCheck = 1
	exitBadInput    = 2
)

type commands struct {
	windowCommands

	Duel struct {
		Run     duelRun     `cmd:"" help:"Fight one duel and tell it as text."`
		Odds    duelOdds    `cmd:"" help:"Fight many duels and count the wins."`
		Balance duelBalance `cmd:"" help:"Measure a rule set on random Kings."`
		Rules   duelRules   `cmd:"" help:"Print a rule set as a file, to start your own from."`
	} `cmd:"" help:"Fight duels in the terminal."`
	Gauntlet gauntletCommands `cmd:"" help:"Measure the Gauntlet, a run of twelve duels."`

	Deck   deckCommands `cmd:"" help:"Check the decks of Reign and the sets of Skirmish."`
	Replay struct {
		Play   replayPlay   `cmd:"" help:"Watch a replay in the theatre."`
		Verify replayVerify `cmd:"" help:"Play a replay again and check its result."`
		Export replayExport `cmd:"" help:"Save a replay as a video."`
	} `cmd:"" help:"Work with replay codes."`
	King struct {
		Code kingCode `cmd:"" help:"Print a King's code, for sharing."`
	} `cmd:"" help:"Work with Kings."`
	Tournament tournamentCommands `cmd:"" help:"Run a bracket of viewers' Kings."`

	Phalanx phalanxCommands `cmd:"" help:"Play and check Phalanx, the card battle."`
	Online  onlineCommands  `cmd:"" help:"Join a server, and duel other players' Kings."`

	Skirmish skirmishCommands `cmd:"" help:"Measure Skirmish, the fight of champions."`

	Version kong.VersionFlag `help:"Print the version."`
}

// failedCheck marks an error as a check that ran and failed, which exits 1.
// Every other error exits 2.
type failedCheck struct{ error }

func (f failedCheck) Unwrap() error { return f.error }

func main() {
	os.Exit(run(os.Args[1:], os.Stdin, os.Stdout, errorOutput()))
}

// run carries out a command line and returns the exit code.
func run(args []string, stdin io.Reader, stdout, stderr io.Writer) int {
	answered := false // by --help or --version
	parser := kong.Must(new(commands),
		kong.Name("throne"),
		kong.Description("Forge a King and watch him fight."),
		kong.Vars{"version": "throne " + buildVersion()},
		kong.Writers(stdout, stderr),
		kong.ConfigureHelp(kong.HelpOptions{Compact: true}),
		kong.Exit(func(int) { answered = true }),
	)
	ctx, err := parser.Parse(args)
	if answered {
		return exitOK
	}
	if err != nil {
		fmt.Fprintf(stderr, "throne: %v\nAdd --help to see the usage.\n", err)
		return exitBadInput
	}
	if err = ctx.Run(newConsole(stdin, stdout, stderr)); err == nil {
		return exitOK
	}
	fmt.Fprintf(stderr, "throne: %v\n", err)
	if _, ok := errors.AsType[failedCheck](err); ok {
		return exitFailedCheck
	}
	return exitBadInput
}

// version is set by the linker in a packaged build.
var version string

// buildVersion is that, or else the tag or commit that the Go toolchain stamped in.
func buildVersion() string {
	if version != "" {
		return version
	}
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "" {
		return info.Main.Version
	}
	return "(devel)"
}
