package main

import (
	"context"
	"fmt"
	"io"
	"os"

	"github.com/urfave/cli/v3"

	"example.com/snl/internal/checker/suite"
	"example.com/snl/internal/gen"
	"example.com/snl/internal/show/prose"
	"example.com/snl/internal/statement"
)

func genCommand() *cli.Command {
	return withProblem(&cli.Command{
		Name:      "gen",
		Usage:     "print a valid input that aims at a mistake or a limit",
		ArgsUsage: "PROBLEM",
		Description: `A shape is a kind of input, such as one in which a roll passes square 100.
The shape chooses any size that you leave out.

The suite is the set of fixed tests that "snl judge" runs. To use the replay suite
in a Kattis package, put "limits: {output: 64}" in its problem.yaml.

Example:
  snl gen replay --shape overshoot --players 2 --seed 7`,
		Flags: []cli.Flag{
			&cli.StringFlag{Name: "shape", Value: gen.Random, Usage: "make an input of the shape `NAME`"},
			&cli.BoolFlag{Name: "list", Usage: "describe the problem's shapes"},
			&cli.StringFlag{Name: "suite", Usage: "write the test suite, with answers, to a new or empty `DIR`", TakesFile: true},
			seedFlag(),
			countFlag("cases", 0, "replay: `N` cases"),
			countFlag("players", 0, fmt.Sprint("replay: `N` players in each case, up to ", statement.Players)),
			countFlag("jumps", 0, fmt.Sprint("replay: `N` jumps in each case, up to ", statement.Jumps)),
			countFlag("rolls", 0, fmt.Sprint("replay: `N` rolls in each case, up to ", statement.Rolls)),
			countFlag("squares", 0, fmt.Sprint("shortest: `N` squares, up to ", statement.Squares)),
		},
	}, runGen)
}

func runGen(ctx context.Context, cmd *cli.Command, p problem, args []string) error {
	if err := atMostArgs(cmd, args, 0); err != nil {
		return err
	}
	if cmd.IsSet("suite") {
		return writeSuite(ctx, cmd, p)
	}
	if cmd.Bool("list") {
		return listShapes(p)
	}
	seed := chooseSeed(cmd)
	write, err := p.generator(cmd.String("shape"), seed, gen.Size{
		Cases: cmd.Int("cases"), Players: cmd.Int("players"), Jumps: cmd.Int("jumps"), Rolls: cmd.Int("rolls"), Squares: cmd.Int("squares"),
	})
	if err != nil {
		return usage(cmd, err.Error())
	}
	if !cmd.IsSet("seed") {
		notice(fmt.Sprint("using --seed ", seed))
	}
	return write(os.Stdout)
}

func replayGenerator(shape string, seed uint64, size gen.Size) (write func(io.Writer) error, err error) {
	g, err := gen.NewReplay(shape, seed, size)
	return g.Print, err
}

func shortestGenerator(shape string, seed uint64, size gen.Size) (write func(io.Writer) error, err error) {
	track, err := gen.Shortest(shape, seed, size)
	return func(w io.Writer) error {
		_, err := w.Write(gen.ShortestText(track))
		return err
	}, err
}

func listShapes(p problem) error {
	for _, shape := range p.shapes() {
		if _, err := fmt.Printf("%-12s%s\n", shape.Name, shape.Summary); err != nil {
			return err
		}
	}
	return nil
}

func writeSuite(ctx context.Context, cmd *cli.Command, p problem) error {
	for _, flag := range cmd.Flags {
		if name := flag.Names()[0]; name != "suite" && flag.IsSet() {
			return usage(cmd, "the suite is fixed, so --suite does not go with --"+name)
		}
	}
	dir, tests := cmd.String("suite"), p.suite()
	if dir == "" {
		return usage(cmd, "--suite needs the name of a folder")
	}
	ctx, stop := untilInterrupted(ctx)
	defer stop()
	if err := suite.Write(ctx, dir, *p.testing, tests); err != nil {
		return runnerError(err, "interrupted, so no test was written")
	}
	_, err := fmt.Printf("Wrote %s with their answers to %s.\n", prose.Count(len(tests), "test"), prose.Printable(dir))
	if p.suiteAdvice != "" {
		notice(p.suiteAdvice)
	}
	return err
}
