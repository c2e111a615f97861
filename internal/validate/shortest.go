package validate

import (
	"bytes"
	"fmt"
	"io"

	"example.com/snl/internal/statement"
)

// Shortest checks an input for the CodinGame problem. The error is that of a failed read.
func Shortest(r io.Reader) (Result, error) { return check(r, (*checker).shortest) }

func (c *checker) shortest() {
	const count = "the number of squares"
	if !c.firstLine(count) || !c.holds(1, count) {
		return
	}
	countLine := c.lines.number
	squares, ok := c.number(0, count, 1, statement.Squares)
	if !ok || squares < 1 {
		return
	}
	letterLines := map[string]int64{}
	for i := int64(1); i <= squares; i++ {
		if !c.next() {
			c.endsEarly(fmt.Sprintf("square %d of %d", i, squares))
			return
		}
		if c.holds(1, "one square") {
			c.square(squares, letterLines)
		}
	}
	for _, letter := range []string{"S", "E"} {
		if letterLines[letter] == 0 {
			c.faultAt(countLine, "the board must have one "+letter+", and has none")
		}
	}
	c.end("the last square")
}

func (c *checker) square(squares int64, letterLines map[string]int64) {
	text := c.fields[0]
	if !isLetter(text[0]) {
		c.number(0, "a square's number", 1-squares, squares-1)
		return
	}
	letter := string(bytes.ToUpper(text))
	switch {
	case letter != "S" && letter != "E" && letter != "R":
		c.fault(fmt.Sprintf("a square must be S, E, R or an integer, not %.20q", text))
		return
	case letter != string(text):
		c.fault(fmt.Sprintf("a square must be written %s, not %s", letter, text))
	}
	if first := letterLines[letter]; first == 0 {
		letterLines[letter] = c.lines.number
	} else if letter != "R" {
		c.fault(fmt.Sprintf("the board must have one %s, and has another on line %d", letter, first))
	}
}
