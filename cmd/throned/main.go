// Command throned is Throne's server. docs/server.md is its guide.
package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"runtime/debug"
	"syscall"

	"github.com/alecthomas/kong"

	"throne/server/api"
)

const (
	exitOK          = 0
	exitFailedCheck = 1
	exitBadInput    = 2
)

type commands struct {
	DB string `default:"throne.db" env:"THRONED_DB" placeholder:"FILE|URL" help:"A SQLite file (throne.db by default), or a postgres:// URL that replicas share."`

	Serve   serve   `cmd:"" default:"withargs" help:"Run the server. This is the default."`
	Backup  backup  `cmd:"" help:"Write the database to a file, while servers run."`
	Restore restore `cmd:"" help:"Load a backup into a database of either kind."`
	Verify  verify  `cmd:"" help:"Check the database's integrity, and play every Phalanx ledger again."`
	Clock   clock   `cmd:"" help:"Show the server's time, or confirm a jump in this machine's clock."`
	Players players `cmd:"" help:"Find players' numbers by name."`
	Rename  rename  `cmd:"" help:"Give a player and his King a name that he cannot change."`
	Ban     ban     `cmd:"" help:"Shut a player out."`
	Unban   unban   `cmd:"" help:"Let a player back in."`

	Version kong.VersionFlag `help:"Print the version."`
}

// world is what a command works with. Results go to out, and the log to err.
type world struct {
	ctx      context.Context
	db       string
	in       io.Reader
	out, err io.Writer
}

var errFailedCheck = errors.New("the check failed")

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	context.AfterFunc(ctx, stop) // a second signal ends it at once
	os.Exit(run(ctx, os.Args[1:], os.Stdin, os.Stdout, os.Stderr))
}

// run carries out a command line and returns the exit code.
func run(ctx context.Context, args []string, stdin io.Reader, stdout, stderr io.Writer) int {
	var cli commands
	answered := false // by --help or --version
	parsed, err := kong.Must(&cli,
		kong.Name("throned"),
		kong.Description("Throne's server, for ranked Duel and live Phalanx. For --listen and the server's other flags, see: throned serve --help"),
		kong.Vars{"version": fmt.Sprintf("throned %s, for games of version %s", buildVersion(), api.Version())},
		kong.Writers(stdout, stderr),
		kong.Exit(func(int) { answered = true }),
	).Parse(args)
	if answered {
		return exitOK
	}
	if err != nil {
		fmt.Fprintf(stderr, "throned: %v\nAdd --help to see the usage.\n", err)
		return exitBadInput
	}
	if err = parsed.Run(&world{ctx, cli.DB, stdin, stdout, stderr}); err == nil {
		return exitOK
	}
	fmt.Fprintf(stderr, "throned: %v\n", err)
	if errors.Is(err, errFailedCheck) {
		return exitFailedCheck
	}
	return exitBadInput
}

// version is set by the linker in a package.
var version string

func buildVersion() string {
	if version != "" {
		return version
	}
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "" {
		return info.Main.Version
	}
	return "(devel)"
}
