package main

import (
	"bytes"
	"io"
	"testing"

	"example.com/snl/internal/gen"
)

func TestNoAllocationForARollOrAPlayer(t *testing.T) {
	allocations := func(size int) float64 {
		input := gen.ReplayText(gen.EndlessCase(gen.NewRand(1), size, 9, size))
		return testing.AllocsPerRun(5, func() {
			in.Reset(bytes.NewReader(input))
			out.Reset(io.Discard)
			main()
		})
	}
	if few, many := allocations(1), allocations(10_000); many != few {
		t.Errorf("%v allocations for 10,000 players and rolls, and %v for one", many, few)
	}
}
