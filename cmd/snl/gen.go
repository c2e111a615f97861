package main

import (
	"context"
	"fmt"
	"io"
	"os"

	"github.com/urfave/cli/v3"

	"example.com/snl/internal/gen"
)

func genCommand() *cli.Command {
	return withProblem(&cli.Command{
		Name:      "gen",
		Usage:     "print a valid input that aims at a mistake or a limit",
		ArgsUsage: "PROBLEM",
		Description: `The shape chooses any size that no flag gives.

Example:
  snl gen replay --shape overshoot --players 2 --seed 7`,
		Flags: []cli.Flag{
			&cli.StringFlag{Name: "shape", Value: gen.Random, Usage: "the `NAME` of a shape"},
			&cli.BoolFlag{Name: "list", Usage: "describe the problem's shapes"},
			seedFlag(),
			countFlag("cases", 0, "replay: `N` cases"),
			countFlag("players", 0, "replay: `N` players a case, up to 1000000"),
			countFlag("jumps", 0, "replay: `N` jumps a case, up to 50"),
			countFlag("rolls", 0, "replay: `N` rolls a case, up to 1000000"),
			countFlag("squares", 0, "shortest: `N` squares, up to 4999"),
		},
	}, runGen)
}

func runGen(_ context.Context, cmd *cli.Command, problem string, args []string) error {
	if err := atMostArgs(cmd, args, 0); err != nil {
		return err
	}
	if cmd.Bool("list") {
		return listShapes(problem)
	}
	seed := chooseSeed(cmd)
	write, err := generator(problem, cmd.String("shape"), seed, gen.Size{
		Cases: cmd.Int("cases"), Players: cmd.Int("players"), Jumps: cmd.Int("jumps"), Rolls: cmd.Int("rolls"), Squares: cmd.Int("squares"),
	})
	if err != nil {
		return usage(cmd, err.Error())
	}
	if !cmd.IsSet("seed") {
		fmt.Fprintf(os.Stderr, "snl: using --seed %d\n", seed)
	}
	return write(os.Stdout)
}

func generator(problem, shape string, seed uint64, size gen.Size) (write func(io.Writer) error, err error) {
	if problem == replay {
		g, err := gen.NewReplay(shape, seed, size)
		return g.Print, err
	}
	track, err := gen.Shortest(shape, seed, size)
	return func(w io.Writer) error {
		_, err := w.Write(gen.ShortestText(track))
		return err
	}, err
}

func listShapes(problem string) error {
	shapes := gen.ReplayShapes()
	if problem == shortest {
		shapes = gen.ShortestShapes()
	}
	for _, shape := range shapes {
		if _, err := fmt.Printf("%-12s%s\n", shape.Name, shape.Summary); err != nil {
			return err
		}
	}
	return nil
}
