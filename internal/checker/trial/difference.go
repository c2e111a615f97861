package trial

import (
	"bytes"
	"fmt"
)

// A Difference is the first line of output that is wrong. Got and Want are
// quoted and cut short, or say that there is no such line.
type Difference struct {
	Line      int
	Got, Want string
}

// FirstDifference ignores white space at the end of a line or of the output.
func FirstDifference(got, want []byte) *Difference {
	got, want = trimEnd(got), trimEnd(want)
	for line := 1; len(got) > 0 || len(want) > 0; line++ {
		gotLine, gotRest, _ := bytes.Cut(got, []byte("\n"))
		wantLine, wantRest, _ := bytes.Cut(want, []byte("\n"))
		if !bytes.Equal(trimEnd(gotLine), trimEnd(wantLine)) {
			return &Difference{line, describe(gotLine, len(got) > 0), describe(wantLine, len(want) > 0)}
		}
		got, want = gotRest, wantRest
	}
	return nil
}

func trimEnd(text []byte) []byte { return bytes.TrimRight(text, " \t\r\n") }

func describe(line []byte, exists bool) string {
	const most = 100
	line = trimEnd(line)
	if !exists {
		return "the end of the output"
	} else if len(line) > most {
		return fmt.Sprintf("%q...", line[:most])
	}
	return fmt.Sprintf("%q", line)
}
