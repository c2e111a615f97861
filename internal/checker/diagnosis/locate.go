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

func locateInShortest(ctx context.Context, f *Failure) mistake.Input {
	if f.InputSize() > mistake.MaxShortestSize {
		return nil
	}
	text, err := io.ReadAll(f.Input(ctx))
	if err != nil {
		return nil
	}
	return mistake.ShortestInput(text)
}

// A window is some cases in a row, which together are small enough for the models.
type window struct {
	skipped int64 // numbers in the cases before
	cases   []caseSize
	total   caseSize
}

type caseSize struct{ numbers, players int64 }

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
	w.total = caseSize{w.total.numbers + c.numbers, w.total.players + c.players}
}

// locateInReplay returns the case of the wrong line, with as many before it as fit.
// A crash has no such line, and gets the first cases.
func locateInReplay(ctx context.Context, f *Failure) mistake.Input {
	var w window
	var lines int64
	complete := false
	d := uva.NewDecoder(f.Input(ctx))
	for c, err := d.Next(); err == nil; c, err = d.Next() {
		f.Cases = c.Number
		size := caseSize{headerSize + 2*int64(c.Jumps) + int64(c.Rolls), int64(c.Players)}
		complete = complete || f.Difference == nil && !w.hasRoom(size)
		if complete {
			continue
		}
		w.slide(size)
		lines += size.players
		if f.Difference != nil && int64(f.Difference.Line) <= lines {
			f.Case, complete = c.Number, true
		}
	}
	numbers, err := w.read(ctx, f)
	if err != nil || len(w.cases) == 0 {
		return nil
	}
	return mistake.ReplayInput(numbers)
}

// read returns the window as an input of its own, which begins with its number of cases.
func (w *window) read(ctx context.Context, f *Failure) ([]int32, error) {
	in := fastio.NewReader(f.Input(ctx))
	skipped := w.skipped
	if isCounted(in) {
		skipped++
	}
	in.Reset(f.Input(ctx))
	if err := skipNumbers(in, skipped); err != nil {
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

// isCounted reports whether an accepted input's first line is anything but a header.
func isCounted(in *fastio.Reader) bool {
	in.SkipTitles()
	for found := 1; found <= headerSize; found++ {
		in.Next()
		if ended, _ := in.AtLineEnd(); ended {
			return found != headerSize
		}
	}
	return true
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
