package main

import (
	"context"
	"fmt"
	"io"
	"os"

	"github.com/urfave/cli/v3"

	"example.com/snl/engine/uva"
	"example.com/snl/internal/draw"
	"example.com/snl/internal/prose"
	"example.com/snl/internal/report"
	"example.com/snl/internal/safefile"
)

func drawCommand() *cli.Command {
	return withProblem(&cli.Command{
		Name:      "draw",
		Usage:     "draw the board and the result as an SVG",
		ArgsUsage: "PROBLEM [FILE]",
		Description: `Draws replay's board with its final tokens, or shortest's squares with a best game.

Example:
  snl gen replay --seed 1 | snl draw replay -o board.svg`,
		Flags: []cli.Flag{
			&cli.StringFlag{Name: "output", Aliases: []string{"o"}, Usage: "write to `FILE`, not standard output", TakesFile: true},
			countFlag("case", 1, "draw case `N` of a replay input"),
		},
	}, runDraw)
}

func runDraw(_ context.Context, cmd *cli.Command, problem string, args []string) error {
	if problem == shortest && cmd.IsSet("case") {
		return usage(cmd, "--case is for replay; a shortest input has one board")
	}
	var svg []byte
	err := withInput(cmd, args, func(in io.Reader, name string) (err error) {
		if problem == replay {
			svg, err = drawReplay(in, name, int64(cmd.Int("case")))
		} else {
			svg, err = drawShortest(in)
		}
		return err
	})
	if err != nil {
		return err
	}
	if name := cmd.String("output"); name != "" && name != "-" {
		return safefile.Write(name, svg)
	}
	_, err = os.Stdout.Write(svg)
	return err
}

func drawReplay(in io.Reader, name string, number int64) (svg []byte, err error) {
	d := uva.NewDecoder(in)
	var cases int64
	for c, err := d.Next(); err == nil; c, err = d.Next() {
		if cases++; cases == number {
			svg = draw.Board(c)
		}
	}
	if err = d.End(); err == nil && svg == nil {
		err = fmt.Errorf("%s has %s, so there is no case %d", name, prose.Count(cases, "case"), number)
	}
	return svg, err
}

func drawShortest(in io.Reader) ([]byte, error) {
	search, err := report.NewSearch(in)
	if err != nil {
		return nil, err
	}
	return draw.Track(search.Track, &search.Solver)
}
