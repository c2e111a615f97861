// Package judge runs a solution on given tests, one at a time.
package judge

import (
	"context"
	"encoding/json"
	"fmt"
	"io"
	"iter"
	"time"

	"example.com/snl/internal/checker/diagnosis"
	"example.com/snl/internal/checker/trial"
	"example.com/snl/internal/show/prose"
)

// BadTest is the verdict for a test that snl refuses or disagrees with.
const BadTest trial.Verdict = "bad test"

// A Judge writes a line to Out for each test.
type Judge struct {
	trial.Runner
	Out    io.Writer
	JSON   bool
	Notice func(text string)
}

// A Summary counts the verdicts, and keeps the program's first failure.
type Summary struct {
	Tests    int
	Verdicts map[trial.Verdict]int

	FailedName  string
	Failed      trial.Trial
	FailedFirst bool // no test had passed before it
}

// Run judges every test. Its error is that of ctx, of a write, or of a command
// that cannot start.
func (j Judge) Run(ctx context.Context, tests iter.Seq[Test]) (Summary, error) {
	s := Summary{Verdicts: map[trial.Verdict]int{}}
	for test := range tests {
		t, err := trial.Trial{Verdict: BadTest}, ctx.Err()
		if test.Bad == nil {
			t, err = j.Judge(ctx, test.Test)
		}
		if err != nil {
			return s, err
		}
		if t.Retried {
			j.Notice(diagnosis.RetryNotice(prose.Printable(test.Name)))
		}
		if s.FailedName == "" && t.Verdict != trial.Passed && t.Verdict != BadTest {
			s.FailedName, s.Failed, s.FailedFirst = test.Name, t, s.Verdicts[trial.Passed] == 0
		}
		s.Tests++
		s.Verdicts[t.Verdict]++
		if err := j.writeLine(test, t); err != nil {
			return s, err
		}
	}
	return s, nil
}

func (j Judge) writeLine(test Test, t trial.Trial) error {
	if j.JSON {
		return j.writeJSON(test, t)
	}
	line := fmt.Sprintf("%-12s %7.3f s  %s\n", t.Verdict, t.Wall.Seconds(), prose.Printable(test.Name))
	if test.Bad != nil {
		line += "    " + prose.Printable(test.Bad.Error()) + "\n"
	}
	_, err := io.WriteString(j.Out, line)
	return err
}

// writeJSON uses encoding/json, as fastjson writes a control character in a
// file's name in a way that is not JSON.
func (j Judge) writeJSON(test Test, t trial.Trial) error {
	if test.Bad != nil {
		j.Notice(prose.Printable(test.Bad.Error()))
	}
	seconds := func(d time.Duration) float64 { return float64(d.Round(time.Millisecond).Milliseconds()) / 1000 }
	return json.NewEncoder(j.Out).Encode(struct {
		Test    string        `json:"test"`
		Verdict trial.Verdict `json:"verdict"`
		CPU     float64       `json:"cpu_seconds"`
		Wall    float64       `json:"wall_seconds"`
	}{test.Name, t.Verdict, seconds(t.CPU), seconds(t.Wall)})
}

// String returns a sentence such as "Passed 3 of 5 tests, with 2 wrong answers."
func (s Summary) String() string {
	var others []string
	for _, verdict := range []trial.Verdict{trial.WrongAnswer, trial.Crash, trial.TimeOut, BadTest} {
		if n := s.Verdicts[verdict]; n > 0 {
			others = append(others, prose.Count(n, string(verdict)))
		}
	}
	text := fmt.Sprintf("Passed %d of %s", s.Verdicts[trial.Passed], prose.Count(s.Tests, "test"))
	if others != nil {
		text += ", with " + prose.List(others)
	}
	return text + "."
}
