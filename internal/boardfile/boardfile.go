// Package boardfile reads a board as people write one: a list of jumps. It takes one
// only if every clue agrees on which numbers are jumps, and on which way they run.
// Its grammar is closed: a form that it refuses is answered by an edit to the file.
//
// The stages have a file each:
//
//	comments.go   blanks out the comments and the ordinals
//	quotes.go     finds the quotes that may end a comment
//	numbers.go    finds each number, and refuses one that is not whole
//	words.go      reads what the words before a number say of it
//	columns.go    reads a line of column names, which may turn the pairs below it round
//	pairs.go      joins the numbers into jumps, and sets counts aside
//	advice.go     words the edits that refusals suggest
//	doubts.go     refuses a reading that another clue speaks against, and changes none
//	labels.go     works out each jump's labels
//	misfits.go    refuses a jump that does not fit its label, or lacks one
//	strays.go     refuses a pair that may not be a jump at all
//	checks.go     holds the jumps to their counts and the rules
package boardfile

import (
	"cmp"
	"io"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"example.com/snl/engine"
	"example.com/snl/fastio"
)

// MaxSize is the most bytes that a board's file may have.
const MaxSize = 1 << 20

var fileStart = fastio.Place{Line: 1, Column: 1}

// Read returns a [*fastio.InputError] for a file that it refuses. The notice, if
// there is one, tells of a line that could have been read in another way.
func Read(r io.Reader) (board *engine.Board, notice string, err error) {
	written, err := readText(r)
	if err != nil {
		return nil, "", err
	}
	bare, err := withoutComments(written)
	if err != nil {
		return nil, "", err
	}
	l := &listing{text: bare, written: written}
	if err := cmp.Or(l.doubtCells(), l.findPairs(), l.checkCounts()); err != nil {
		return nil, "", err
	}
	notice = l.dropTwoCounts()
	if err := l.checkSquares(); err != nil {
		return nil, "", err
	}
	// Pairs that are turned round may break a board's rules too, so their own cause comes first.
	if err := l.doubt(); err != nil {
		return nil, "", err
	}
	board, err = l.board()
	return board, notice, err
}

// A text is a file in UTF-8, with an LF before each line, the first included.
type text string

func readText(r io.Reader) (text, error) {
	raw, err := io.ReadAll(io.LimitReader(r, MaxSize+1))
	if err != nil {
		return "", err
	}
	if len(raw) > MaxSize {
		return "", fileStart.Refuse(fastio.ErrLimit, "the file is past the limit of 1 MiB for a board; keep only its list of jumps")
	}
	decoded, _, err := transform.String(unicode.BOMOverride(transform.Nop), string(raw))
	return text("\n" + strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(decoded)), err
}

func (t text) place(offset int) fastio.Place {
	before := string(t[:offset])
	return fastio.Place{Line: int64(strings.Count(before, "\n")), Column: int64(len(lastLine(before)) + 1)}
}

func lastLine(s string) string { return s[strings.LastIndexByte(s, '\n')+1:] }
