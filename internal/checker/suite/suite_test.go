package suite

import (
	"bytes"
	"context"
	"errors"
	"io"
	"os"
	"path/filepath"
	"testing"

	"golang.org/x/exp/slices"

	"example.com/snl/internal/checker/diagnosis"
	"example.com/snl/internal/checker/mistake"
	"example.com/snl/internal/naive"
	"example.com/snl/internal/statement"
	"example.com/snl/internal/testkit/difftest"
	"example.com/snl/internal/testkit/solutions"
	"example.com/snl/internal/validate"
)

// catchesEveryMistakeTwice leaves out the large inputs, on which models are slow.
func catchesEveryMistakeTwice(t *testing.T, table mistake.Table, inputs [][]byte, except ...string) {
	t.Helper()
	small := slices.DeleteFunc(slices.Clone(inputs), func(input []byte) bool { return len(input) > 100_000 })
	for id, count := range table.Failures(small) {
		if count < 2 && !slices.Contains(except, id) {
			t.Errorf("%s fails %d tests, want at least 2", id, count)
		}
	}
}

func validInputs(t *testing.T, tests []Entry, check func(io.Reader) (validate.Result, error)) (inputs [][]byte) {
	names := map[string]bool{}
	for _, test := range tests {
		input := test.Input()
		if result, _ := check(bytes.NewReader(input)); result.Faults != nil || names[test.Name] || len(names) == 30 {
			t.Errorf("%s is invalid, repeated or one too many: %v", test.Name, result.Faults)
		}
		if slices.ContainsFunc(inputs, func(other []byte) bool { return bytes.Equal(input, other) }) {
			t.Errorf("%s is the same as another test", test.Name)
		}
		if !bytes.Equal(input, test.Input()) {
			t.Errorf("%s changes", test.Name)
		}
		names[test.Name], inputs = true, append(inputs, input)
	}
	return inputs
}

func TestTheReplaySuite(t *testing.T) {
	difftest.Long(t)
	inputs := validInputs(t, Replay(), validate.Replay)
	catchesEveryMistakeTwice(t, mistake.Replay, inputs)

	var single [][]byte
	var maximum, fullBoard, lateWin, manyCases bool
	for _, input := range inputs {
		cases, _ := naive.ParseReplay(input)
		if len(cases) == 1 {
			single = append(single, input)
		}
		c, outcome := cases[0], cases[0].Play()
		maximum = maximum || c.Players == statement.Players && len(c.Rolls) == statement.Rolls
		fullBoard = fullBoard || len(c.Jumps) == statement.Jumps
		lateWin = lateWin || outcome.Winner != 0 && outcome.Played > 900_000
		manyCases = manyCases || len(cases) == 10_000
	}
	if !maximum || !fullBoard || !lateWin || !manyCases {
		t.Errorf("maximum %v, 50 jumps %v, late win %v, 10,000 cases %v", maximum, fullBoard, lateWin, manyCases)
	}
	catchesEveryMistakeTwice(t, mistake.Replay, single, "unread-rolls", "stale-board", "stale-tokens")
}

func TestTheShortestSuite(t *testing.T) {
	inputs := validInputs(t, Shortest(), validate.Shortest)
	catchesEveryMistakeTwice(t, mistake.Shortest, inputs)

	impossible, largest := 0, 0
	for _, input := range inputs {
		track, _ := naive.ParseShortest(input)
		largest = max(largest, len(track))
		if track.Best() == nil {
			impossible++
		}
	}
	if 4*impossible > len(inputs) || largest != statement.Squares {
		t.Errorf("%d of %d are impossible, and the largest has %d squares", impossible, len(inputs), largest)
	}
}

func TestASmallTestHasJumpsInAPartialRound(t *testing.T) {
	caught := slices.ContainsFunc(Replay()[:5], func(e Entry) bool {
		var right, wrong bytes.Buffer
		solutions.Solve(bytes.NewReader(e.Input()), &right, "replay")
		solutions.Solve(bytes.NewReader(e.Input()), &wrong, "replay", "takes no jumps in a partial round")
		return right.String() != wrong.String()
	})
	if !caught {
		t.Error("none of the first five tests has")
	}
}

func TestAnInterruptedSuiteLeavesNothing(t *testing.T) {
	ctx, interrupt := context.WithCancel(t.Context())
	entries := Shortest()[:3]
	last := entries[2].Input
	entries[2].Input = func() []byte {
		interrupt()
		return last()
	}
	parent := t.TempDir()
	err := Write(ctx, filepath.Join(parent, "data"), diagnosis.Shortest, entries)
	if left, _ := os.ReadDir(parent); !errors.Is(err, context.Canceled) || len(left) > 0 {
		t.Errorf("got %v, and %v is left", err, left)
	}
}
