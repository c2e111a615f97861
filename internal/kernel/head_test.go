package kernel_test

import (
	"bytes"
	"fmt"
	"strings"
	"testing"
	"unsafe"

	"example.com/snl/internal/gen"
	"example.com/snl/internal/kernel"
	"example.com/snl/internal/naive"
	"example.com/snl/internal/testkit/difftest"
)

// wholeRolls lets a head take all the rolls of most cases in these tests.
const wholeRolls = 100

// textOf writes cases with a line end before each, as the kernels meet them. More text
// follows, so that the last case is within reach.
func textOf(lineEnd string, cases ...naive.Case) []byte {
	text := []byte("\n")
	for _, c := range cases {
		text = gen.AppendCase(text, c)
	}
	return padded(strings.ReplaceAll(string(text), "\n", lineEnd))
}

func padded(text string) []byte { return []byte(text + strings.Repeat("x", kernel.AnswerReach)) }

// guarded returns a value that ends where guarded memory does. T must hold no pointers.
func guarded[T kernel.Head | kernel.Answerer | [kernel.LineRoom]byte](t *testing.T) (value *T) {
	memory := atEdge(guardedPages(t), make([]byte, unsafe.Sizeof(*value)), true)
	return (*T)(unsafe.Pointer(&memory[0]))
}

// everyByteValue calls check with each byte of text changed in turn to each value. A short
// run tries only the digits, the separators and their neighbours.
func everyByteValue(text []byte, check func()) {
	for i, old := range text {
		for value := range 256 {
			if !testing.Short() || strings.IndexByte("\x00\t\n\r +,/01679:;\xb1", byte(value)) >= 0 {
				text[i] = byte(value)
				check()
			}
		}
		text[i] = old
	}
}

func TestWhichHeadsAreTaken(t *testing.T) {
	type verdict struct{ anywhere, alone bool }
	never, unlessAlone, always := verdict{}, verdict{anywhere: true}, verdict{true, true}
	for text, want := range map[string]verdict{
		"\n3 1 4\n5 31\n4\n2\n6\n3\n": always,
		"\r\n1 0 0\r\n":               always,
		"\r 1;0\t1 ,\r3\r":            always,
		"\n03 01 02\n04 100\n03 3\n":  always,
		"\n1,1,1\n4,100\n3\n":         always,
		"\n200,0,200\n3\n":            always,
		"\n9999999 0 9999999\n3\n":    always,
		" 1 0 1\n3\n":                 unlessAlone,
		"\n1 0\n1\n3\n":               unlessAlone,
		"\n1 0 1 3\n":                 unlessAlone,
		"\n1 0 1,3\n":                 unlessAlone,
		"\n1 0 0 200\n":               unlessAlone,
		"\n1 0 0 x\n":                 unlessAlone,
		"\n1,1,1,4,100,3\n":           unlessAlone,
		"1 0 1\n3\n":                  never,
		"9 1 0 0\n":                   never,
		"\n1 0 0,200\n":               never,
		"\n1 0,200 3\n":               never,
		"\n1,200 0 0\n":               never,
		"\n1 0 003\n3\n3\n3\n":        never,
		"\n001 0 0\n":                 never,
		"\n1 001 1\n4 9\n3\n":         never,
		"\n10000000 0 0\n":            never,
		"\n1 0 10000000\n3\n":         never,
		"\n1 0 1\n03\n":               never,
		"\n1 0 2\n003\n3\n":           never,
		"\n1 1 1\n4 101\n3\n":         never,
		"\n1 1 1\n4 1000\n3\n":        never,
		"\n1 1 1\n4 1100\n3\n":        never,
		"\n1 0 1\n+3\n":               never,
		"\n1 0 1\n3\u00a0":            never,
	} {
		h := new(kernel.Head)
		if got := (verdict{difftest.Head(t, h, padded(text), false, wholeRolls), difftest.Head(t, h, padded(text), true, wholeRolls)}); got != want {
			t.Errorf("%q: got %+v, want %+v", text, got, want)
		}
	}
}

