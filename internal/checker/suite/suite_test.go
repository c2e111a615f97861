package suite

import (
	"bytes"
	"io"
	"testing"

	"golang.org/x/exp/slices"

	"example.com/snl/internal/checker/mistake"
	"example.com/snl/internal/gen"
	"example.com/snl/internal/naive"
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

func validInputs(t *testing.T, tests []Test, check func(io.Reader) (validate.Result, error)) (inputs [][]byte) {
	names := map[string]bool{}
	for _, test := range tests {
		input := test.Input()
		if result, _ := check(bytes.NewReader(input)); result.Faults != nil || names[test.Name] || len(names) == 30 {
			t.Errorf("%s is invalid, repeated or one too many: %v", test.Name, result.Faults)
		}
		if !bytes.Equal(input, test.Input()) {
			t.Errorf("%s changes", test.Name)
		}
		names[test.Name], inputs = true, append(inputs, input)
	}
	return inputs
}

func TestTheReplaySuite(t *testing.T) {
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
		maximum = maximum || c.Players == gen.MaxPlayers && len(c.Rolls) == gen.MaxRolls
		fullBoard = fullBoard || len(c.Jumps) == gen.MaxJumps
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
	if 4*impossible > len(inputs) || largest != gen.MaxSquares {
		t.Errorf("%d of %d are impossible, and the largest has %d squares", impossible, len(inputs), largest)
	}
}
