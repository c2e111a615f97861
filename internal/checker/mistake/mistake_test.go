package mistake

import (
	"bytes"
	"io"
	"testing"

	"golang.org/x/exp/slices"

	"example.com/snl/internal/checker/trial"
	"example.com/snl/internal/gen"
	"example.com/snl/internal/naive"
	"example.com/snl/internal/testkit/difftest"
	"example.com/snl/internal/testkit/solutions"
	"example.com/snl/internal/validate"
)

// examples returns small inputs of every shape, with the reference's answers.
func examples(problem string) (tests []trial.Test) {
	for seed := range uint64(12) {
		if problem == "shortest" {
			for _, shape := range gen.ShortestShapes() {
				track, _ := gen.Shortest(shape.Name, seed, gen.Size{Squares: 9 + 2*int(seed)})
				tests = append(tests, trial.Test{Input: gen.ShortestText(track), Answer: naive.ShortestAnswer(track)})
			}
			continue
		}
		for _, shape := range []string{"overshoot", "ladder-win", "mid-round", "idle", "edges"} {
			g, _ := gen.NewReplay(shape, seed, gen.Size{Scale: 30})
			cases := g.All()
			tests = append(tests, trial.Test{Input: gen.ReplayText(cases...), Answer: naive.ReplayAnswer(cases)})
		}
	}
	return tests
}

var tables = map[string]Table{"replay": Replay, "shortest": Shortest}

func TestTheRightReadingIsTheReference(t *testing.T) {
	for problem, table := range tables {
		for _, test := range examples(problem) {
			difftest.SameText(t, table.parse(test.Input)(0), test.Answer)
		}
	}
}

func TestProbesAreValidAndShowTheirMistake(t *testing.T) {
	validators := map[string]func(io.Reader) (validate.Result, error){"replay": validate.Replay, "shortest": validate.Shortest}
	for problem, table := range tables {
		for _, s := range table.suspects() {
			for _, probe := range s.probes {
				if result, _ := validators[problem](bytes.NewReader(probeText(probe))); result.Faults != nil {
					t.Errorf("%s: %s: %v", s.ID, probe, result.Faults)
				}
			}
			if !table.differ(s.model, 0, s.probes) {
				t.Errorf("%s: no probe shows model %b", s.ID, s.model)
			}
		}
	}
}

// names returns the name given to a program on each example that it gets wrong,
// with "" for none.
func names(t *testing.T, problem string, most int, mistakes ...string) (names []string) {
	program := func(input, output []byte) bool {
		var got bytes.Buffer
		solutions.Solve(bytes.NewReader(input), &got, problem, mistakes...)
		return trial.FirstDifference(got.Bytes(), output) == nil
	}
	for _, test := range examples(problem) {
		if len(names) == most || program(test.Input, test.Answer) {
			continue
		}
		name := ""
		if m := tables[problem].Name(test.Input, program); m != nil {
			name = m.ID
		}
		names = append(names, name)
	}
	if names == nil {
		t.Errorf("%q is never wrong", mistakes)
	}
	return names
}

func TestEachMistakeIsNamed(t *testing.T) {
	for problem, table := range tables {
		for _, m := range table.Mistakes {
			if got := slices.Compact(names(t, problem, 100, m.ID)); !slices.Equal(got, []string{m.ID}) {
				t.Errorf("%s is named %q", m.ID, got)
			}
		}
	}
}

func TestAProgramWithTwoMistakesGetsATrueOne(t *testing.T) {
	for problem, table := range tables {
		for i, a := range table.Mistakes {
			for _, b := range table.Mistakes[:i] {
				got := names(t, problem, 6, a.ID, b.ID)
				// An input that only the two together get wrong has no name.
				named := slices.DeleteFunc(slices.Clone(got), func(id string) bool { return id == "" })
				if len(named) == 0 || slices.ContainsFunc(named, func(id string) bool { return id != a.ID && id != b.ID }) {
					t.Errorf("%s with %s is named %q", a.ID, b.ID, got)
				}
			}
		}
	}
}

func TestOtherMistakesGetNoName(t *testing.T) {
	for problem, mistakes := range map[string][]string{
		"replay":   {"prints only those who rolled", "prints one square less", "takes jumps both ways", "ignores snakes", "ignores a snake on 99", "goes round again"},
		"shortest": {"ends on the last square", "counts squares", "gives up", "has four sides", "wraps a negative index"},
	} {
		for _, mistake := range mistakes {
			if got := slices.Compact(names(t, problem, 10, mistake)); !slices.Equal(got, []string{""}) {
				t.Errorf("%q is named %q", mistake, got)
			}
		}
	}
}

func TestAMistakeIsNotNamedForAnInputThatItGetsRight(t *testing.T) {
	program := func(input, output []byte) bool { return bytes.Equal(Replay.parse(input)(bounce), output) }
	if m := Replay.Name(probeText("1/1 1 1/9 2/3"), program); m != nil {
		t.Errorf("got %s", m.ID)
	}
}
