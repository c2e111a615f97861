// Package diagnosis works out why a program failed a test, and tells a person.
// The stress and judge commands share it.
package diagnosis

import (
	"bytes"
	"io"

	"example.com/snl/engine/codingame"
	"example.com/snl/engine/uva"
	"example.com/snl/internal/checker/mistake"
	"example.com/snl/internal/checker/trial"
	"example.com/snl/internal/show/report"
)

// A Problem is what is needed to test solutions to one of the problems.
type Problem struct {
	solve    func(io.Reader, io.Writer) error
	explain  func(r io.Reader, w io.Writer, onlyCase int64) error
	mistakes mistake.Table
	hasCases bool
	// NoCount is for a replay solution that expects one case with no T line.
	NoCount bool
}

// The problems.
var (
	Replay = Problem{solve: uva.Run, mistakes: mistake.Replay, hasCases: true,
		explain: func(r io.Reader, w io.Writer, onlyCase int64) error {
			return report.ExplainReplay(r, w, report.Focus{Case: onlyCase})
		}}
	Shortest = Problem{solve: codingame.Run, mistakes: mistake.Shortest,
		explain: func(r io.Reader, w io.Writer, _ int64) error { return report.ExplainShortest(r, w) }}
)

// HasCases reports whether an input begins with a number of cases.
func (p Problem) HasCases() bool { return p.hasCases }

// Test returns an input with snl's answer, or the error that refuses it.
func (p Problem) Test(input []byte) (trial.Test, error) {
	var answer bytes.Buffer
	err := p.solve(bytes.NewReader(input), &answer)
	return trial.Test{Input: input, Answer: answer.Bytes()}, err
}

// Adapt puts an input that has the statement's layout in the form that the
// solution expects. It fails for several cases with NoCount.
func (p Problem) Adapt(input []byte) (_ []byte, ok bool) {
	if !p.NoCount {
		return input, true
	}
	return bytes.CutPrefix(input, []byte("1\n"))
}
