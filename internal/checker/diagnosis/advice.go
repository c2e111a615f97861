package diagnosis

import (
	"bytes"
	"context"
	"fmt"
	"io"
	"strings"
	"unicode/utf8"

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
		return f.timeAdvice()
	case f.Verdict == trial.MemoryLimit:
		return "Look for input or output that is held whole, and for memory that is kept after its use.\n"
	case f.Flooded:
		return "The program printed far more than the answer, and was stopped.\n"
	case f.Mistake != nil:
		return fmt.Sprintf("Likely mistake (%s): %s.\n", f.Mistake.ID, f.Mistake.Rule)
	case f.Verdict == trial.WrongAnswer && f.Silent && slices.ContainsFunc(f.Stderr, isOfTraceback):
		return "The program printed nothing, and ended with status 0 in spite of that error.\n"
	case f.Verdict == trial.WrongAnswer && f.Silent:
		return "The program printed nothing. If it buffers its output, it must flush that before it ends.\n" +
			"It must read standard input and write standard output, so take out any freopen, or other\n" +
			"use of files. If #ifndef ONLINE_JUDGE guards that, compile with -DONLINE_JUDGE, as UVa does.\n"
	}
	return ""
}

// encodingAdvice is for a test that snl reads, and most right programs cannot.
func (f *Failure) encodingAdvice() string {
	const advice = "The input %s, and the program gets it as it is. Few can read that,\n" +
		"and no judge sends it, so save the test as ASCII.\n"
	start, _ := io.ReadAll(io.LimitReader(f.Input(context.Background()), utf8.UTFMax))
	switch {
	case f.Verdict == trial.MemoryLimit:
		return ""
	case bytes.HasPrefix(start, []byte("\xff\xfe")) || bytes.HasPrefix(start, []byte("\xfe\xff")):
		return fmt.Sprintf(advice, "is in UTF-16")
	case bytes.HasPrefix(start, []byte("\ufeff")):
		return fmt.Sprintf(advice, "begins with a byte-order mark")
	}
	return ""
}

// isOfTraceback knows how Python, Java, C#, JavaScript, Go and Rust tell of an error.
func isOfTraceback(line string) bool {
	holds := func(word string) bool { return strings.Contains(line, word) }
	return slices.ContainsFunc([]string{"Traceback", "Exception", "Error", "panic", "goroutine "}, holds)
}

func (f *Failure) timeAdvice() string {
	text := ""
	if f.CPU < f.Wall/2 {
		text = "It used under half of that time as CPU time, so it waited, or the machine was busy.\n"
	}
	return text + "The usual causes of a slow solution are:\n" + indented(f.slowCauses) +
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
