package stress

import (
	"bytes"
	"fmt"
	"strings"
)

const shownInputLines, shownStderrLines = 30, 10

// Describe tells a person what failed, and on what.
func (f *Failure) Describe() string {
	var text strings.Builder
	fmt.Fprintf(&text, "Run %d (shape %s) failed: %s.\n\n", f.Run, f.Shape, f.Verdict)
	if lines := lineCount(f.Input); lines < f.FirstLines {
		fmt.Fprintf(&text, "The input, shrunk from %d lines to %d", f.FirstLines, lines)
	} else {
		text.WriteString("The input")
	}
	if f.CutShort {
		text.WriteString(" (shrinking did not finish)")
	}
	fmt.Fprintf(&text, ":\n%s\n", indented(f.Input, shownInputLines))
	if d := f.Difference; d != nil {
		fmt.Fprintf(&text, "Line %d of the output differs:\n    expected %s\n    got      %s\n", d.Line, d.Want, d.Got)
	}
	switch {
	case f.Flooded:
		text.WriteString("The program printed far more than the answer, and was stopped.\n")
	case f.Verdict == Crash:
		fmt.Fprintf(&text, "The program ended with %s.\n", f.Ending)
	case f.Verdict == TimeOut:
		text.WriteString("The program was still running at the time limit.\n")
	}
	if len(f.Stderr) > 0 {
		fmt.Fprintf(&text, "Its standard error began:\n%s", indented(f.Stderr, shownStderrLines))
	}
	return text.String()
}

func indented(text []byte, most int) string {
	var out strings.Builder
	for line := range bytes.Lines(text) {
		if most--; most < 0 {
			out.WriteString("    ...\n")
			break
		}
		fmt.Fprintf(&out, "    %s\n", trimEnd(line))
	}
	return out.String()
}
