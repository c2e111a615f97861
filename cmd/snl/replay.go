package main

import (
	"context"
	"io"

	"github.com/urfave/cli/v3"

	"example.com/snl/engine/uva"
	"example.com/snl/internal/show/report"
)

func replayCommand() *cli.Command {
	return &cli.Command{
		Name:      "replay",
		Usage:     "print where every player ends (UVa 11459)",
		ArgsUsage: "[FILE]",
		Description: `Reads the number of cases. Each case then has three counts (players, jumps and
rolls), the jumps, and the rolls. A jump is a snake or a ladder, written as its
start and its end. Without FILE, reads standard input.

Example:
  echo "1  3 1 3  4 20  3 4 5" | snl replay`,
		Flags: append(modeFlags("each roll"),
			countFlag("case", 0, "with --explain, show only case `N`"),
			countFlag("player", 0, "with --explain, show only the rolls of player `N`"),
		),
		Action: runReplay,
	}
}

func runReplay(_ context.Context, cmd *cli.Command) error {
	for _, flag := range []string{"case", "player"} {
		if cmd.IsSet(flag) && !cmd.Bool("explain") {
			return usage(cmd, "--"+flag+" goes with --explain")
		}
	}
	focus := report.Focus{Case: int64(cmd.Int("case")), Player: cmd.Int("player")}
	explain := func(r io.Reader, w io.Writer) error { return report.ExplainReplay(r, w, focus) }
	return solve(cmd, uva.Run, explain, report.ReplayJSON)
}
