package diagnosis

import (
	"fmt"
	"runtime"

	"example.com/snl/internal/checker/trial"
)

// Each piece of advice first says what the runs showed. A cause that no run proved comes
// after that, and only as something to look for.

// testAdvice never excuses the program, since a fault such as a blank line may have nothing to do with the failure.
func (f *Failure) testAdvice() string {
	if f.testFault == nil || f.Mistake != nil {
		return ""
	}
	return "This test breaks the problem's statement, which may be the cause of the failure:\n" +
		indented([]string{fmt.Sprintf("line %d: %s", f.testFault.Line, f.testFault.Rule)})
}

func (f *Failure) advice() string {
	switch {
	case f.NeedsNoCount:
		return f.noCountAdvice()
	case f.Varies:
		return "The program's result varies: another run on this input ended differently. Look for memory that is read\n" +
			"before it is set or outside an array, and for any use of chance, the clock, threads or other files.\n"
	case f.Verdict == trial.TimeOut:
		return f.timeAdvice(runtime.GOOS) + f.copyAdvice
	case f.copyAdvice != "":
		return f.copyAdvice
	case f.Verdict == trial.MemoryLimit:
		return "Look for a large array, input or output that is held whole, and memory that is kept after its use.\n" +
			"The peak also includes what the language's runtime needs.\n"
	case f.Mistake != nil:
		return fmt.Sprintf("Likely mistake (%s): %s.\n", f.Mistake.ID, f.Mistake.Rule)
	case f.onlyStatusWasWrong():
		return "A judge takes any status but 0 for a crash. In C built with -ansi, main must end with return 0.\n"
	case f.Verdict == trial.WrongAnswer && f.Silent && !f.Flooded:
		return f.silenceAdvice()
	}
	return ""
}

func (f *Failure) boundsAdvice() string {
	if !f.SegfaultOrAbort || f.Mistake != nil {
		return ""
	}
	return "One thing to look for is an array that is too small or an index out of range, which -fsanitize=address finds in C and C++.\n"
}

func (f *Failure) noCountAdvice() string {
	text := "The program passes a small input with no T line, and fails it with one.\n" +
		"If the form with no T line is the one that it is for, use --no-count.\n"
	if f.UsersOwn {
		text += "That flag does not change your own tests, so take their T lines out too.\n"
	}
	return text
}

func (f *Failure) silenceAdvice() string {
	text := "The program printed nothing"
	if len(f.Output) > 0 {
		text += " but white space"
	}
	text += ", and ended with status 0. "
	if len(f.Stderr) > 0 {
		text += "If its standard error shows an error, begin there.\nOtherwise look for:\n"
	} else {
		text += "Look for:\n"
	}
	return text + indented([]string{
		"a path through the program that ends without printing",
		"buffered output that is never flushed",
		"a freopen, or other use of files in place of standard input and output",
		"a freopen under #ifndef ONLINE_JUDGE; compile with -DONLINE_JUDGE, as UVa does",
	})
}

func (f *Failure) timeAdvice(goos string) string {
	const allowMore = "If the program is only slow, or slow to start, allow it more with --timeout.\n"
	waited := ""
	if f.CPU < f.Wall/2 && trial.CountsChildren(goos) {
		waited = "The program used under half of its time as CPU time, so it waited, or the machine was busy.\n"
	}
	if f.hasFewLines() {
		return "The input and the answer are short, so first look for an endless loop. The usual causes are:\n" +
			indented(f.timeCauses.anySize) + waited + allowMore
	}
	return waited + "The usual causes of a slow solution are:\n" + indented(f.timeCauses.largeOnly) + indented(f.timeCauses.anySize) + allowMore
}

// RetryNotice tells of a time-out that did not repeat.
func RetryNotice(what string) string {
	return what + " timed out once but not again; a cold start, a busy machine or a run close to the limit can do that"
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
