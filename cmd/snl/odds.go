package main

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"os"

	"github.com/urfave/cli/v3"

	"example.com/snl/engine/odds"
	"example.com/snl/engine/uva"
	"example.com/snl/internal/show/report"
)

const maxOddsPlayers = 100

func oddsCommand() *cli.Command {
	return &cli.Command{
		Name:      "odds",
		Usage:     "work out a board's fewest rolls, game length and chances to win",
		ArgsUsage: "[FILE]",
		Description: `Works out how a game goes with a fair die. Give the board as a list of snakes and
ladders, with --board. Or give a replay input as FILE or on standard input: the
board of one case is used, and its rolls are only checked.

Examples:
  snl odds --board testdata/boards/classic.txt --players 4 --start 0 --finish exact
  echo "4-90, 97-50" | snl odds --board -`,
		Flags: []cli.Flag{
			boardFlag(),
			&cli.IntFlag{Name: "players", Usage: "a game of `N` players, 1 to 100", DefaultText: "1 with --board, or else as in the case", Config: decimal},
			countFlag("case", 1, "use case `N` of a replay input"),
			&cli.IntFlag{Name: "start", Value: 1, Usage: "the `SQUARE` to start on: 1, or 0 for off the board", Config: decimal},
			&cli.StringFlag{Name: "finish", Value: "stop", Usage: "the `RULE` for a roll that would pass 100: stop (on 100), exact (stay put) or bounce (walk back)"},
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
	players := cmd.Int("players")
	if cmd.IsSet("players") && (players < 1 || players > maxOddsPlayers) {
		return usage(cmd, fmt.Sprintf("--players must be from 1 to %d, not %d", maxOddsPlayers, players))
	}
	q, err := readQuestion(cmd)
	if err != nil {
		return err
	}
	q.Players = cmp.Or(players, q.Players)
	q.Rules = odds.Rules{OffBoard: start == 0, Finish: finish}
	answer, err := report.NewOdds(q)
	if err != nil {
		return err
	}
	format := answer.Text
	if cmd.Bool("json") {
		format = answer.JSON
	}
	_, err = os.Stdout.Write(format())
	return err
}

// readQuestion reads the board, and the players that go with it.
func readQuestion(cmd *cli.Command) (q report.Question, err error) {
	args := cmd.Args().Slice()
	if cmd.IsSet("board") {
		board, err := readBoard(cmd, args)
		return report.Question{Board: board, Players: 1}, err
	}
	err = withInput(cmd, args, func(in io.Reader, _ string) error {
		return withCase(in, int64(cmd.Int("case")), func(c *uva.Case) {
			q = report.Question{Board: new(c.Board), Case: c.Number, Players: c.Players}
		})
	})
	return q, err
}
