// Command snl solves two Snakes and Ladders judge problems, and helps to debug
// solutions to them. Run snl --help for its commands.
package main

import (
	"cmp"
	"context"
	"os"
	"strings"

	"github.com/urfave/cli/v3"

	"example.com/snl/internal/checker/trial"
)

const version = "0.9.0"

func main() {
	trial.ActAsLauncher()
	os.Exit(exitStatus(run(os.Args)))
}

// run answers "snl PROBLEM [FILE]" itself, because setting up the command-line
// library takes longer than solving the largest shortest board.
func run(args []string) error {
	if len(args) == 2 || len(args) == 3 && !strings.HasPrefix(args[2], "-") {
		if p, ok := findProblem(args[1]); ok {
			return openInput(args[2:], p.solve.toStdout)
		}
	}
	root, stdout := newRoot(), &watchedWriter{Writer: os.Stdout}
	root.Writer = stdout
	err := root.Run(context.Background(), args)
	return cmp.Or(stdout.err, err)
}

func newRoot() *cli.Command {
	root := &cli.Command{
		Name:    "snl",
		Version: version,
		Usage:   "solve and debug two Snakes and Ladders judge problems",
		Description: `The problems are replay (UVa 11459: where does everyone end?) and
shortest (CodinGame: the fewest turns from S to E).

Example:
  echo "1  3 1 3  4 20  3 4 5" | snl replay`,
		Commands: []*cli.Command{
			replayCommand(),
			shortestCommand(),
			oddsCommand(),
			drawCommand(),
			validateCommand(),
			genCommand(),
			stressCommand(),
			judgeCommand(),
			submissionCommand(),
			helpCommand(),
		},
		Action:                          unknownSubcommand,
		HideHelpCommand:                 true, // the library's would take a FILE named h
		EnableShellCompletion:           true,
		ConfigureShellCompletionCommand: configureCompletion,
		ExitErrHandler:                  func(context.Context, *cli.Command, error) {}, // exitStatus decides
	}
	addProfiling(root)
	adoptUsageRules(root)
	return root
}
