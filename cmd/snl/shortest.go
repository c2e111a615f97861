package main

import (
	"context"

	"github.com/urfave/cli/v3"

	"example.com/snl/engine/codingame"
	"example.com/snl/internal/show/report"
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
		Flags: modeFlags("a game with the fewest turns, or why there is none"),
		Action: func(_ context.Context, cmd *cli.Command) error {
			return solve(cmd, codingame.Run, report.ExplainShortest, report.ShortestJSON)
		},
	}
}
