package main

import (
	"context"
	"fmt"
	"io"
	"os"

	"github.com/urfave/cli/v3"

	"example.com/snl/engine/odds"
	"example.com/snl/internal/show/report"
)

func oddsCommand() *cli.Command {
	return &cli.Command{
		Name:      "odds",
		Usage:     "work out a board's fewest rolls, game length and chances to win",
		ArgsUsage: "[FILE]",
		Description: `Takes the board and the number of players from a replay input, and a fair die.
The input's rolls are checked and not used. Without FILE, reads standard input.

Example:
  echo "1  2 2 0  4 90  97 50" | snl odds --start 0 --finish exact`,
		Flags: []cli.Flag{
			countFlag("case", 1, "use case `N`"),
			&cli.IntFlag{Name: "start", Value: 1, Usage: "start on `SQUARE` 1, or off the board on 0", Config: decimal},
			&cli.StringFlag{Name: "finish", Value: "stop", Usage: "the `RULE` for passing 100: stop on it, exact (stay put) or bounce"},
			&cli.BoolFlag{Name: "json", Usage: "print one line of JSON"},
		},
		Action: runOdds,
	}
}

func runOdds(_ context.Context, cmd *cli.Command) error {
	start := cmd.Int("start")
	if start != 0 && start != 1 {
		return usage(cmd, fmt.Sprintf("--start must be 0 or 1, not %d", start))
	}
	finish, known := map[string]odds.Finish{"stop": odds.Stop, "exact": odds.Exact, "bounce": odds.Bounce}[cmd.String("finish")]
	if !known {
		return usage(cmd, fmt.Sprintf("--finish must be stop, exact or bounce, not %q", cmd.String("finish")))
	}
	format := report.Odds.Text
	if cmd.Bool("json") {
		format = report.Odds.JSON
	}
	return withInput(cmd, cmd.Args().Slice(), func(in io.Reader, _ string) error {
		o, err := report.NewOdds(in, int64(cmd.Int("case")), odds.Rules{OffBoard: start == 0, Finish: finish})
		if err == nil {
			_, err = os.Stdout.Write(format(o))
		}
		return err
	})
}
