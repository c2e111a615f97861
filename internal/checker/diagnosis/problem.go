// Package diagnosis works out why a program failed a test, and tells a person.
// The stress and judge commands share it.
package diagnosis

import (
	"bytes"
	"context"
	"io"

	"example.com/snl/engine/codingame"
	"example.com/snl/engine/uva"
	"example.com/snl/internal/checker/mistake"
	"example.com/snl/internal/checker/trial"
	"example.com/snl/internal/show/report"
	"example.com/snl/internal/validate"
)

// A Problem is what is needed to test solutions to one of the problems.
type Problem struct {
	solve    trial.Solver
	explain  func(r io.Reader, w io.Writer, onlyCase int64) error
	Validate func(io.Reader) (validate.Result, error) // checks an input strictly against the statement
	mistakes mistake.Table
	// locate places a failure in its input, and returns as much of that as the
	// models of mistakes can take. That may be nothing.
	locate     func(context.Context, *Failure) (mistake.Input, error)
	timeCauses timeCauses
	HasCases   bool // an input begins with a number of cases
	// exactJudge is a judge that rejects stray white space, if the problem has one.
	exactJudge string
	// NoCount is for a replay solution that expects one case with no T line.
	NoCount bool
}

// timeCauses are the usual causes of a time-out.
type timeCauses struct {
	anySize   []string // these can show on an input of a few lines
	largeOnly []string // these need a large input or output
}

// Replay is UVa 11459.
var Replay = Problem{
	solve: uva.Run,
	explain: func(r io.Reader, w io.Writer, onlyCase int64) error {
		return report.ExplainReplay(r, w, report.Focus{Case: onlyCase})
	},
	Validate: validate.Replay,
	mistakes: mistake.Replay,
	locate:   locateInReplay,
	timeCauses: timeCauses{anySize: []string{
		"a loop that waits for a win, though the rolls may run out first",
		"a loop that goes on reading after the end of the input",
	}, largeOnly: []string{
		"a flush on each line, as by endl or an unbuffered println",
		"building the output by adding to one string, which copies all of it each time",
		"a slow reader, such as Scanner, input(), fmt.Scan, or cin that is synced with stdio",
		"a pass over all players, or all jumps, for each roll",
		"clearing a million entries for each case",
	}},
	HasCases:   true,
	exactJudge: "UVa",
}

// Shortest is the CodinGame problem.
var Shortest = Problem{
	solve:    codingame.Run,
	explain:  func(r io.Reader, w io.Writer, _ int64) error { return report.ExplainShortest(r, w) },
	Validate: validate.Shortest,
	mistakes: mistake.Shortest,
	locate:   locateInShortest,
	timeCauses: timeCauses{anySize: []string{
		"squares that are not marked as visited, so that a loop or a 0 never ends",
		"marking a square when it leaves the queue, and not when it enters",
		"a depth-first search that tries every path",
	}, largeOnly: []string{
		"looking for visited squares in a list",
	}},
}

// Test returns the test of an input, or the error that refuses it.
func (p Problem) Test(ctx context.Context, input *io.SectionReader) (trial.Test, error) {
	return trial.NewTest(ctx, input, p.solve)
}

// Check reads an input to its end, or returns the error that refuses it.
func (p Problem) Check(input io.Reader) error { return p.solve(input, io.Discard) }

// Adapt puts an input that has the statement's layout in the form that the
// solution expects. It fails for several cases with NoCount.
func (p Problem) Adapt(input []byte) (_ []byte, ok bool) {
	if !p.NoCount {
		return input, true
	}
	return bytes.CutPrefix(input, []byte("1\n"))
}
