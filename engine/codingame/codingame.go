// Package codingame reads and answers CodinGame's "Snakes and ladders": the
// fewest turns across a row of squares.
//
// The input is a number of squares, and then each square: S, E or R in either
// case, or an integer. CodinGame has another puzzle of the same name, on a grid,
// which this package does not solve.
//
// Refused input gives a [*fastio.InputError], whose kind is one of fastio's
// Err values, or [engine.ErrTrack] for a missing or repeated S or E.
package codingame

import (
	"io"
	"strconv"

	"example.com/snl/engine"
)

// Run reads a whole input from r and writes the judge's output to w. It writes
// nothing if the input is refused. Each call allocates its buffers; to reuse
// them, keep a [Decoder] and an [engine.Solver].
func Run(r io.Reader, w io.Writer) error {
	d := NewDecoder(r)
	track, err := d.Decode()
	if err == nil {
		err = d.End()
	}
	if err != nil {
		return err
	}
	return Solve(track, w)
}

// Solve writes the judge's output for a track.
func Solve(track *engine.Track, w io.Writer) error {
	turns, err := new(engine.Solver).Turns(track)
	if err == nil {
		_, err = w.Write(AppendAnswer(nil, turns))
	}
	return err
}

// AppendAnswer appends the judge's line for a number of turns, which may be
// engine.Impossible, and returns the extended slice.
func AppendAnswer(dst []byte, turns int) []byte {
	if turns == engine.Impossible {
		return append(dst, "impossible\n"...)
	}
	return append(strconv.AppendInt(dst, int64(turns), 10), '\n')
}
