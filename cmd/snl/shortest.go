package main

import (
	"context"
	"io"
	"os"

	"github.com/urfave/cli/v3"

	"example.com/snl/engine/codingame"
)

func shortestCommand() *cli.Command {
	return &cli.Command{
		Name:      "shortest",
		Usage:     "print the fewest turns from S to E (CodinGame)",
		ArgsUsage: "[FILE]",
		Description: `Reads the number of squares, then each square: S, E, R or an integer.
Without FILE, reads standard input.

Example:
  echo "4  E S R -3" | snl shortest`,
		Action: runShortest,
	}
}

func runShortest(_ context.Context, cmd *cli.Command) error {
	return withInput(cmd, cmd.Args().Slice(), func(in io.Reader, _ string) error {
		return codingame.Run(in, os.Stdout)
	})
}
