package judge

import (
	"encoding/json"
	"fmt"
	"io"
	"math"
	"time"

	"example.com/snl/internal/checker/trial"
	"example.com/snl/internal/show/prose"
)

// writeLine takes the reason for a bad test, or nil.
func (j Judge) writeLine(name string, t trial.Trial, bad error) error {
	if j.JSON {
		return j.writeJSON(name, t, bad)
	}
	memory := ""
	if t.Peak > 0 {
		memory = fmt.Sprintf("%7.1f MiB", t.Peak)
	} else if trial.MeasuresMemory() {
		memory = fmt.Sprintf("%11s", "")
	}
	line := fmt.Sprintf("%-12s %7.3f s%s  %s\n", t.Verdict, t.Wall.Seconds(), memory, prose.Printable(name))
	if bad != nil {
		line += "    " + prose.Printable(bad.Error()) + "\n"
	}
	_, err := io.WriteString(j.Out, line)
	return err
}

type jsonLine struct {
	Test    string        `json:"test"`
	Verdict trial.Verdict `json:"verdict"`
	CPU     float64       `json:"cpu_seconds"`
	Wall    float64       `json:"wall_seconds"`
	Memory  *float64      `json:"memory_mib"`
	Line    int           `json:"line,omitzero"`
}

// writeJSON uses encoding/json, as fastjson writes a control character in a
// file's name in a way that is not JSON.
func (j Judge) writeJSON(name string, t trial.Trial, bad error) error {
	if bad != nil {
		j.Notice(bad.Error())
	}
	line := jsonLine{Test: name, Verdict: t.Verdict, CPU: seconds(t.CPU), Wall: seconds(t.Wall)}
	if t.Peak > 0 {
		line.Memory = new(math.Round(10*float64(t.Peak)) / 10)
	}
	if t.Difference != nil {
		line.Line = t.Difference.Line
	} else if t.Flooded {
		line.Line = t.UntidyLine
	}
	return json.NewEncoder(j.Out).Encode(line)
}

func seconds(d time.Duration) float64 {
	return float64(d.Round(time.Millisecond).Milliseconds()) / 1000
}

// String returns a sentence such as "Passed 3 of 5 tests, with 2 wrong answers."
func (s *Summary) String() string {
	var others []string
	for _, verdict := range []trial.Verdict{trial.WrongAnswer, trial.Crash, trial.TimeOut, trial.MemoryLimit, BadTest} {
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
