package diagnosis

import (
	"context"
	"io"
	"math"

	"example.com/snl/engine/uva"
	"example.com/snl/fastio"
	"example.com/snl/internal/checker/mistake"
)

const (
	headerSize = 3
	// mostCases bounds the time that the models spend on small cases.
	mostCases = 20_000
)

func locateInShortest(ctx context.Context, f *Failure) (mistake.Input, error) {
	if f.InputSize() > mistake.MaxShortestSize {
		return nil, nil
	}
	text, err := io.ReadAll(f.Input(ctx))
	if err != nil {
		return nil, err
	}
	return mistake.ShortestInput(text), nil
}

// A window is some cases in a row, which together are small enough for the models.
type window struct {
	skipped int64 // numbers in the cases before
	cases   []caseSize
	total   caseSize
}

type caseSize struct{ numbers, players int64 }

func (c caseSize) plus(d caseSize) caseSize {
	return caseSize{c.numbers + d.numbers, c.players + d.players}
}

func (w *window) hasRoom(c caseSize) bool {
	return len(w.cases) < mostCases && w.total.numbers+w.total.players+c.numbers+c.players <= mistake.MaxReplaySize
}

// slide adds a case, and drops as many of the first as it must: perhaps that one too.
func (w *window) slide(c caseSize) {
	for len(w.cases) > 0 && !w.hasRoom(c) {
		first := w.cases[0]
		w.cases = w.cases[1:]
		w.skipped += first.numbers
		w.total = caseSize{w.total.numbers - first.numbers, w.total.players - first.players}
	}
	if !w.hasRoom(c) {
		w.skipped += c.numbers
		return
	}
	w.cases = append(w.cases, c)
	w.total = w.total.plus(c)
}

// locateInReplay returns the case of the wrong line, with as many before it as fit.
// A crash or a time-out has no such line, and gets the first cases.
func locateInReplay(ctx context.Context, f *Failure) (mistake.Input, error) {
	var w window
	var all caseSize
	var cases int64
	complete := false
	d := uva.NewDecoder(f.Input(ctx))
	c, err := d.Next()
	for ; err == nil; c, err = d.Next() {
		size := caseSize{headerSize + 2*int64(c.Jumps) + int64(c.Rolls), int64(c.Players)}
		cases = c.Number
		all = all.plus(size)
		complete = complete || f.Difference == nil && !w.hasRoom(size)
		if complete {
			continue
		}
		w.slide(size)
		if f.Difference != nil && int64(f.Difference.Line) <= all.players {
			f.Case, complete = c.Number, true
		}
	}
	if err != io.EOF {
		return nil, err
	}
	f.Cases = cases
	before, err := numbersBeforeCases(fastio.NewReader(f.Input(ctx)), all.numbers)
	if err != nil {
		return nil, err
	}
	f.cases.hasCount = before > 0
	if len(w.cases) == 0 {
		return nil, nil
	}
	numbers, err := w.read(fastio.NewReader(f.Input(ctx)), before)
	if err != nil {
		return nil, err
	}
	f.cases.cases = w.split(numbers[1:])
	return mistake.ReplayInput(numbers), nil
}

// read returns the window as an input of its own, which begins with its number of cases.
func (w *window) read(in *fastio.Reader, before int64) ([]int32, error) {
	if err := skipNumbers(in, before+w.skipped); err != nil {
		return nil, err
	}
	numbers := append(make([]int32, 0, 1+w.total.numbers), int32(len(w.cases)))
	for range w.total.numbers {
		token, err := in.Next()
		if err != nil {
			return nil, err
		}
		number, err := token.Int("number", 0, math.MaxInt32)
		if err != nil {
			return nil, err
		}
		numbers = append(numbers, int32(number))
	}
	return numbers, nil
}

// split cuts the numbers of the window's cases into one slice for each case.
func (w *window) split(numbers []int32) (cases [][]int32) {
	for _, c := range w.cases {
		cases = append(cases, numbers[:c.numbers])
		numbers = numbers[c.numbers:]
	}
	return cases
}

// numbersBeforeCases is 1 if an accepted input has a T, and 0 if not. T is the one
// number that no case accounts for, so only the decoder needs to know how to tell it.
func numbersBeforeCases(in *fastio.Reader, inAllCases int64) (int64, error) {
	if err := skipNumbers(in, inAllCases); err != nil {
		return 0, err
	}
	if _, err := in.SkipFences(); err != nil {
		return 0, err
	}
	if _, err := in.Next(); err != io.EOF {
		return 1, err
	}
	return 0, nil
}

func skipNumbers(in *fastio.Reader, count int64) error {
	err := in.SkipTitles()
	for count > 0 && err == nil {
		count -= int64(in.SkipSmallInts(int(min(count-1, math.MaxInt32)), 0, 99))
		_, err = in.Next()
		count--
	}
	return err
}
