package kernel_test

import (
	"bytes"
	"fmt"
	"strings"
	"testing"
	"unsafe"

	"example.com/snl/internal/gen"
	"example.com/snl/internal/testkit/difftest"
)

// plainSquares returns R and numbers of every length up to digits.
func plainSquares(r *gen.Rand, size, digits int) []byte {
	gaps := []string{"\n", "\n", "\n", "\r\n", " ", ";;\r\n", "\t,"}
	var text []byte
	for len(text) < size {
		text = append(text, gaps[r.Between(0, len(gaps)-1)]...)
		most := []int{0, 9, 99, 999, 9999, 99_999, 999_999, 9_999_999, 99_999_999}[r.Between(0, digits)]
		if most == 0 {
			text = append(text, "Rr"[r.Between(0, 1)])
		} else {
			text = fmt.Appendf(text, "%0*d", r.Between(1, 2), r.Between(-most, most))
		}
	}
	return text[:size]
}

func asMoves(memory []byte) []int32 {
	return unsafe.Slice((*int32)(unsafe.Pointer(unsafe.SliceData(memory))), len(memory)/4)
}

func TestSquaresStayInBounds(t *testing.T) {
	r, srcPages, movePages := gen.NewRand(9), guardedPages(t), guardedPages(t)
	for size := 0; size < 2400; size += 1 + size/100 {
		dense := bytes.Repeat([]byte("\nR"), size)[:size]
		for try, text := range [][]byte{dense, plainSquares(r, size, 2), plainSquares(r, size, 6), plainSquares(r, size, 8)} {
			for _, room := range []int{r.Between(0, size/4), size} {
				moves := asMoves(atEdge(movePages, make([]byte, 4*room), true))
				difftest.Squares(t, moves, atEdge(srcPages, text, (size+try)%2 == 0))
			}
		}
	}
}

func TestSquaresWithEveryByteValueAtEveryOffset(t *testing.T) {
	moves := make([]int32, 60)
	src := []byte(strings.Repeat("\nR", 16) + "\n7\n-7\n42\nr\r\n-42\n100\n-100\n999999\n-999999\n1234567\n00\n-0\n\nR\n\nR\nR\nR\nR\nR\nR\nR\nR\nR\nR\nR\nR\n")
	for i, old := range src {
		for value := range 256 {
			src[i] = byte(value)
			difftest.Squares(t, moves, src)
		}
		src[i] = old
	}
}
