package kernel_test

import (
	"bytes"
	"fmt"
	"testing"

	"example.com/snl/internal/gen"
	"example.com/snl/internal/kernel"
	"example.com/snl/internal/naive"
	"example.com/snl/internal/testkit/difftest"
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
	step := 1
	if testing.Short() {
		step = '7' // which is just past a roll
	}
	dst := make([]byte, 256)
	for _, gap := range gaps {
		src := records(gen.NewRand(2), gap, 228/(len(gap)+1))
		for i, old := range src {
			for value := 0; value < 256; value += step {
				src[i] = byte(value)
				difftest.Records(t, dst, src, []byte(gap))
			}
			src[i] = old
		}
	}
}

func TestPlayStaysInBoundsAndMatchesItsTwin(t *testing.T) {
	r, positionPages, rollPages := gen.NewRand(3), guardedPages(t), guardedPages(t)
	for players := 1; players <= 300; players += 1 + players/70*6 {
		for try := range 60 {
			c := gen.EndlessCase(r, players, r.Between(5, 50), r.Between(1, 600+6*players))
			positions, turn := bytes.Repeat([]byte{1}, players), 0
			if try%3 > 0 {
				turn = r.Between(0, players-1)
				for i := range positions {
					positions[i] = uint8(r.Between(1, 40+30*(try%3)-1))
				}
			}
			end := try%2 == 0
			// Spare capacity holds what would win at once, and is sometimes missing.
			spare := bytes.Repeat([]byte{99}, kernel.Spare)
			positions = atEdge(positionPages, append(positions, spare[:min(try%7*kernel.Spare, kernel.Spare)]...), end)[:players]
			rolls := atEdge(rollPages, append(c.Rolls, spare[:min(try%5*9, kernel.Spare)]...), end)[:len(c.Rolls)]
			difftest.Play(t, difftest.Table(c), positions, turn, rolls)
		}
	}
}

func TestPlayStopsAtAWinInEveryLane(t *testing.T) {
	table := difftest.Table(naive.Case{})
	for _, players := range []int{1, 2, 7, 31, 32, 33, 63, 64, 65, 100, 128, 129, 256, 257, 320} {
		for winner := range players {
			for _, square := range []uint8{99, 98, 90} {
				positions := bytes.Repeat([]byte{1}, players+kernel.Spare)[:players]
				positions[winner] = square
				difftest.Play(t, table, positions, 0, bytes.Repeat([]byte{1}, 10*players+64))
				if positions[winner] != 100 {
					t.Fatalf("player %d of %d ended on %d, want 100", winner+1, players, positions[winner])
				}
			}
		}
	}
}

func TestLeapsStayInBoundsAndMatchSingleMoves(t *testing.T) {
	r, pages, leaps := gen.NewRand(7), guardedPages(t), new(kernel.Leaps)
	for players := 1; players <= kernel.MaxLeapers; players += 1 + players/20*7 {
		for try := range 12 {
			c := gen.EndlessCase(r, players, r.Between(5, 50), kernel.LeapRounds*players*r.Between(0, 10))
			positions := make([]uint8, players)
			for i := range positions {
				positions[i] = uint8(r.Between(1, 1+try%2*99))
			}
			spare := bytes.Repeat([]byte{255}, try%3*kernel.Spare/2)
			rolls := atEdge(pages, append(c.Rolls, spare...), try%4 > 0)[:len(c.Rolls)]
			difftest.Leap(t, leaps, difftest.Table(c), positions, rolls)
		}
	}
}

func TestValidRollsFindsABadOneAnywhere(t *testing.T) {
	difftest.AtEveryTier(t, func() {
		for size := range 110 {
			for at := range size {
				for _, bad := range []uint8{0, 7, 99, 129, 255} {
					rolls := gen.NewRand(8).Rolls(size)
					rolls[at] = bad
					if got := kernel.ValidRolls(rolls); got != at {
						t.Fatalf("%v: got %d, want %d", rolls, got, at)
					}
				}
			}
		}
	})
}

func raggedNumbers(r *gen.Rand, size int) []byte {
	gaps := []string{" ", " ", "\n", "\n", "\r\n", "\r", "\t", ", ", ",", ";", " \n\r\r\n", "                                  \n"}
	var text []byte
	for len(text) < size {
		most := []int{9, 99}[r.Between(0, 1)]
		if r.OneIn(60) {
			most = 9999 // which will stop a scan
		}
		text = fmt.Appendf(text, "%s%0*d", gaps[r.Between(0, len(gaps)-1)], r.Between(1, 2), r.Between(0, most))
	}
	return text[:size]
}

func TestScanningStaysInBounds(t *testing.T) {
	r, srcPages, dstPages := gen.NewRand(4), guardedPages(t), guardedPages(t)
	for size := range 300 {
		for room := size % 3; room < 130; room += 3 {
			text := raggedNumbers(r, size)
			if room%5 == 0 {
				text = records(r, "\n", size)[:size]
			}
			src := atEdge(srcPages, text, room%2 == 0)
			spare := room % 4 * kernel.Spare / 2 // Scan is fastest with it, and must do without
			difftest.Scan(t, atEdge(dstPages, make([]byte, room+spare), size%2 == 0)[:room], src)
			difftest.LineEnds(t, src)
		}
	}
}

func TestScanningWithEveryByteValueAtEveryOffset(t *testing.T) {
	dst := make([]byte, 100)
	for _, src := range [][]byte{raggedNumbers(gen.NewRand(5), 80), bytes.Repeat([]byte("\n7"), 36), bytes.Repeat([]byte(" 10"), 24)} {
		everyByteValue(src, func() {
			difftest.Scan(t, dst, src)
			difftest.Scan(t, dst[:11], src)
			difftest.LineEnds(t, src)
		})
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
