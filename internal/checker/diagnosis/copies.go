package diagnosis

import (
	"context"
	"fmt"

	"golang.org/x/exp/slices"

	"example.com/snl/internal/checker/trial"
	"example.com/snl/internal/show/prose"
)

// mostSuspects is how many cases are each run alone, when no wrong line tells which one failed.
const mostSuspects = 10

// tryCopies runs the program on copies of the failing input, which each differ from it in one
// way. If the program passes a copy, tryCopies returns advice that names the difference.
func (p Problem) tryCopies(ctx context.Context, r trial.Runner, f *Failure) string {
	if f.Verdict == trial.TimeOut {
		// A program that is close to the limit can pass a copy by luck. So a long input, on
		// which a program may be merely slow, gets no copy, and a short one must pass with time to spare.
		if !f.hasFewLines() {
			return ""
		}
		r.Timeout /= 2
	}
	if plain, oddities := asJudgeSends(ctx, f.Test); oddities != nil && p.passes(ctx, r, plain) {
		return fmt.Sprintf("The test has %s.\nThe program passes the same test as a judge would send it: ASCII, with an LF after every line.\n",
			prose.List(oddities))
	}
	advice := p.tryCasesAlone(ctx, r, f)
	if advice == "" {
		advice = p.tryOtherForm(ctx, r, f.cases)
	}
	// Those copies were also put in the statement's layout. To rule that out as the cause,
	// the same cases must still fail when only their layout is changed.
	if advice == "" || p.probe(ctx, r, f.cases.text(f.cases.cases...)).Verdict != f.Verdict {
		return ""
	}
	return advice
}

func (p Problem) tryCasesAlone(ctx context.Context, r trial.Runner, f *Failure) string {
	subject, suspects := f.suspectCases()
	failsAlone := func(c []int32) bool { return !p.passes(ctx, r, f.cases.text(c)) }
	if suspects == nil || slices.ContainsFunc(suspects, failsAlone) {
		return ""
	}
	return subject + " passes alone, so the fault shows only with several cases. Look for:\n" + indented([]string{
		"a variable that is not reset",
		"input that is not read, such as later cases or the rolls after a win",
		"output between the cases",
		"a buffer that is too small",
	})
}

// suspectCases returns the case of the wrong line, if others came before it. A crash or
// a time-out may have come in any case, so all of them are suspects. subject is "Case 2" or "Each case", for the report.
func (f *Failure) suspectCases() (subject string, suspects [][]int32) {
	switch held := f.cases.cases; {
	case len(held) < 2:
	case f.Difference != nil && f.Difference.IsBlank(): // the report names that as the fault
	case f.Case != 0:
		return fmt.Sprint("Case ", f.Case), held[len(held)-1:]
	case len(held) <= mostSuspects && int64(len(held)) == f.Cases:
		return "Each case", held
	}
	return "", nil
}

// tryOtherForm adds a T line to a test that lacks one. Under --no-count, it takes a test's T line out.
func (p Problem) tryOtherForm(ctx context.Context, r trial.Runner, test caseList) string {
	expected := caseList{hasCount: !p.NoCount}
	switch {
	case len(test.cases) == 0 || test.hasCount == expected.hasCount || !p.passes(ctx, r, expected.text(test.cases...)):
		return ""
	case test.hasCount:
		return "The test has a T line. The program gets past this failure if that line is taken out.\n"
	}
	return "The test has no T line, which gives the number of cases. The program gets past this failure if one is added.\n"
}

// A caseList is some cases of a replay input. It ends with the case of the wrong line, if there is one.
type caseList struct {
	hasCount bool      // the input begins with a T line
	cases    [][]int32 // the numbers of each case
}

// text returns an input that has only the given cases, in the statement's layout.
func (l caseList) text(cases ...[]int32) (text []byte) {
	if l.hasCount {
		text = fmt.Appendln(text, len(cases))
	}
	for _, c := range cases {
		text = fmt.Appendln(text, c[0], c[1], c[2])
		firstRoll := headerSize + 2*int(c[1])
		for at := headerSize; at < firstRoll; at += 2 {
			text = fmt.Appendln(text, c[at], c[at+1])
		}
		for _, roll := range c[firstRoll:] {
			text = append(text, '0'+byte(roll), '\n')
		}
	}
	return text
}
