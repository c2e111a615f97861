// Package boardfile reads a board as people write one: a list of jumps, with no
// counts. It refuses a line that does not show which of its numbers are pairs.
package boardfile

import (
	"fmt"
	"io"
	"strconv"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"example.com/snl/engine"
	"example.com/snl/fastio"
)

// MaxSize is the most bytes that a board's file may have.
const MaxSize = 1 << 20

// Read returns a [*fastio.InputError] for a file that it refuses.
func Read(r io.Reader) (*engine.Board, error) {
	raw, err := io.ReadAll(io.LimitReader(r, MaxSize+1))
	if err != nil {
		return nil, err
	}
	start := fastio.Place{Line: 1, Column: 1}
	if len(raw) > MaxSize {
		return nil, start.Refuse(fastio.ErrLimit, "the file is past the limit of 1 MiB for a board")
	}
	text, _, err := transform.String(unicode.BOMOverride(transform.Nop), string(raw))
	if err != nil {
		return nil, err
	}
	jumps, err := findJumps(strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(text))
	if err != nil {
		return nil, err
	}
	if len(jumps) == 0 {
		return nil, start.Refuse(fastio.ErrEmpty, "the file has no jump; write each as two squares, such as 4 -> 14")
	}
	return newBoard(jumps)
}

func newBoard(jumps []jump) (*engine.Board, error) {
	board := new(engine.Board)
	var ends [engine.LastSquare]int
	for _, j := range jumps {
		from, err := j.from.square()
		if err != nil {
			return nil, err
		}
		to, err := j.to.square()
		switch {
		case err != nil:
			return nil, err
		case from == engine.LastSquare:
			return nil, j.from.Refuse(fastio.ErrRange, "100 is the winning square; a jump starts on 1 to 99")
		case ends[from] != 0 && ends[from] != to:
			return nil, j.from.Refuse(fastio.ErrRange, fmt.Sprintf("square %d has two different jumps, to %d and to %d", from, ends[from], to))
		}
		ends[from] = to
		if err := board.SetJump(from, to); err != nil {
			return nil, err
		}
	}
	return board, nil
}

func (n number) square() (int, error) {
	square, err := strconv.Atoi(n.digits)
	if err != nil || square < 1 || square > engine.LastSquare {
		return 0, n.Refuse(fastio.ErrRange, fmt.Sprintf("square %.20s is outside the range 1 to 100", n.digits))
	}
	return square, nil
}
