// Package report writes the answers in the forms that the judges do not ask
// for: JSON, and an explanation. It refuses input exactly as the solvers do.
package report

import (
	"io"

	"example.com/snl/engine"
	"example.com/snl/engine/codingame"
	"example.com/snl/engine/uva"
	"example.com/snl/fastio"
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
	if s.Track, err = d.Decode(); err == nil {
		s.Turns, err = s.Solver.Solve(s.Track)
	}
	return s, err
}
