package kernel_test

import (
	"bytes"
	"testing"

	"example.com/snl/internal/gen"
	"example.com/snl/internal/kernel"
	"example.com/snl/internal/testkit/difftest"
)

// These tests give Scan runs of one-digit numbers that are long enough for its run loop.

// runGaps has each stride that the loop takes, a comma, and a stride that is too wide.
var runGaps = []string{"\n", ",", "\r\n", " \r\n", ";;\r\n"}

func TestARunStaysInBoundsWhereverTextOrTapeEnds(t *testing.T) {
	r, srcPages, tapePages := gen.NewRand(15), guardedPages(t), guardedPages(t)
	for _, gap := range runGaps {
		const rolls = 280
		text := records(r, gap, rolls)
		for cut := range 80 {
			tape := atEdge(tapePages, make([]byte, rolls+kernel.Spare), true)[:rolls]
			difftest.Scan(t, tape, atEdge(srcPages, text[:len(text)-cut], true))

			room := 40 + cut
			tape = atEdge(tapePages, make([]byte, room+kernel.Spare), true)[:room]
			difftest.Scan(t, tape, atEdge(srcPages, text[cut%8*(len(gap)+1):], false))
		}
	}
}

func TestARunWithDamageAtEveryOffset(t *testing.T) {
	// The bytes on each side of the digits, a digit, separators, and digits with a stray bit.
	damages := []byte{'/', ':', '7', ' ', ',', '\n', '\r', 0, '7' | 0x40, '7' | 0x80}
	if testing.Short() {
		damages = damages[1:4]
	}
	const damaged = 256 // bytes: the loop's entry, and two of its steps or more
	tape := make([]byte, 500, 500+kernel.Spare)
	for _, gap := range runGaps {
		src := records(gen.NewRand(16), gap, 3*damaged/(len(gap)+1))
		for at, old := range src[:damaged] {
			for _, damage := range damages {
				src[at] = damage
				difftest.Scan(t, tape, src)
			}
			src[at] = old
		}
	}
}

// The number before a run gives the loop its first gap, and may have more digits than one.
func TestARunAfterAnyNumberAtEveryOffset(t *testing.T) {
	tape := make([]byte, 150, 150+kernel.Spare)
	for _, gap := range runGaps {
		run := records(gen.NewRand(17), gap, 150)
		for _, before := range []string{"7", "42", "100", "4,100", "12345", "4 \t7"} {
			for indent := 1; indent <= 40; indent++ {
				src := append(bytes.Repeat([]byte(" "), indent), before...)
				difftest.Scan(t, tape, append(src, run...))
			}
		}
	}
}
