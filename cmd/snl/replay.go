package main

import (
	"context"
	"io"

	"github.com/urfave/cli/v3"

	"example.com/snl/engine/uva"
	"example.com/snl/internal/report"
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
		Flags:  append(modeFlags("each roll"), countFlag("player", 0, "with --explain, tell only the rolls of player `N`")),
		Action: runReplay,
	}
}

func runReplay(_ context.Context, cmd *cli.Command) error {
	if cmd.IsSet("player") && !cmd.Bool("explain") {
		return usage(cmd, "--player goes with --explain")
	}
	explain := func(r io.Reader, w io.Writer) error { return report.ExplainReplay(r, w, cmd.Int("player")) }
	return solve(cmd, uva.Run, explain, report.ReplayJSON)
}
