package main

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"

	"github.com/urfave/cli/v3"

	"example.com/snl/engine/uva"
	"example.com/snl/internal/safefile"
	"example.com/snl/internal/show/draw"
	"example.com/snl/internal/show/report"
)

func drawCommand() *cli.Command {
	return withProblem(&cli.Command{
		Name:      "draw",
		Usage:     "draw the board and the result as an SVG",
		ArgsUsage: "PROBLEM [FILE]",
		Description: `For replay, draws the board and where the players end. For shortest, draws the
squares and a game with the fewest turns.

Examples:
  snl gen replay --seed 1 | snl draw replay -o board.svg
  snl draw replay --board testdata/boards/classic.txt -o board.svg`,
		Flags: []cli.Flag{
			&cli.StringFlag{Name: "output", Aliases: []string{"o"}, Usage: "write to `FILE`, not standard output", TakesFile: true},
			countFlag("case", 1, "draw case `N` of a replay input"),
			boardFlag(),
		},
	}, runDraw)
}

func runDraw(_ context.Context, cmd *cli.Command, p problem, args []string) error {
	svg, err := picture(cmd, p, args)
	if err != nil {
		return err
	}
	name := cmd.String("output")
	if name == "" || name == "-" {
		_, err = os.Stdout.Write(svg)
		return err
	}
	if isInput(name, inputPath(cmd, args)) {
		return usage(cmd, name+" is the input, and would be overwritten")
	}
	err = safefile.Write(name, svg)
	if extension := filepath.Ext(name); err == nil && extension != "" && !strings.EqualFold(extension, ".svg") {
		notice(fmt.Sprintf("%s holds SVG, whatever its name; draw writes no other format", name))
	}
	return err
}

// inputPath returns the file that draw reads, or - for standard input.
func inputPath(cmd *cli.Command, args []string) string {
	if len(args) > 0 {
		return args[0]
	}
	return cmp.Or(cmd.String("board"), "-")
}

// isInput reports whether an output is a regular file that is also the input, by whatever name.
func isInput(output, input string) bool {
	source, _ := os.Stat(input)
	if input == "-" {
		source, _ = os.Stdin.Stat()
	}
	target, err := os.Stat(output)
	return err == nil && target.Mode().IsRegular() && os.SameFile(source, target)
}

func picture(cmd *cli.Command, p problem, args []string) (svg []byte, err error) {
	if cmd.IsSet("board") {
		board, err := readBoard(cmd, args)
		if err != nil {
			return nil, err
		}
		return draw.BareBoard(board), nil
	}
	err = withInput(cmd, args, func(in io.Reader, _ string) (err error) {
		svg, err = p.draw(in, int64(cmd.Int("case")))
		return err
	})
	return svg, err
}

// drawHint gives the command line that was meant, if the problem was left out.
func drawHint(cmd *cli.Command) string {
	file := cmp.Or(cmd.String("board"), cmd.Args().First())
	if _, err := os.Stat(file); err != nil && file != "-" {
		return ""
	}
	return "; for a list of jumps, " + snlCommand("draw", "replay", "--board").AddNamed(file, "FILE", "the list's path").Phrase("use")
}

func drawReplay(in io.Reader, number int64) (svg []byte, err error) {
	err = withCase(in, number, func(c *uva.Case) { svg = draw.Board(c) })
	return svg, err
}

func drawShortest(in io.Reader, _ int64) ([]byte, error) {
	search, err := report.NewSearch(in)
	if err != nil {
		return nil, err
	}
	return draw.Track(search.Track, &search.Solver)
}
