package validate

import (
	"fmt"
	"io"
	"math"

	"example.com/snl/engine"
	"example.com/snl/internal/statement"
)

// Replay checks an input for UVa 11459. The error is that of a failed read.
func Replay(r io.Reader) (Result, error) { return check(r, (*checker).replay) }

func (c *checker) replay() {
	if !c.firstLine("the number of cases") {
		return
	}
	if len(c.fields) == 3 {
		c.fault(CountFirst)
		for number := int64(1); c.replayCase(number) && c.next(); number++ {
		}
		return
	}
	if !c.holds(1, "the number of cases") {
		return
	}
	cases, ok := c.number(0, "the number of cases", 1, math.MaxInt32)
	for number := int64(1); ok && number <= cases; number++ {
		ok = c.next()
		if !ok {
			c.endsEarly(fmt.Sprintf("case %d of %d", number, cases))
		} else {
			ok = c.replayCase(number)
		}
	}
	if ok {
		c.end("the last case")
	}
}

// replayCase checks the case whose header is the current line. It returns
// false if there is no telling where the next one begins.
func (c *checker) replayCase(number int64) bool {
	if !c.holds(3, "the numbers of players, jumps and rolls") {
		return false
	}
	c.number(0, "the number of players", 1, statement.Players)
	jumps, jumpsOK := c.number(1, "the number of jumps", 1, math.MaxInt32)
	rolls, rollsOK := c.number(2, "the number of rolls", 1, statement.Rolls)
	if !jumpsOK || !rollsOK {
		return false
	}
	var endpointLines [engine.LastSquare + 1]int64
	for i := int64(1); i <= jumps; i++ {
		if !c.next() {
			c.endsEarly(fmt.Sprintf("jump %d of %d in case %d", i, jumps, number))
			return false
		}
		c.jump(&endpointLines)
	}
	for i := int64(1); i <= rolls; i++ {
		if !c.next() {
			c.endsEarly(fmt.Sprintf("roll %d of %d in case %d", i, rolls, number))
			return false
		}
		if c.holds(1, "one roll") {
			c.number(0, "a roll", 1, engine.MaxRoll)
		}
		i += int64(len(c.fields) - 1) // rolls that share a line are still rolls
	}
	return true
}

func (c *checker) jump(endpointLines *[engine.LastSquare + 1]int64) {
	if !c.holds(2, "a jump's start and end") {
		return
	}
	for i, name := range []string{"a jump's start", "a jump's end"} {
		square, _ := c.number(i, name, 1, engine.LastSquare)
		if square < 1 || square > engine.LastSquare {
			continue
		}
		if i == 0 && square == engine.LastSquare {
			c.fault("no jump may start on 100")
		}
		if first := endpointLines[square]; first != 0 {
			c.fault(fmt.Sprintf("no square may hold two endpoints, and %d has one on line %d", square, first))
		} else {
			endpointLines[square] = c.lines.number
		}
	}
}
