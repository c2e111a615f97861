package main

import (
	"context"
	"os"

	"github.com/urfave/cli/v3"

	"example.com/snl/internal/submission"
)

func submissionCommand() *cli.Command {
	return withProblem(&cli.Command{
		Name:      "submission",
		Usage:     "print one source file to paste into a judge",
		ArgsUsage: "PROBLEM",
		Description: `Both problems have a file in Go. Replay also has one in ANSI C, as UVa takes no Go.
The default file is tuned for speed. For replay, --plain gives one that is easier to read.

Example:
  snl submission replay --lang c > main.c`,
		Flags: []cli.Flag{
			&cli.StringFlag{Name: "lang", Value: "go", Usage: "the `LANGUAGE`: go, or c, which also builds as C++"},
			&cli.BoolFlag{Name: "plain", Usage: "print the easy-to-read file, not the tuned one"},
		},
	}, runSubmission)
}

func runSubmission(_ context.Context, cmd *cli.Command, p problem, args []string) error {
	if err := atMostArgs(cmd, args, 0); err != nil {
		return err
	}
	source, err := submission.Source(p.name, cmd.String("lang"), cmd.Bool("plain"))
	if err != nil {
		return usage(cmd, err.Error())
	}
	_, err = os.Stdout.Write(source)
	return err
}
