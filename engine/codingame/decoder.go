package codingame

import (
	"errors"
	"fmt"
	"io"
	"math"

	"example.com/snl/engine"
	"example.com/snl/fastio"
	"example.com/snl/internal/kernel"
)

const (
	// blockSize is how many squares pass to the track at a time: few enough
	// for them and their text to stay in the first-level cache.
	blockSize = 2048
	// payingRun is the fewest squares for which a bulk read beats tokens.
	payingRun = 8
)

// A Decoder reads the one track of an input. The zero Decoder needs a Reset.
type Decoder struct {
	in      fastio.Reader
	track   engine.Track
	decoded bool
	err     error
	opening opening
	block   [blockSize]int32
}

// NewDecoder returns a Decoder that reads from r.
func NewDecoder(r io.Reader) *Decoder {
	d := new(Decoder)
	d.Reset(r)
	return d
}

// Reset starts on a new input, keeping the buffers.
// Input that was read ahead is dropped, even if Reset is given the same reader again.
func (d *Decoder) Reset(r io.Reader) {
	d.in.Reset(r)
	d.decoded, d.err = false, nil
	d.opening = opening{}
}

// Decode reads the track, which is valid until Reset; further calls return the
// same result, or the error of an End that failed. It does not look past the
// last declared square; see [Decoder.End].
func (d *Decoder) Decode() (*engine.Track, error) {
	if !d.decoded {
		d.decoded, d.err = true, d.readTrack()
		if refusal, ok := errors.AsType[*fastio.InputError](d.err); ok && d.mayBeOtherPuzzle() {
			refusal.Message += otherPuzzleHint
		}
	}
	if d.err != nil {
		return nil, d.err
	}
	return &d.track, nil
}

// End checks that nothing follows the track, which it reads if Decode has not.
// It waits for the end of the input.
func (d *Decoder) End() error {
	if _, err := d.Decode(); err != nil {
		return err
	}
	d.err = d.checkNothingFollows()
	return d.err
}

func (d *Decoder) checkNothingFollows() error {
	if _, err := d.in.SkipFences(); err != nil {
		return err
	}
	token, err := d.in.Next()
	switch _, isLetter := letterKind(token); {
	case err == io.EOF:
		return nil
	case err != nil:
		return err
	case isLetter || token.IsNumber():
		return token.Refuse(fastio.ErrExtra,
			fmt.Sprintf("%s follows the last square; the count of %d may be too small", token.Quote(), d.track.Len()))
	}
	return token.Refuse(fastio.ErrExtra, token.Quote()+" follows the last square")
}

func (d *Decoder) readTrack() error {
	count, countPlace, err := d.readCount()
	if err == nil {
		d.opening.lastLine = countPlace.Line
		err = d.track.Reset(count)
	}
	if err == nil {
		err = d.readSquares(count)
	}
	if err != nil {
		return err
	}
	if err := d.track.Check(); err != nil {
		return countPlace.Refuse(engine.ErrTrack, fmt.Sprintf("%v among the %d declared", err, count))
	}
	return nil
}

func (d *Decoder) readCount() (int, fastio.Place, error) {
	if err := d.in.SkipTitles(); err != nil {
		return 0, fastio.Place{}, err
	}
	count := 0
	token, err := d.in.Next()
	switch _, isSquare := letterKind(token); {
	case err == io.EOF:
		err = token.Refuse(fastio.ErrEmpty, "the input is empty, or has only titles; expected the number of squares")
	case err == nil && isSquare:
		err = token.Refuse(fastio.ErrSyntax, "no N line: the number of squares must come before "+token.Quote())
	case err == nil:
		count, err = token.Count("square count", engine.MaxSquares)
	}
	return count, token.Place, err
}

// readSquares takes turns between a run of plain squares, and one of any kind.
func (d *Decoder) readSquares(count int) error {
	var pace kernel.Backoff
	for d.track.Len() < count {
		if d.opening.isOver() && pace.Ready() {
			moves := d.block[:min(len(d.block), count-d.track.Len())]
			n, used := kernel.Squares(moves, d.in.Peek(0))
			d.in.Discard(used)
			if err := d.track.AppendMoves(moves[:n]); err != nil {
				return err
			}
			if n == len(moves) {
				continue
			}
			pace.Record(n >= payingRun)
		}
		if err := d.readSquare(count); err != nil {
			return err
		}
	}
	return nil
}

func (d *Decoder) readSquare(declared int) error {
	token, err := d.in.Next()
	if err == io.EOF {
		return token.Refuse(fastio.ErrTruncated, fmt.Sprintf("input ends early: squares declared %d, found %d", declared, d.track.Len()))
	} else if err != nil {
		return err
	}
	kind, isLetter := letterKind(token)
	square := engine.Square{Kind: kind}
	if !isLetter {
		square.Move, err = token.Int("square", -math.MaxInt32, math.MaxInt32)
	}
	if err != nil && token.IsWord() {
		return token.Refuse(fastio.ErrSyntax, "square "+token.Quote()+" is not S, E, R or a number")
	} else if err != nil {
		return err
	}
	d.opening.add(kind, token.Line)
	if err := d.track.Append(square); err != nil {
		return token.Refuse(engine.ErrTrack, err.Error())
	}
	return nil
}

// letterKind returns engine.Forced and false for any token but S, E and R.
func letterKind(token *fastio.Token) (kind engine.Kind, ok bool) {
	if len(token.Text) == 1 {
		switch token.Text[0] {
		case 'S', 's':
			return engine.Start, true
		case 'E', 'e':
			return engine.End, true
		case 'R', 'r':
			return engine.Throw, true
		}
	}
	return engine.Forced, false
}
