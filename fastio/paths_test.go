package fastio_test

import (
	"bytes"
	"strings"
	"testing"

	"example.com/snl/fastio"
	"example.com/snl/internal/kernel"
	"example.com/snl/internal/testkit/difftest"
)

// A fast path that declined its input would still be right, only slow. So these
// tests count the numbers that were left to the next.

var bulkReads = map[string]func(r *fastio.Reader, count int) int{
	"SmallInts":     func(r *fastio.Reader, count int) int { return r.SmallInts(make([]uint8, count), 1, 9) },
	"SkipSmallInts": func(r *fastio.Reader, count int) int { return r.SkipSmallInts(count, 1, 9) },
}

// irregular reads all of text in bulk, and returns the most numbers with a digit
// that one irregular run held.
func irregular(t *testing.T, read, text string, digit uint8) int {
	t.Helper()
	r := fastio.NewReader(strings.NewReader("x" + text + "\nx\n"))
	r.Next()
	count := len(strings.FieldsFunc(text, func(c rune) bool { return c < '0' || c > '9' }))
	if n := bulkReads[read](r, count); n != count {
		t.Fatalf("%s took %d of %d numbers in %.20q", read, n, count, text)
	}
	return bytes.Count(r.Irregular(), []byte{digit})
}

func TestEachLayoutTakesItsFastestPath(t *testing.T) {
	difftest.AtEveryTier(t, func() {
		for _, gap := range []string{"\n", "\r\n", "\r", " ", " \n", " \r\n", ";;\r\n", "\n\n", "      \n", "       \n", "          \n"} {
			for read, longest := range map[string]int{"SmallInts": kernel.BestStride(), "SkipSmallInts": kernel.MaxStride} {
				wantRegular := len(gap)+1 <= longest
				if n := irregular(t, read, strings.Repeat(gap+"4", 1000), 4); (n == 0) != wantRegular {
					t.Errorf("%s with the gap %q scanned %d numbers at once", read, gap, n)
				}
			}
		}
	})
}

func TestTheRegularPathBacksOffAndComesBack(t *testing.T) {
	ragged := strings.Repeat("\n4 \n4", 3000)
	difftest.AtEveryTier(t, func() {
		for read := range bulkReads {
			if n := irregular(t, read, ragged, 4); n < fastio.MaxRagged {
				t.Errorf("%s looked for a layout in ragged text at least every %d numbers", read, n)
			}
			settled := ragged + strings.Repeat("\r\n4", fastio.MaxRagged+100) + strings.Repeat("\r\n5", 1000)
			if n := irregular(t, read, settled, 5); n > 0 {
				t.Errorf("%s scanned %d numbers long after the ragged text", read, n)
			}
			changing := strings.Repeat(strings.Repeat("\n4", 1000)+strings.Repeat("\r\n4", 1000), 4)
			if n := irregular(t, read, changing, 4); n > fastio.MinRagged+kernel.Spare {
				t.Errorf("%s scanned %d numbers at a change of layout", read, n)
			}
		}
	})
}

// A row of rolls begins with a line end, which must not cost its layout.
func TestALayoutOutlastsAnOddGapButNotItsBounds(t *testing.T) {
	row := strings.Repeat(" 7", 20)
	for _, read := range []func(r *fastio.Reader, low, high uint8) int{
		func(r *fastio.Reader, low, high uint8) int { return r.SmallInts(make([]uint8, 20), low, high) },
		func(r *fastio.Reader, low, high uint8) int { return r.SkipSmallInts(20, low, high) },
	} {
		r := fastio.NewReader(strings.NewReader("x" + row + "\n" + row + row + row))
		r.Next()
		if n := read(r, 7, 7) + read(r, 7, 7); n != 40 || r.ExpectedStride() != len(" 7") {
			t.Errorf("took %d numbers, and then expects records of %d bytes", n, r.ExpectedStride())
		}
		if n := read(r, 1, 6); n != 0 {
			t.Errorf("took %d sevens for numbers from 1 to 6", n)
		}
	}
}

func TestABulkReadGoesOnPastNoBreakSpaces(t *testing.T) {
	difftest.AtEveryTier(t, func() {
		for read := range bulkReads {
			irregular(t, read, strings.Repeat("\u00a0\n1\u202f9", fastio.MinRagged/2), 1)
		}
	})
}

func TestBulkReadsTakeJustTheirBounds(t *testing.T) {
	difftest.AtEveryTier(t, func() {
		for _, c := range []struct {
			number    string
			low, high uint8
			taken     bool
		}{
			{"7", 7, 7, true}, {"7", 8, 9, false}, {"7", 0, 6, false}, {"7", 8, 6, false}, {"7", 200, 255, false},
			{"0", 0, 9, true}, {"99", 0, 255, true}, {"100", 0, 255, false},
		} {
			for _, count := range []int{1, 8, 9, 700} {
				r := fastio.NewReader(strings.NewReader(strings.Repeat("\n"+c.number, 3*count+2)))
				r.Next()
				want := 0
				if c.taken {
					want = count
				}
				if read, skipped := r.SmallInts(make([]uint8, count), c.low, c.high), r.SkipSmallInts(count, c.low, c.high); read != want || skipped != want {
					t.Errorf("%d of %s, from %d to %d: read %d and skipped %d", count, c.number, c.low, c.high, read, skipped)
				}
			}
		}
	})
}
