package kernel_test

import (
	"bytes"
	"fmt"
	"testing"

	"example.com/snl/internal/difftest"
	"example.com/snl/internal/gen"
	"example.com/snl/internal/kernel"
	"example.com/snl/internal/naive"
)

var gaps = []string{"", "\n", "\r\n", " \r\n", ";;\r\n", "  \t\r\n", ",,,,\r\n", "      \n"}

// atEdge copies data to the very start or the very end of guarded memory.
func atEdge(pages, data []byte, end bool) []byte {
	if end {
		pages = pages[len(pages)-len(data):]
	}
	return pages[:copy(pages, data):len(data)]
}

func records(r *gen.Rand, gap string, count int) []byte {
	var text []byte
	for _, roll := range r.Rolls(count) {
		text = append(append(text, gap...), '0'+roll)
	}
	return text
}

func TestRecordsOfEveryLengthStayInBounds(t *testing.T) {
	r, srcPages, dstPages := gen.NewRand(1), guardedPages(t), guardedPages(t)
	for _, gap := range gaps {
		for count := range 300 {
			for _, end := range []bool{false, true} {
				src := atEdge(srcPages, records(r, gap, count), end)
				difftest.Records(t, atEdge(dstPages, make([]byte, count), end), src, []byte(gap))
			}
		}
	}
}

func TestEveryByteValueAtEveryOffset(t *testing.T) {
	dst := make([]byte, 256)
	for _, gap := range gaps {
		src := records(gen.NewRand(2), gap, 228/(len(gap)+1))
		for i, old := range src {
			for value := range 256 {
				src[i] = byte(value)
				difftest.Records(t, dst, src, []byte(gap))
			}
			src[i] = old
		}
	}
}

func TestPlayStaysInBoundsAndMatchesItsTwin(t *testing.T) {
	r, positionPages, rollPages := gen.NewRand(3), guardedPages(t), guardedPages(t)
	for players := 1; players <= 140; players++ {
		for try := range 60 {
			c := gen.EndlessCase(r, players, r.Between(5, 50), r.Between(1, 600))
			positions, turn := bytes.Repeat([]byte{1}, players), 0
			if try%3 > 0 {
				turn = r.Between(0, players-1)
				for i := range positions {
					positions[i] = uint8(r.Between(1, 40+30*(try%3)-1))
				}
			}
			end := try%2 == 0
			if try%7 > 0 {
				positions = append(positions, bytes.Repeat([]byte{99}, max(0, kernel.MinSeats-players))...)
			}
			difftest.Play(t, difftest.Table(c), atEdge(positionPages, positions, end)[:players], turn, atEdge(rollPages, c.Rolls, end))
		}
	}
}

func TestPlayStopsAtAWinInEveryLane(t *testing.T) {
	table := difftest.Table(naive.Case{})
	for _, players := range []int{1, 2, 7, 31, 32, 33, 63, 64, 65, 100} {
		for winner := range players {
			for _, square := range []uint8{99, 98, 90} {
				positions := bytes.Repeat([]byte{1}, players+kernel.MinSeats)[:players]
				positions[winner] = square
				difftest.Play(t, table, positions, 0, bytes.Repeat([]byte{1}, 10*players+64))
				if positions[winner] != 100 {
					t.Fatalf("player %d of %d ended on %d, want 100", winner+1, players, positions[winner])
				}
			}
		}
	}
}

func looseNumbers(r *gen.Rand, size int) []byte {
	gaps := []string{" ", " ", "\n", "\n", "\r\n", "\r", "\t", ",", ";", " \n\r\r\n", "                                  \n"}
	var text []byte
	for len(text) < size {
		text = fmt.Appendf(text, "%s%0*d", gaps[r.Between(0, len(gaps)-1)], r.Between(1, 2), r.Between(1, 9+90*r.Between(0, 1)))
	}
	return text[:size]
}

func TestIntsStaysInBoundsAndMatchesItsTwin(t *testing.T) {
	r, pages := gen.NewRand(4), guardedPages(t)
	for size := 1; size < 400; size++ {
		for count := 0; count <= kernel.MaxInts; count++ {
			low, span := uint8(r.Between(0, 2)), uint8(r.Between(95, 99))
			difftest.Ints(t, atEdge(pages, looseNumbers(r, size), count%2 == 0), count, low, span)
		}
	}
}

func TestIntsWithEveryByteValueAtEveryOffset(t *testing.T) {
	for _, src := range [][]byte{looseNumbers(gen.NewRand(5), 120), bytes.Repeat([]byte(" 7"), 70)} {
		for i := 1; i < len(src); i++ {
			old := src[i]
			for value := range 256 {
				src[i] = byte(value)
				difftest.Ints(t, src, kernel.MaxInts, 1, 98)
			}
			src[i] = old
		}
	}
}

func TestLinesStayInBounds(t *testing.T) {
	r, outPages, keyPages := gen.NewRand(6), guardedPages(t), guardedPages(t)
	for count := 0; count <= kernel.MaxLines; count++ {
		for prefixSize := range 32 {
			keys := bytes.Repeat([]byte{255}, count) // the longest ending
			for i := range keys[:count*(prefixSize%3%2)] {
				keys[i] = uint8(r.Uint64())
			}
			out := atEdge(outPages, make([]byte, kernel.LineRoom), count%2 == 0)
			difftest.FormatLines(t, (*[kernel.LineRoom]byte)(out), prefixSize, atEdge(keyPages, keys, prefixSize%2 == 0))
		}
	}
}
