package engine

import (
	"fmt"
	"math"

	"example.com/snl/internal/kernel"
)

// MaxSquares is the most squares that a Track holds.
const MaxSquares = 1_000_000

// A Kind says what a square of a Track does.
type Kind uint8

// The kinds of square.
const (
	Forced Kind = iota // a number: a turn moves by exactly that many squares
	Throw              // R: a turn is a throw of 1 to 6 forward
	Start              // S: like Throw, and the game begins here
	End                // E: landing exactly here wins
)

// String returns the name of the constant.
func (k Kind) String() string {
	if k > End {
		return fmt.Sprintf("Kind(%d)", uint8(k))
	}
	return [...]string{Forced: "Forced", Throw: "Throw", Start: "Start", End: "End"}[k]
}

// A Square is one place on a Track.
type Square struct {
	Kind Kind
	Move int // for Forced only: up to 2,147,483,647 squares, forward or back
}

// FreeThrow stands for a Throw square in [Track.AppendMoves]. It is math.MinInt32,
// or -2,147,483,648: the one int32 that is not a valid move.
const FreeThrow = kernel.FreeThrow

// A Track is a row of squares with one Start and one End. A move that would
// leave it does not exist, so a number that points off it is a dead end.
type Track struct {
	moves      []int32 // FreeThrow for each square that holds no number
	start, end int     // the numbers of the Start and End squares, or 0 until they are appended
}

// Reset empties the track, and makes room for the given number of squares.
func (t *Track) Reset(room int) error {
	if room < 0 || room > MaxSquares {
		return fmt.Errorf("%w: %d squares is outside 0 to %d", ErrTrack, room, MaxSquares)
	}
	if room > cap(t.moves) {
		t.moves = make([]int32, room)
	}
	*t = Track{moves: t.moves[:0]}
	return nil
}

// Append adds a square after the last.
func (t *Track) Append(s Square) error {
	number, move := len(t.moves)+1, int32(FreeThrow)
	switch {
	case number > MaxSquares:
		return tooManySquares()
	case s.Kind == Forced && -math.MaxInt32 <= s.Move && s.Move <= math.MaxInt32:
		move = int32(s.Move)
	case s.Kind > End || s.Move != 0:
		return fmt.Errorf("%w: kind %d cannot have a move of %d", ErrSquare, s.Kind, s.Move)
	case s.Kind == Start && t.start != 0:
		return fmt.Errorf("%w: a second S (start); the first is square %d", ErrTrack, t.start)
	case s.Kind == End && t.end != 0:
		return fmt.Errorf("%w: a second E (end); the first is square %d", ErrTrack, t.end)
	case s.Kind == Start:
		t.start = number
	case s.Kind == End:
		t.end = number
	}
	t.moves = append(t.moves, move)
	return nil
}

// AppendMoves is the fast way to add many squares: a Throw square for each
// FreeThrow, and a Forced square for any other move.
func (t *Track) AppendMoves(moves []int32) error {
	if len(moves) > MaxSquares-len(t.moves) {
		return tooManySquares()
	}
	t.moves = append(t.moves, moves...)
	return nil
}

func tooManySquares() error { return fmt.Errorf("%w: more than %d squares", ErrTrack, MaxSquares) }

// Check returns an error unless the track has both its Start and its End.
func (t *Track) Check() error {
	switch {
	case t == nil || t.start == 0:
		return fmt.Errorf("%w: no S (start) square", ErrTrack)
	case t.end == 0:
		return fmt.Errorf("%w: no E (end) square", ErrTrack)
	}
	return nil
}

// Len returns the number of squares.
func (t *Track) Len() int { return len(t.moves) }

// Ends returns the numbers of the Start and End squares; 0 for one not there.
func (t *Track) Ends() (start, end int) { return t.start, t.end }

// Square returns the square with the given number, if the track has it.
func (t *Track) Square(number int) (s Square, ok bool) {
	switch {
	case number < 1 || number > len(t.moves):
		return Square{}, false
	case number == t.start:
		return Square{Kind: Start}, true
	case number == t.end:
		return Square{Kind: End}, true
	case t.moves[number-1] == FreeThrow:
		return Square{Kind: Throw}, true
	}
	return Square{Kind: Forced, Move: int(t.moves[number-1])}, true
}
