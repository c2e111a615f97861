package kernel_test

import (
	"bytes"
	"fmt"
	"strings"
	"testing"

	"example.com/snl/internal/kernel"
	"example.com/snl/internal/naive"
	"example.com/snl/internal/testkit/difftest"
)

func TestTheShortScanTakesEveryShortNumberAfterEveryGap(t *testing.T) {
	for value := range uint8(100) {
		for _, gap := range []string{" ", "\t", "\r\n", ",", ";;\n"} {
			for indent := range 2 {
				text := fmt.Appendf(nil, "%*s%d%s%s", 1+indent, "", value, gap, strings.Repeat("5 55 ", 20))
				dst := make([]uint8, 20)
				if n, _ := kernel.ScanShort(dst, text); n < 3 || !bytes.HasPrefix(dst, []uint8{value, 5, 55}) {
					t.Errorf("%q: took %v", text, dst[:n])
				}
			}
		}
	}
}

func TestWordsSettleARangeWithBothItsEnds(t *testing.T) {
	for size := 8; size < 30; size++ {
		if values := bytes.Repeat([]uint8{1, 99}, size)[:size]; !kernel.AllInRange(values, 1, 99) {
			t.Errorf("declined %v", values)
		}
	}
}

// A team would move the squares after that player's too.
func TestALastPlayerLeapsAlone(t *testing.T) {
	leaps := new(kernel.Leaps)
	leaps.Fill(difftest.Table(naive.Case{}))
	for _, players := range []int{1, 5} {
		squares := [kernel.MaxLeapers]uint8(bytes.Repeat([]uint8{1}, kernel.MaxLeapers))
		kernel.LeapPortable(leaps, &squares, players, bytes.Repeat([]uint8{1}, 2*kernel.LeapRounds*players))
		if squares[players-1] != 7 || squares[players] != 1 {
			t.Errorf("%d players ended on %v", players, squares[:players+1])
		}
	}
}

func TestTheBlanksThatTextBeginsWith(t *testing.T) {
	for text, want := range map[string][2]int{"": {}, " \t,;\n": {4, 0}, "\u00a0": {0, 2}, "\u202f": {0, 3}, "\xc2": {}, "\xe2\x80": {}, "\u2212": {}} {
		if got := [2]int{kernel.Blanks([]byte(text)), kernel.NoBreakSize([]byte(text))}; got != want {
			t.Errorf("%q: the ASCII blanks and the no-break space take %v bytes", text, got)
		}
	}
}

func TestTheTailOfALineOfAnyLength(t *testing.T) {
	for _, start := range []string{"\n", "1 2\r", "\n1 2 3 4 5 6 7\r\n"} {
		for _, filler := range []string{"1", " ", "\t", "\xa0"} {
			for size := range 30 {
				if got := kernel.Tail([]byte(start+strings.Repeat(filler, size)), 1); got != size {
					t.Errorf("%q and %d of %q: got %d", start, size, filler, got)
				}
			}
		}
	}
}
