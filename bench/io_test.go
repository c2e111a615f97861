package bench

import (
	"bufio"
	"bytes"
	"fmt"
	"io"
	"slices"
	"testing"

	"example.com/snl/engine/uva"
	"example.com/snl/fastio"
	"example.com/snl/internal/gen"
)

const rollCount = 1 << 18

func rollsText(gaps ...string) []byte {
	r := gen.NewRand(1)
	var text []byte
	for _, roll := range r.Rolls(rollCount) {
		text = append(append(text, '0'+roll), gaps[r.Between(0, len(gaps)-1)]...)
	}
	return text
}

// measure is repeat as a named benchmark.
func measure(b *testing.B, name string, size int, step func() error) {
	b.Run(name, func(b *testing.B) { repeat(b, size, step) })
}

// repeat times a step that handles size bytes, after one run to make its buffers.
// Every benchmark goes through here, which is how make profile leaves set-up out.
func repeat(b *testing.B, size int, step func() error) {
	b.SetBytes(int64(size))
	b.ReportAllocs()
	err := step()
	for b.Loop() {
		if err == nil {
			err = step()
		}
	}
	if err != nil {
		b.Fatal(err)
	}
}

func BenchmarkRead(b *testing.B) {
	src, r, block := new(bytes.Reader), new(fastio.Reader), make([]uint8, 4096)
	// read takes every roll, with bulk where that makes progress.
	read := func(name string, text []byte, bulk func() int) {
		measure(b, name, len(text), func() error {
			src.Reset(text)
			r.Reset(src)
			for n := 0; n < rollCount; n++ {
				if n += bulk(); n == rollCount {
					break
				}
				token, err := r.Next()
				if err == nil {
					_, err = token.Int("roll", 1, 6)
				}
				if err != nil {
					return err
				}
			}
			return nil
		})
	}
	unpack := func() int { return r.SmallInts(block, 1, 6) }
	lf := rollsText("\n")
	read("lf", lf, unpack)
	read("crlf", rollsText("\r\n"), unpack)
	read("ragged", rollsText("\n", " \n", "\r\n"), unpack)
	read("seldom-ragged", rollsText(append(slices.Repeat([]string{"\n"}, 2000), " \n")...), unpack)
	read("check-only", lf, func() int { return r.SkipSmallInts(rollCount, 1, 6) })
	read("tokens", lf, func() int { return 0 })
	measure(b, "plain", len(lf), func() (err error) {
		in, roll := bufio.NewReader(bytes.NewReader(lf)), 0
		for n := 0; n < rollCount && err == nil; n++ {
			_, err = fmt.Fscan(in, &roll)
		}
		return err
	})
}

func BenchmarkWrite(b *testing.B) {
	positions := gen.FairCase(gen.NewRand(1), 250_000, 14, 500_000).Play().Positions
	var out bytes.Buffer
	w := fastio.NewWriter(&out)
	uva.WritePositions(w, positions)
	w.Flush()
	measure(b, "snl", out.Len(), func() error {
		w.Reset(io.Discard)
		uva.WritePositions(w, positions)
		return w.Flush()
	})
	measure(b, "plain", out.Len(), func() error {
		w := bufio.NewWriter(io.Discard)
		for i, square := range positions {
			fmt.Fprintf(w, "Position of player %d is %d.\n", i+1, square)
		}
		return w.Flush()
	})
}
