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

type example struct{ Input, Answer []byte }

// examples returns small inputs of every shape, with the reference's answers.
func examples(problem string) (tests []example) {
	for seed := range uint64(12) {
		if problem == "shortest" {
			for _, shape := range gen.ShortestShapes() {
				track, _ := gen.Shortest(shape.Name, seed, gen.Size{Squares: 9 + 2*int(seed)})
				tests = append(tests, example{Input: gen.ShortestText(track), Answer: naive.ShortestAnswer(track)})
			}
			continue
		}
		for _, shape := range []string{"overshoot", "ladder-win", "mid-round", "idle", "edges"} {
			g, _ := gen.NewReplay(shape, seed, gen.Size{Scale: 30})
			cases := g.All()
			tests = append(tests, example{Input: gen.ReplayText(cases...), Answer: naive.ReplayAnswer(cases)})
		}
	}
	return tests
}

var tables = map[string]Table{"replay": Replay, "shortest": Shortest}

func TestTheRightReadingIsTheReference(t *testing.T) {
	for problem, table := range tables {
		for _, test := range examples(problem) {
			difftest.SameText(t, table.print(table.parse(test.Input).outcome(0)), test.Answer)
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
		for _, m := range table.Mistakes {
			for _, c := range m.allContrasts() {
				check := func(text string, wantFeature bool) {
					result, _ := validators[problem](bytes.NewReader(probeText(text)))
					if result.Faults != nil || table.parse(probeText(text)).has(c.feature) != wantFeature {
						t.Errorf("%s: %s has the faults %v; should it have the feature? %v", m.ID, text, result.Faults, wantFeature)
					}
				}
				for _, p := range c.pairs {
					check(p.probe, true)
					check(p.copy, false)
				}
				for _, control := range table.contrastControls {
					check(control, false)
				}
			}
		}
	}
}

// A solution is a Program that runs in this process, where a panic is its crash.
type solution struct {
	problem  string
	mistakes []string
}

func (s solution) Prints(input, output []byte) (same bool) {
	defer func() { same = recover() == nil && same }()
	var got bytes.Buffer
	solutions.Solve(bytes.NewReader(input), &got, s.problem, s.mistakes...)
	c, _ := trial.Compare(&got, bytes.NewReader(output))
	return c.Difference == nil
}

func (s solution) Fails(input []byte) bool {
	table := tables[s.problem]
	return !s.Prints(input, table.print(table.parse(input).outcome(0)))
}

// NameOn returns the name that the solution is given for failing an input, or "" for none.
func (s solution) NameOn(input []byte) string {
	table := tables[s.problem]
	if m := table.Name(table.parse(input), s); m != nil {
		return m.ID
	}
	return ""
}

// names returns the name given to a program on each example that it gets wrong,
// with "" for none.
func names(t *testing.T, problem string, most int, mistakes ...string) (names []string) {
	program := solution{problem, mistakes}
	for _, test := range examples(problem) {
		if len(names) == most || program.Prints(test.Input, test.Answer) {
			continue
		}
		names = append(names, program.NameOn(test.Input))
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

// A test of > 100 after the jump misses a win by a ladder too, but still ends a game by passing 100.
func TestAProgramThatWinsOnlyByPassingIsNotSaidToPlayOn(t *testing.T) {
	for _, others := range [][]string{{"ladder-win"}, {"ladder-win", "no-stop"}} {
		got := names(t, "replay", 100, append(others, "exact-win")...)
		if !slices.Contains(got, "exact-win") || slices.Contains(got, "play-on") {
			t.Errorf("exact-win with %q is named %q", others, got)
		}
	}
}

// A loop that begins with "if pos[p] == 100: break" ends the game, but only after the others have moved again.
func TestAProgramThatSeesAWinAtTheWinnersNextTurnPlaysOn(t *testing.T) {
	if got := slices.Compact(names(t, "replay", 100, "sees a win at the winner's next turn")); !slices.Equal(got, []string{"play-on"}) {
		t.Errorf("it is named %q", got)
	}
}

// The input's win is on 100 exactly, so only play-on explains the failure. On play-on's probes, though,
// such a program's winner may stand past 100 when its next turn comes.
func TestAProgramThatSeesAWinAtTheWinnersNextTurnPlaysOnThoughItPasses100(t *testing.T) {
	program := solution{"replay", []string{"sees a win at the winner's next turn", "no-stop"}}
	if got := program.NameOn(probeText("1/2 1 4/3 98/2/3/2/4")); got != "play-on" {
		t.Errorf("it is named %q", got)
	}
}

func TestAProgramWithTwoMistakesGetsATrueOne(t *testing.T) {
	for problem, table := range tables {
		for i, a := range table.Mistakes {
			for _, b := range table.Mistakes[:i] {
				if a.models == nil { // a crash can hide the other mistake, and that one can spoil the copies
					continue
				}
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
	difftest.Long(t)
	for problem, mistakes := range map[string][]string{
		"replay": {"prints only those who rolled", "prints one square less", "takes jumps both ways", "ignores snakes", "ignores a snake on 99"},
		"shortest": {"ends on the last square", "counts squares", "gives up", "has four sides", "takes a number for an index", "takes a number for a square",
			"takes R for a number", "calls getline after cin >> n"},
	} {
		for _, mistake := range mistakes {
			if got := slices.Compact(names(t, problem, 100, mistake)); !slices.Equal(got, []string{""}) {
				t.Errorf("%q is named %q", mistake, got)
			}
		}
	}
}

// On 7/S/R/R/R/R/R/E, such a program cannot land on E, and needs two throws to pass it. A die of five sides needs two throws too.
func TestAProgramThatDropsTheLastSquareIsNotSaidToHaveFiveSides(t *testing.T) {
	if got := names(t, "shortest", 100, "drops the last square", "passing-wins", "wins by a throw past E"); slices.Contains(got, "five-sides") {
		t.Errorf("it is named %q", got)
	}
}

func TestMistakesWithNoModelAreNamedByContrast(t *testing.T) {
	for _, c := range []struct{ problem, mistake, want string }{
		{"replay", "has a board of 103", "past-board"},
		{"replay", "goes round again", "past-board"},
		{"shortest", "wraps a negative index", "off-board"},
		{"shortest", "allows one square more", "off-board"},
		{"shortest", "throws past the end", "off-board"},
	} {
		if got := slices.Compact(names(t, c.problem, 100, c.mistake)); !slices.Equal(got, []string{c.want}) {
			t.Errorf("%q is named %q", c.mistake, got)
		}
	}
}

func TestAMistakeIsNotNamedForAnInputThatItGetsRight(t *testing.T) {
	for _, c := range []struct{ problem, mistake, input string }{
		{"replay", "bounce", "1/1 1 1/9 2/3"},
		{"replay", "past-board", "1/1 1 1/9 2/3"},
		{"shortest", "wraps a negative index", "9/S/7/0/0/0/0/0/-7/E"},
	} {
		table := tables[c.problem]
		if m := table.Name(table.parse(probeText(c.input)), solution{c.problem, []string{c.mistake}}); m != nil {
			t.Errorf("%s: got %s", c.mistake, m.ID)
		}
	}
}
