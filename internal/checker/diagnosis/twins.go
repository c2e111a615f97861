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

// tryTwins runs the program on twins of the failing input, which are simpler than it in one
// way. If the program passes a twin, that difference is the cause, and tryTwins returns advice.
func (p Problem) tryTwins(ctx context.Context, r trial.Runner, f *Failure) string {
	if twin, oddities := asJudgeSends(ctx, f.Test); oddities != nil && p.passes(ctx, r, twin) {
		return fmt.Sprintf("The test has %s.\nThe program passes the same test as a judge would send it: ASCII, with an LF after every line.\n",
			prose.List(oddities))
	}
	subject, suspects := f.suspectCases()
	failsAlone := func(c []int32) bool { return !p.passes(ctx, r, f.cases.text(c)) }
	if suspects == nil || slices.ContainsFunc(suspects, failsAlone) {
		return ""
	}
	// A case alone also has the statement's layout, so the cases must still fail together in that layout.
	if p.probe(ctx, r, f.cases.text(f.cases.cases...)).Verdict != f.Verdict {
		return ""
	}
	return subject + " passes alone, so something is left over from an earlier case:\n" +
		"a variable that is not reset, or input that is not read.\n"
}

// suspectCases returns the case of the wrong line, if others came before it. A crash or
// a time-out may have come in any case, so all of them are suspects. The subject names them in a sentence.
func (f *Failure) suspectCases() (subject string, suspects [][]int32) {
	switch held := f.cases.cases; {
	case len(held) < 2:
	case f.Verdict == trial.TimeOut && !f.isShort: // the cases may only be slow together
	case f.Case != 0:
		return fmt.Sprint("Case ", f.Case), held[len(held)-1:]
	case len(held) <= mostSuspects && int64(len(held)) == f.Cases:
		return "Each case", held
	}
	return "", nil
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
