package main

import (
	"context"
	"fmt"
	"strings"

	"github.com/urfave/cli/v3"
)

const (
	replay   = "replay"
	shortest = "shortest"
)

// A problemAction gets the PROBLEM argument, and the arguments after it.
type problemAction func(ctx context.Context, cmd *cli.Command, problem string, args []string) error

// withProblem completes a command whose first argument is PROBLEM.
func withProblem(cmd *cli.Command, action problemAction) *cli.Command {
	cmd.Action = func(ctx context.Context, cmd *cli.Command) error {
		switch problem := cmd.Args().First(); {
		case problem == replay || problem == shortest:
			return action(ctx, cmd, problem, cmd.Args().Tail())
		case !cmd.Args().Present():
			return usage(cmd, "name the problem: replay or shortest")
		default:
			return usage(cmd, fmt.Sprintf("unknown problem %q; the problems are replay and shortest", problem))
		}
	}
	cmd.ShellComplete = func(ctx context.Context, cmd *cli.Command) {
		if args := cmd.Args(); !args.Present() {
			fmt.Fprintln(cmd.Root().Writer, replay+"\n"+shortest)
		} else if strings.HasPrefix(args.Get(args.Len()-1), "-") {
			cli.DefaultCompleteWithFlags(ctx, cmd)
		}
	}
	return cmd
}
