package main

import (
	"io"
	"os"

	"github.com/urfave/cli/v3"
)

// A solver answers a whole input.
type solver func(io.Reader, io.Writer) error

func (s solver) toStdout(in io.Reader, _ string) error { return s(in, os.Stdout) }

func modeFlags(explained string) []cli.Flag {
	return []cli.Flag{
		&cli.BoolFlag{Name: "explain", Usage: "before the answer, describe " + explained},
		&cli.BoolFlag{Name: "json", Usage: "print one JSON object a line, in place of the judge's output"},
	}
}

// solve answers the command's input in the way that its flags ask for.
func solve(cmd *cli.Command, judge, explain, json solver) error {
	chosen := judge
	switch {
	case cmd.Bool("explain") && cmd.Bool("json"):
		return usage(cmd, "choose --explain or --json, not both")
	case cmd.Bool("explain"):
		chosen = explain
	case cmd.Bool("json"):
		chosen = json
	}
	return withInput(cmd, cmd.Args().Slice(), chosen.toStdout)
}
