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
)

func BenchmarkReplay(b *testing.B) {
	src, d, out := new(bytes.Reader), new(uva.Decoder), new(fastio.Writer)
	for _, w := range workload.Replays {
		b.Run(w.Name, func(b *testing.B) {
			input := w.Sample()
			measure(b, "snl", len(input), func() error {
				src.Reset(input)
				d.Reset(src)
				out.Reset(io.Discard)
				if err := uva.Solve(d, out); err != nil {
					return err
				}
				return d.End()
			})
			if w.LineEnd != workload.Cells { // fmt does not take semicolons
				measure(b, "plain", len(input), func() error { return plain.Replay(bytes.NewReader(input), io.Discard) })
			}
		})
	}
}

func BenchmarkShortest(b *testing.B) {
	src, d, solver := new(bytes.Reader), new(codingame.Decoder), new(engine.Solver)
	var answer []byte
	for _, w := range workload.Tracks() {
		input := gen.ShortestText(w.Squares)
		measure(b, w.Name+"/snl", len(input), func() error {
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
		})
		measure(b, w.Name+"/plain", len(input), func() error { return plain.Shortest(bytes.NewReader(input), io.Discard) })
	}
}
