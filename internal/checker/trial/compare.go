package trial

import (
	"bufio"
	"bytes"
	"cmp"
	"fmt"
	"io"
)

const (
	// shownWidth is more than any line of an answer has.
	shownWidth = 100
	endOfText  = "the end of the output"
)

// A Difference is the first line of output that is wrong. Got and Want are
// quoted and cut short, or say that there is no such line.
type Difference struct {
	Line      int
	Got, Want string
}

// IsBlank reports whether the wrong line is blank.
func (d Difference) IsBlank() bool { return d.Got == `""` }

// A Comparison is what is wrong with an output.
type Comparison struct {
	// Difference ignores white space at the end of a line or of the output.
	Difference *Difference
	// UntidyLine is the first line that has such white space, other than the CR of
	// a CRLF, or that lacks its line end. It is 0 if none does.
	UntidyLine int
	Silent     bool // the output is only white space
	// Unfinished means that the output is a beginning of the answer: its only fault is that it ends early.
	Unfinished bool
}

// Compare reads as much of got and want as it needs, and keeps little of either.
// The lines of want are tidy, and none is blank.
func Compare(got, want io.Reader) (Comparison, error) {
	output, answer := newLineReader(got), newLineReader(want)
	var c Comparison
	for line := 1; ; line++ {
		line += skipSameLines(output, answer)
		hasOutput, hasAnswer := output.next(), answer.next()
		if !hasOutput && !hasAnswer {
			break
		}
		if output.cut || !bytes.Equal(output.text, answer.text) {
			endsInLine := output.unended && bytes.HasPrefix(answer.text, output.text)
			c.Difference = &Difference{line, output.describe(), answer.describe()}
			c.Unfinished = endsInLine || c.Difference.Got == endOfText
			break
		}
		if c.UntidyLine == 0 && hasOutput && (!output.tidy || !hasAnswer) {
			c.UntidyLine = line
		}
	}
	c.Silent = !output.sawText
	return c, cmp.Or(output.err, answer.err)
}

// skipSameLines passes the whole lines that both have in memory, if they are the
// same bytes, and counts them. That is many times faster than a line at a time.
func skipSameLines(a, b *lineReader) int {
	size := min(a.src.Buffered(), b.src.Buffered())
	textA, _ := a.src.Peek(size)
	textB, _ := b.src.Peek(size)
	lines := textA[:bytes.LastIndexByte(textA, '\n')+1]
	if len(lines) == 0 || !bytes.HasPrefix(textB, lines) {
		return 0
	}
	a.src.Discard(len(lines))
	b.src.Discard(len(lines))
	return bytes.Count(lines, []byte("\n"))
}

// A lineReader keeps the start of one line at a time.
type lineReader struct {
	src     *bufio.Reader
	text    []byte // with no white space at its end
	cut     bool   // the line has more text than that
	tidy    bool   // just an LF or a CRLF follows its text
	unended bool   // the input ends within the line
	sawText bool   // in any line so far
	err     error
}

func newLineReader(src io.Reader) *lineReader {
	return &lineReader{src: bufio.NewReaderSize(src, 64<<10)}
}

// next reports whether there was another line. If not, it leaves an empty one.
func (r *lineReader) next() bool {
	part, err := r.src.ReadSlice('\n')
	exists := len(part) > 0
	r.text, r.cut = trimEnd(part), false
	ending := string(part[len(r.text):])
	r.tidy = ending == "\n" || ending == "\r\n"
	r.unended = err == io.EOF
	if err == bufio.ErrBufferFull {
		r.text = bytes.Clone(r.text)
	}
	for err == bufio.ErrBufferFull {
		part, err = r.src.ReadSlice('\n')
		r.cut = r.cut || len(trimEnd(part)) > 0
	}
	if err != io.EOF {
		r.err = cmp.Or(r.err, err)
	}
	r.sawText = r.sawText || r.hasText()
	return exists
}

func (r *lineReader) hasText() bool { return len(r.text) > 0 || r.cut }

// describe reads on from a blank line, which does not count if only blank ones follow.
func (r *lineReader) describe() string {
	if len(r.text) > shownWidth || r.cut {
		return fmt.Sprintf("%q...", r.text[:min(len(r.text), shownWidth)])
	}
	quoted := fmt.Sprintf("%q", r.text)
	for !r.hasText() {
		if !r.next() {
			return endOfText
		}
	}
	return quoted
}

func trimEnd(text []byte) []byte {
	end := len(text)
	for end > 0 && isWhite[text[end-1]] {
		end--
	}
	return text[:end]
}

var isWhite = [256]bool{' ': true, '\t': true, '\r': true, '\n': true}