func TestAHeadCountsEachKindOfLineEnd(t *testing.T) {
	for lineEnd, want := range map[string]int{"\n": 1, "\r": 1, "\r\n": 1, "\n\r": 2, "\r\r\n": 2} {
		// The indent moves each line end across the edge of a step.
		for indent := range 8 {
			h := new(kernel.Head)
			text := append(bytes.Repeat([]byte(" "), indent), textOf(lineEnd, gen.FairCase(gen.NewRand(1), 2, 20, 30))...)
			if !difftest.Head(t, h, text, true, wholeRolls) || h.LineEnds != 51*want {
				t.Errorf("%q: counted %d line ends, want %d", lineEnd, h.LineEnds, 51*want)
			}
		}
	}
}

func TestAHeaderAtEveryOffsetOfItsWindow(t *testing.T) {
	h := new(kernel.Head)
	for _, header := range []string{"1 0 0\n", "1 0 0\r\n", "1 0 0  \r", "1 0 0,200\n", "1,0,200\n3\n", "1234567 0 1234567\n3\n", "1 0 12345678\n", "1 1 1\n4 1000\n3\n"} {
		for indent := range kernel.HeaderWindow + 2 {
			text := padded("\n" + strings.Repeat(" ", indent) + header)
			difftest.Head(t, h, text, false, wholeRolls)
			difftest.Head(t, h, text, true, wholeRolls)
		}
	}
}

func TestALongNumberAtEveryOffsetOfAHead(t *testing.T) {
	h := new(kernel.Head)
	for _, number := range []string{"100", "101", "110", "200", "010", "0100", "1000", "1100", "100100"} {
		for indent := 1; indent <= 70; indent++ {
			text := padded(fmt.Sprintf("\n1 1 1\n4%*s%s\n3\n", indent, "", number))
			if taken := difftest.Head(t, h, text, false, wholeRolls); taken != (number == "100") {
				t.Errorf("%q: taken is %v", text, taken)
			}
		}
	}
}

func TestAHeadTakesJumpsAndRollsUpToItsLimits(t *testing.T) {
	h := guarded[kernel.Head](t)
	for _, jumps := range []int{kernel.MaxHeadJumps, kernel.MaxHeadJumps + 1} {
		for rolls, want := range map[int]int{kernel.MaxHeadRolls: kernel.MaxHeadRolls, kernel.MaxHeadRolls + 1: 1} {
			// The numbers go on, so that the last step stores as many as it can.
			text := fmt.Sprintf("\n1 %d %d%s", jumps, rolls, strings.Repeat(" 1", 2*jumps+rolls+50))
			taken := difftest.Head(t, h, []byte(text), false, 2*kernel.MaxHeadRolls)
			if taken != (jumps <= kernel.MaxHeadJumps) || taken && len(h.FirstRolls()) != want {
				t.Errorf("%d jumps and %d rolls: taken is %v", jumps, rolls, taken)
			}
		}
	}
}

func TestAHeadStaysInBoundsWhereverTheTextEnds(t *testing.T) {
	r, pages, h := gen.NewRand(20), guardedPages(t), guarded[kernel.Head](t)
	lateCount := func(offset int) []byte { return padded(fmt.Sprintf("%-*s123456789\n", offset, "\n1 0")) }
	for _, text := range [][]byte{textOf("\n", gen.FairCase(r, 3, 20, 20)), textOf("\r\n", naive.Case{Players: 1}), lateCount(kernel.HeaderWindow), lateCount(kernel.HeaderWindow + 1)} {
		for size := range len(text) {
			difftest.Head(t, h, atEdge(pages, text[:size], true), false, wholeRolls)
			difftest.Head(t, h, atEdge(pages, text[:size], false), true, wholeRolls)
		}
	}
}

func TestAHeadWithEveryByteValueAtEveryOffset(t *testing.T) {
	h := new(kernel.Head)
	for _, head := range []string{
		"\n12 7 5\n4 100\n99 1\n10 20\n5 100\n7 8\n61 60\n70 3\n1\n2\n3\n4\n5\n",
		"\r\n100,1,1000\r\n4,100\r\n6\r\n",
		"\n1 0 0 100 \n",
	} {
		text := padded(head)
		everyByteValue(text[:len(head)], func() {
			difftest.Head(t, h, text, false, wholeRolls)
			difftest.Head(t, h, text, true, wholeRolls)
		})
	}
}
