package bench

import (
	"bytes"
	"io"
	"testing"

	"example.com/snl/bench/internal/plain"
	"example.com/snl/bench/internal/workload"
	"example.com/snl/engine"
	"example.com/snl/engine/codingame"
	"example.com/snl/engine/uva"
	"example.com/snl/fastio"
	"example.com/snl/internal/gen"
	"example.com/snl/internal/naive"
	"example.com/snl/internal/statement"
)

// replaying returns a step that answers the input with reused buffers.
func replaying(input []byte) func() error {
	src, d, out := new(bytes.Reader), new(uva.Decoder), new(fastio.Writer)
	return func() error {
		src.Reset(input)
		d.Reset(src)
		out.Reset(io.Discard)
		if err := uva.Solve(d, out); err != nil {
			return err
		}
		return d.End()
	}
}

// searching is replaying for shortest.
func searching(input []byte) func() error {
	src, d, solver := new(bytes.Reader), new(codingame.Decoder), new(engine.Solver)
	var answer []byte
	return func() error {
		src.Reset(input)
		d.Reset(src)
		track, err := d.Decode()
		if err != nil {
			return err
		}
		turns, err := solver.Solve(track)
		if err != nil {
			return err
		}
		answer = codingame.AppendAnswer(answer[:0], turns)
		return d.End()
	}
}

// BenchmarkReplay gives snl and plain, which uses bufio and fmt, the same input.
func BenchmarkReplay(b *testing.B) {
	for _, w := range workload.Replays {
		b.Run(w.Name, func(b *testing.B) {
			input := w.Sample()
			measure(b, "snl", len(input), replaying(input))
			if w.LineEnd != workload.Cells { // fmt does not take semicolons
				measure(b, "plain", len(input), func() error { return plain.Replay(bytes.NewReader(input), io.Discard) })
			}
		})
	}
}

// BenchmarkNext reads small cases as a library user does, and prints nothing.
func BenchmarkNext(b *testing.B) {
	src, d := new(bytes.Reader), new(uva.Decoder)
	for _, w := range workload.Replays {
		if w.Rolls == statement.Rolls {
			continue
		}
		input := w.Sample()
		measure(b, w.Name, len(input), func() (err error) {
			src.Reset(input)
			d.Reset(src)
			for err == nil {
				_, err = d.Next()
			}
			return d.End()
		})
	}
}

func BenchmarkShortest(b *testing.B) {
	eachTrack(b, func(b *testing.B, squares naive.Track) {
		input := gen.ShortestText(squares)
		measure(b, "snl", len(input), searching(input))
		if len(squares) <= statement.Squares {
			measure(b, "plain", len(input), func() error { return plain.Shortest(bytes.NewReader(input), io.Discard) })
		}
	})
}
