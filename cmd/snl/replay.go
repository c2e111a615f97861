package main

import (
	"context"
	"io"
	"os"

	"github.com/urfave/cli/v3"

	"example.com/snl/engine/uva"
)

func replayCommand() *cli.Command {
	return &cli.Command{
		Name:      "replay",
		Usage:     "print where every player ends (UVa 11459)",
		ArgsUsage: "[FILE]",
		Description: `Reads the number of cases, and for each the numbers of players, jumps and
rolls, then the jumps, then the rolls. Without FILE, reads standard input.

Example:
  echo "1  3 1 3  4 20  3 4 5" | snl replay`,
		Action: runReplay,
	}
}

func runReplay(_ context.Context, cmd *cli.Command) error {
	return withInput(cmd, cmd.Args().Slice(), func(in io.Reader, _ string) error {
		return uva.Run(in, os.Stdout)
	})
}
