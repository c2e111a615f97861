package diagnosis

import (
	"bufio"
	"bytes"
	"context"
	"fmt"
	"io"
	"strings"

	"example.com/snl/internal/checker/trial"
	"example.com/snl/internal/show/prose"
)

// A report shows an input whole if it has up to WholeLines, and otherwise its FirstLines.
const WholeLines, FirstLines = 60, 30

// widestLine is how many bytes of a line a report shows.
const widestLine = 200

// ShowInput returns the input, or how it begins. The note follows "The input".
func (f *Failure) ShowInput(note string) string {
	text := Decoded(f.Input(context.Background()))
	return fmt.Sprintf("The input%s:\n%s", note, indented(opening(text)))
}

// opening returns the lines of a text that a report has room for.
func opening(text io.Reader) (lines []string) {
	in := bufio.NewReader(text)
	for {
		line, isCut, err := in.ReadLine()
		if err != nil {
			return lines
		}
		if len(lines) == WholeLines {
			return append(lines[:FirstLines], "...")
		}
		line = bytes.TrimRight(line, " \t\r")
		shown := string(line[:min(len(line), widestLine)])
		if len(line) > widestLine {
			shown += "..."
		}
		lines = append(lines, shown)
		for isCut {
			_, isCut, _ = in.ReadLine()
		}
	}
}

// InputLines counts the lines of the input.
func (f *Failure) InputLines() int {
	var size trial.TextSize
	io.Copy(&size, Decoded(f.Input(context.Background())))
	return size.Lines
}

func indented(lines []string) string {
	var out strings.Builder
	for _, line := range lines {
		fmt.Fprintf(&out, "    %s\n", prose.Printable(line))
	}
	return out.String()
}
