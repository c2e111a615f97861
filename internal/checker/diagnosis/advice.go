package diagnosis

import (
	"fmt"
	"strings"

	"golang.org/x/exp/slices"

	"example.com/snl/internal/checker/trial"
)

func (f *Failure) advice() string {
	switch {
	case f.NeedsNoCount:
		return "The program passes an input with no T line. If that is the form it is for, use --no-count.\n"
	case f.Varies:
		return "The program's result varies: another run on this input ended differently.\n" +
			"Look for memory that is read before it is set, or outside an array.\n"
	case f.Verdict == trial.TimeOut:
		return f.timeAdvice() + f.twinAdvice
	case f.twinAdvice != "":
		return f.twinAdvice
	case f.Verdict == trial.MemoryLimit:
		return "Look for input or output that is held whole, and for memory that is kept after its use.\n"
	case f.Flooded:
		return "The program printed far more than the answer, and was stopped.\n"
	case f.Mistake != nil:
		return fmt.Sprintf("Likely mistake (%s): %s.\n", f.Mistake.ID, f.Mistake.Rule)
	case f.crashedAfterAnswer() && strings.HasPrefix(f.Ending, "exit status") && !slices.ContainsFunc(f.Stderr, isOfTraceback):
		return "A judge takes any status but 0 for a crash. In C built with -ansi, main must end with return 0.\n"
	case f.Verdict == trial.WrongAnswer && f.Silent && slices.ContainsFunc(f.Stderr, isOfTraceback):
		return "The program printed nothing, and ended with status 0 in spite of that error.\n"
	case f.Verdict == trial.WrongAnswer && f.Silent:
		return "The program printed nothing. If it buffers its output, it must flush that before it ends.\n" +
			"It must read standard input and write standard output, so take out any freopen, or other\n" +
			"use of files. If #ifndef ONLINE_JUDGE guards that, compile with -DONLINE_JUDGE, as UVa does.\n"
	}
	return ""
}

// isOfTraceback knows how Python, Java, C#, JavaScript, Go and Rust tell of an error.
func isOfTraceback(line string) bool {
	holds := func(word string) bool { return strings.Contains(line, word) }
	return slices.ContainsFunc([]string{"Traceback", "Exception", "Error", "panic", "goroutine "}, holds)
}

func (f *Failure) timeAdvice() string {
	waited := ""
	if f.CPU < f.Wall/2 {
		waited = "It used under half of its time as CPU time, so it waited, or the machine was busy.\n"
	}
	if f.isShort {
		return "An input this small takes no time, so look for an endless loop. The usual causes are:\n" +
			indented(f.timeCauses.anySize) + waited
	}
	return waited + "The usual causes of a slow solution are:\n" + indented(f.timeCauses.largeOnly) + indented(f.timeCauses.anySize) +
		"If the program is only slow, allow it more with --timeout.\n"
}

// RetryNotice tells of a time-out that did not repeat.
func RetryNotice(what string) string {
	return what + " timed out once but not again; a cold start or a busy machine can do that"
}

// UntidyNotice tells of a pass that the problem's own judge would not give. It is
// empty for any other trial.
func (p Problem) UntidyNotice(what string, t trial.Trial) string {
	if p.exactJudge == "" || t.Verdict != trial.Passed || t.UntidyLine == 0 {
		return ""
	}
	return fmt.Sprintf("%s passed, but line %d of its output is blank, ends in white space or has no line end; %s rejects that as a presentation error",
		what, t.UntidyLine, p.exactJudge)
}
