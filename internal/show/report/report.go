// Package report writes the answers in the forms that the judges do not ask
// for: JSON, and an explanation. It refuses input exactly as the solvers do.
package report

import (
	"fmt"
	"io"

	"example.com/snl/engine"
	"example.com/snl/engine/codingame"
	"example.com/snl/engine/uva"
	"example.com/snl/fastio"
	"example.com/snl/internal/show/prose"
)

// eachCase reports every case that is whole, and then any fault.
func eachCase(d *uva.Decoder, w *fastio.Writer, report func(*uva.Case)) error {
	for w.Err() == nil {
		c, err := d.Next()
		if err != nil {
			break
		}
		report(c)
	}
	if err := w.Flush(); err != nil {
		return err
	}
	return d.End()
}

// A NoCaseError says that an input has fewer cases than the one asked for.
type NoCaseError struct{ Wanted, Cases int64 }

// Error returns a text that follows the input's name.
func (e *NoCaseError) Error() string {
	return fmt.Sprintf("has %s, so there is no case %d", prose.Count(e.Cases, "case"), e.Wanted)
}

// WithCase checks a whole replay input, and calls use with one of its cases.
func WithCase(r io.Reader, number int64, use func(*uva.Case)) error {
	d := uva.NewDecoder(r)
	var cases int64
	for c, err := d.Next(); err == nil; c, err = d.Next() {
		cases = c.Number
		if cases == number {
			use(c)
		}
	}
	if err := d.End(); err != nil || cases >= number {
		return err
	}
	return &NoCaseError{number, cases}
}

// A Search is a track with the result of searching it.
type Search struct {
	Track  *engine.Track
	Solver engine.Solver
	Turns  int
}

// NewSearch reads a whole shortest input, and searches its track.
func NewSearch(r io.Reader) (s *Search, err error) {
	d := codingame.NewDecoder(r)
	if err := d.End(); err != nil {
		return nil, err
	}
	s = new(Search)
	s.Track, err = d.Decode()
	if err == nil {
		s.Turns, err = s.Solver.Solve(s.Track)
	}
	return s, err
}
