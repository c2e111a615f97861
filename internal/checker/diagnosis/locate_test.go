package diagnosis

import (
	"errors"
	"io"
	"reflect"
	"strings"
	"testing"

	"example.com/snl/internal/checker/mistake"
	"example.com/snl/internal/checker/trial"
)

func TestTheModelsGetOnlyWhatFits(t *testing.T) {
	const crowd, small, huge = "1000000 1 1\n4 20\n3\n", "2 0 1\n5\n", "20000000 0 0\n"
	crowdNumbers, smallNumbers := []int32{1e6, 1, 1, 4, 20, 3}, []int32{2, 0, 1, 5}
	for _, c := range []struct {
		name, input string
		line        int // 0 for a crash
		wantCase    int64
		want        [][]int32
	}{
		{"up to the wrong case", "Title\n3\n" + small + crowd + small, 3, 2, [][]int32{smallNumbers, crowdNumbers}},
		{"with no number of cases", small + crowd, 2, 1, [][]int32{smallNumbers}},
		{"with none, in a fence", "```\n" + small + "``` 1\n", 1, 1, [][]int32{smallNumbers}},
		{"on one line", "1 2 0 1 5", 1, 1, [][]int32{smallNumbers}},
		{"the nearest before it", "5\n" + strings.Repeat(crowd, 4) + small, 4_000_001, 5, [][]int32{crowdNumbers, crowdNumbers, smallNumbers}},
		{"after one that is too large", "2\n" + huge + small, 20_000_001, 2, [][]int32{smallNumbers}},
		{"too large itself", "2\n" + small + huge, 3, 2, nil},
		{"the first for a crash", "3\n" + small + huge + small, 0, 0, [][]int32{smallNumbers}},
	} {
		test, err := Replay.Test(t.Context(), trial.InMemory([]byte(c.input)))
		if err != nil {
			t.Fatal(err)
		}
		f := &Failure{Trial: trial.Trial{Test: test}}
		if c.line > 0 {
			f.Difference = &trial.Difference{Line: c.line}
		}
		var want mistake.Input
		if c.want != nil {
			numbers := []int32{int32(len(c.want))}
			for _, more := range c.want {
				numbers = append(numbers, more...)
			}
			want = mistake.ReplayInput(numbers)
		}
		if got, err := locateInReplay(t.Context(), f); !reflect.DeepEqual(got, want) || f.Case != c.wantCase || err != nil {
			t.Errorf("%s: got %v in case %d, want %v in case %d: %v", c.name, got, f.Case, want, c.wantCase, err)
		}
	}
}

// A failing is an input that can be read only so many times.
type failing struct {
	text  string
	reads int
}

var errGone = errors.New("the disk has gone")

func (f *failing) ReadAt(p []byte, offset int64) (int, error) {
	f.reads--
	if f.reads < 0 {
		return 0, errGone
	}
	return strings.NewReader(f.text).ReadAt(p, offset)
}

func TestAFailedReadIsReportedWhereverItFalls(t *testing.T) {
	for passes := range 3 {
		in := &failing{text: "1\n2 0 1\n5\n", reads: 1 + passes}
		test, err := Replay.Test(t.Context(), io.NewSectionReader(in, 0, int64(len(in.text))))
		if err != nil {
			t.Fatal(err)
		}
		if _, err := locateInReplay(t.Context(), &Failure{Trial: trial.Trial{Test: test}}); err != errGone {
			t.Errorf("after %d passes: got %v", passes, err)
		}
	}
}
