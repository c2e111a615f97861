package fuzz

import (
	"bytes"
	"testing"

	"example.com/snl/internal/naive"
	"example.com/snl/internal/testkit/difftest"
)

// checkReplay skips input that would cost seconds of output.
func checkReplay(t *testing.T, input, reads []byte) {
	cases, _ := naive.ParseReplay(input)
	players := 0
	for _, c := range cases {
		players += c.Players
		if players > 10_000 {
			t.Skip()
		}
	}
	difftest.Replay(t, input, difftest.ReadSizes(reads)...)
}

// FuzzReplay gives arbitrary bytes, in arbitrary reads, to the replay format.
func FuzzReplay(f *testing.F) {
	difftest.AddSamples(f, "../testdata/replay")
	f.Fuzz(checkReplay)
}

// FuzzShortest gives arbitrary bytes, in arbitrary reads, to the shortest format.
func FuzzShortest(f *testing.F) {
	difftest.AddSamples(f, "../testdata/shortest")
	f.Fuzz(func(t *testing.T, input, reads []byte) {
		difftest.Shortest(t, input, difftest.ReadSizes(reads)...)
	})
}

// FuzzReader mixes bulk reads and token reads of a repeated text, and checks
// every value, line and column.
func FuzzReader(f *testing.F) {
	f.Fuzz(func(t *testing.T, unit []byte, repeats uint8, tail, reads []byte, bulk uint8) {
		input := append(bytes.Repeat(unit[:min(len(unit), 64)], int(repeats)), tail...)
		for _, token := range naive.Tokens(input) {
			if len(token.Text) > 64 || token.Text == "\x1a" {
				t.Skip() // refusals are FuzzReplay's
			}
		}
		difftest.Tokens(t, input, difftest.Chunks(input, difftest.ReadSizes(reads)...), func() int { return int(bulk) })
	})
}
