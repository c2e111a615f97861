// Package validate checks an input strictly against its problem's statement.
// Unlike the solvers it cares about layout and goes on past a fault, so it
// reads lines its own way.
package validate

import (
	"bufio"
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"strconv"

	"golang.org/x/exp/slices"

	"example.com/snl/internal/show/prose"
)

// MaxFaults is the most faults that a Result lists.
const MaxFaults = 20

// A Fault is a rule that a line breaks.
type Fault struct {
	Line int64
	Rule string
}

// These rules are about a file's line ends and its T line. Every other rule is worded where it is checked.
const (
	OnlyLF     = "a line must end with LF alone, not CR or CRLF (later such lines are not listed)"
	LastLF     = "the last line must end with LF"
	CountFirst = "the input must begin with the number of cases, on a line of its own"
)

// A Result lists faults by line. The input is valid if there are none.
type Result struct {
	Faults []Fault
	More   bool // there are faults beyond those listed
}

// A checker gives the fields of one line at a time, and collects faults.
type checker struct {
	lines  lineReader
	fields [][]byte
	result Result
	sawCR  bool
	gaveUp bool // at a line that may never end
}

func check(r io.Reader, rules func(*checker)) (Result, error) {
	c := &checker{lines: lineReader{src: bufio.NewReaderSize(&endingOnce{Reader: r}, 64<<10)}}
	if c.checkEncoding() {
		rules(c)
	}
	slices.SortStableFunc(c.result.Faults, func(a, b Fault) int { return cmp.Compare(a.Line, b.Line) })
	if c.lines.err != nil && c.lines.err != io.EOF {
		return Result{}, c.lines.err
	}
	return c.result, nil
}

func (c *checker) faultAt(line int64, rule string) {
	if c.gaveUp {
		return
	}
	if len(c.result.Faults) == MaxFaults {
		c.result.More = true
		return
	}
	c.result.Faults = append(c.result.Faults, Fault{line, rule})
}

func (c *checker) fault(rule string) { c.faultAt(c.lines.number, rule) }

// endsEarly reports, on the line after the last, that something is missing.
func (c *checker) endsEarly(missing string) {
	c.faultAt(c.lines.number+1, "the input ends before "+missing)
}

// checkEncoding returns false if the input cannot be read as lines.
func (c *checker) checkEncoding() bool {
	if c.lines.skipPrefix("\xff\xfe") || c.lines.skipPrefix("\xfe\xff") {
		c.faultAt(1, "the file is UTF-16; it must be ASCII")
		return false
	}
	if c.lines.skipPrefix("\xef\xbb\xbf") {
		c.faultAt(1, "the file begins with a byte-order mark; it must be ASCII")
	}
	return true
}

// next moves to the next line that has fields, checking the layout on the way.
// It returns false at the end of the input, or once the check has ended.
func (c *checker) next() bool {
	for !c.result.More && !c.gaveUp && c.lines.next() {
		line := &c.lines
		if line.sawCR && !c.sawCR {
			c.sawCR = true
			c.fault(OnlyLF)
		}
		if line.tooLong {
			c.fault(fmt.Sprintf("the line is longer than %d bytes, so the check ends here", maxLineSize))
			c.gaveUp = true
			break
		}
		c.fields = c.fields[:0]
		size := -1
		for field := range bytes.FieldsSeq(line.text) {
			c.fields, size = append(c.fields, field), size+len(field)+1
		}
		if len(c.fields) == 0 {
			c.fault("a line must not be blank")
			continue
		}
		if size != len(line.text) || bytes.Count(line.text, []byte(" ")) != len(c.fields)-1 {
			c.fault("items must be separated by single spaces, with none before or after")
		}
		if line.unended {
			c.fault(LastLF)
		}
		return true
	}
	return false
}

// firstLine moves to the first line that is not a title.
func (c *checker) firstLine(what string) bool {
	for c.next() {
		if first := c.fields[0]; first[0] != '#' && !(len(first) > 1 && isLetter(first[0]) && isLetter(first[1])) {
			return true
		}
		c.fault("the input must begin with " + what + ", not with a title")
	}
	c.endsEarly(what)
	return false
}

func isLetter(c byte) bool { return (c|0x20)-'a' < 26 }

// holds reports whether the line has exactly n fields.
func (c *checker) holds(n int, what string) bool {
	if len(c.fields) != n {
		c.fault(fmt.Sprintf("the line must hold %s, but has %s", what, prose.Count(len(c.fields), "item")))
	}
	return len(c.fields) == n
}

// number checks field i. It returns ok for any integer, in range or not.
func (c *checker) number(i int, name string, low, high int64) (value int64, ok bool) {
	text := c.fields[i]
	value, err := strconv.ParseInt(string(text), 10, 64)
	// ParseInt gives up at an overflow, before it sees the rest.
	tooLarge := errors.Is(err, strconv.ErrRange) && len(bytes.TrimLeft(text[1:], "0123456789")) == 0
	if err != nil && !tooLarge {
		c.fault(fmt.Sprintf("%s must be an integer, not %.20q", name, text))
		return 0, false
	}
	var plain [20]byte
	if value < low || value > high {
		c.fault(fmt.Sprintf("%s must be from %d to %d, not %.24s", name, low, high, text))
	} else if !bytes.Equal(strconv.AppendInt(plain[:0], value, 10), text) {
		c.fault(fmt.Sprintf("%s must be written %d, not %.24s", name, value, text))
	}
	return value, true
}

func (c *checker) end(last string) {
	if c.next() {
		c.fault("nothing may follow " + last)
	}
}
