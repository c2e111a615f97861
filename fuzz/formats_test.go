package fuzz

import (
	"bytes"
	"os"
	"path/filepath"
	"testing"

	"example.com/snl/internal/difftest"
	"example.com/snl/internal/naive"
)

// addSamples seeds a target with a problem's testdata, and its sample in every form.
func addSamples(f *testing.F, problem string) {
	names, _ := filepath.Glob("../testdata/" + problem + "/*.in")
	for _, name := range names {
		input, err := os.ReadFile(name)
		if err != nil {
			f.Fatal(err)
		}
		f.Add(input, []byte{})
		if filepath.Base(name) == "sample.in" {
			for _, form := range difftest.Forms {
				f.Add(form.Save(input), []byte{1, 2})
			}
		}
	}
}

// readSizes turns bytes into sizes from 1 to about 4,000, most of them small.
func readSizes(choices []byte) []int {
	var sizes []int
	for _, c := range choices {
		sizes = append(sizes, int(c)+int(c)*int(c)/16)
	}
	return sizes
}

// checkReplay skips input that would cost seconds of output.
func checkReplay(t *testing.T, input, reads []byte) {
	cases, _ := naive.ParseReplay(input)
	players := 0
	for _, c := range cases {
		if players += c.Players; players > 5000 {
			t.Skip()
		}
	}
	difftest.Replay(t, input, readSizes(reads)...)
}

// FuzzReplay gives arbitrary bytes, in arbitrary reads, to the replay format.
func FuzzReplay(f *testing.F) {
	addSamples(f, "replay")
	f.Fuzz(checkReplay)
}

// FuzzShortest gives arbitrary bytes, in arbitrary reads, to the shortest format.
func FuzzShortest(f *testing.F) {
	addSamples(f, "shortest")
	f.Fuzz(func(t *testing.T, input, reads []byte) {
		difftest.Shortest(t, input, readSizes(reads)...)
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
		difftest.Tokens(t, input, difftest.Chunks(input, readSizes(reads)...), func() int { return int(bulk) })
	})
}
