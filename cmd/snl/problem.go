package main

import (
	"context"
	"fmt"
	"io"

	"github.com/urfave/cli/v3"

	"example.com/snl/engine/codingame"
	"example.com/snl/engine/uva"
	"example.com/snl/internal/checker/diagnosis"
	"example.com/snl/internal/checker/stress"
	"example.com/snl/internal/checker/suite"
	"example.com/snl/internal/gen"
)

// A problem holds what the commands that take PROBLEM need to know of it.
type problem struct {
	name        string
	solve       solver
	draw        func(in io.Reader, caseNumber int64) ([]byte, error)
	shapes      func() []gen.Shape
	generator   func(shape string, seed uint64, size gen.Size) (write func(io.Writer) error, err error)
	suite       func() []suite.Entry
	suiteAdvice string
	stress      func(context.Context, stress.Options) (stress.Result, error)
	testing     *diagnosis.Problem
}

var problems = []problem{{
	name:        "replay",
	solve:       uva.Run,
	draw:        drawReplay,
	shapes:      gen.ReplayShapes,
	generator:   replayGenerator,
	suite:       suite.Replay,
	suiteAdvice: "in a Kattis package, put \"limits: {output: 64}\" in problem.yaml; the largest answers are over the default of 8 MiB",
	stress:      stress.Replay,
	testing:     &diagnosis.Replay,
}, {
	name:      "shortest",
	solve:     codingame.Run,
	draw:      drawShortest,
	shapes:    gen.ShortestShapes,
	generator: shortestGenerator,
	suite:     suite.Shortest,
	stress:    stress.Shortest,
	testing:   &diagnosis.Shortest,
}}

func findProblem(name string) (problem, bool) {
	for _, p := range problems {
		if p.name == name {
			return p, true
		}
	}
	return problem{}, false
}

// A problemAction gets the PROBLEM argument, and the arguments after it.
type problemAction func(ctx context.Context, cmd *cli.Command, p problem, args []string) error

// withProblem completes a command whose first argument is PROBLEM.
func withProblem(cmd *cli.Command, action problemAction) *cli.Command {
	cmd.Action = func(ctx context.Context, cmd *cli.Command) error {
		p, known := findProblem(cmd.Args().First())
		if !known {
			return unknownProblem(cmd)
		}
		for _, flag := range []string{"case", "no-count", "board"} {
			if cmd.IsSet(flag) && !p.testing.HasCases {
				return usage(cmd, fmt.Sprintf("--%s is for replay; a %s input is one row of squares", flag, p.name))
			}
		}
		return action(ctx, cmd, p, cmd.Args().Tail())
	}
	cmd.ShellComplete = completeProblem
	return cmd
}

func unknownProblem(cmd *cli.Command) error {
	mistake := "name the problem: replay or shortest"
	if cmd.Args().Present() {
		mistake = fmt.Sprintf("unknown problem %q; the problems are replay and shortest", cmd.Args().First())
	}
	if cmd.Name == "draw" {
		if hint := drawHint(cmd); hint != "" {
			return usageWithAdvice(mistake + hint)
		}
	}
	return usage(cmd, mistake)
}
