package mistake_test

import (
	"bytes"
	"testing"

	"golang.org/x/exp/slices"

	"example.com/snl/internal/checker/diagnosis"
	"example.com/snl/internal/checker/mistake"
	"example.com/snl/internal/checker/suite"
)

type suiteTest struct {
	name  string
	input []byte
}

// smallTests returns a suite's tests of up to 2 KB, in the order in which
// judge prefers them for its report: the smallest first.
func smallTests(entries []suite.Entry) (tests []suiteTest) {
	for _, entry := range entries {
		input := entry.Input()
		if len(input) <= 2000 {
			tests = append(tests, suiteTest{entry.Name, input})
		}
	}
	slices.SortStableFunc(tests, func(a, b suiteTest) int { return len(a.input) - len(b.input) })
	return tests
}

func TestASmallTestAtTheEndOfASuiteIsSeen(t *testing.T) {
	added := suite.Entry{Name: "added", Input: func() []byte { return []byte("\n") }}
	tests := smallTests(append(suite.Shortest(), added))
	if tests[0].name != added.Name {
		t.Errorf("the smallest test is %s", tests[0].name)
	}
}

func failedBy(program mistake.Program, tests []suiteTest) []suiteTest {
	return slices.DeleteFunc(slices.Clone(tests), func(test suiteTest) bool { return !program.Fails(test.input) })
}

func TestAWrongSearchFailsAShortTestAndGetsNoName(t *testing.T) {
	tests := smallTests(suite.Shortest())
	for _, order := range []string{"tries the shortest throw first", "tries the longest throw first"} {
		if failed := failedBy(mistake.Solution("shortest", order), tests); len(failed) > 0 {
			t.Errorf("a right search that %s fails %s", order, failed[0].name)
		}
		for _, search := range []string{"searches with a stack", "searches by a memoised recursion", "searches by the distance to E"} {
			t.Run(search+" and "+order, func(t *testing.T) {
				program := mistake.Solution("shortest", search, order)
				failed := failedBy(program, tests)
				if len(failed) == 0 || bytes.Count(failed[0].input, []byte("\n")) > diagnosis.WholeLines {
					t.Error("it fails no test that a report shows whole")
				}
				for _, test := range failed {
					if name := program.NameOn(test.input); name != "" {
						t.Errorf("%s gives the false name %s", test.name, name)
					}
				}
			})
		}
	}
}
