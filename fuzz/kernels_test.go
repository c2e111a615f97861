package fuzz

import (
	"bytes"
	"testing"

	"golang.org/x/exp/slices"

	"example.com/snl/internal/gen"
	"example.com/snl/internal/kernel"
	"example.com/snl/internal/naive"
	"example.com/snl/internal/testkit/difftest"
)

// FuzzScanKernels runs the vector and portable forms of Match, Unpack, Scan,
// Squares and LineEnds on good records followed by anything.
func FuzzScanKernels(f *testing.F) {
	for _, gap := range []string{"\n", "\r\n", " \r\n"} {
		f.Add([]byte(gap), uint8(200), []byte(gap+"x"), uint8(255))
	}
	f.Fuzz(func(t *testing.T, gap []byte, good uint8, tail []byte, room uint8) {
		gap = bytes.Clone(gap[:min(len(gap), kernel.MaxStride-1)])
		for i := range gap {
			gap[i] &= 127
		}
		var src []byte
		for i := range good {
			src = append(append(src, gap...), '1'+i%6)
		}
		src = append(src, tail...)
		difftest.Records(t, make([]byte, len(src)), src, gap)
		difftest.Scan(t, make([]byte, room, int(room)+int(good)%2*kernel.Spare), append([]byte("\n"), src...))
		// With more good records behind it, the tail can lie inside what looks like one long run.
		around := bytes.Join([][]byte{[]byte("\n"), src, src[:len(src)-len(tail)]}, nil)
		difftest.Scan(t, make([]byte, 2*int(room), 2*int(room)+kernel.Spare), around)
		difftest.Squares(t, make([]int32, room), append(src, bytes.Repeat([]byte("\nR\n-12"), 12)...))
		difftest.LineEnds(t, src)
	})
}

// FuzzAnswerKernel runs both forms of Answer on a tape: a case of a chosen size with
// one number changed, and then any text.
func FuzzAnswerKernel(f *testing.F) {
	text := []byte("3 2 4\n4 20\n5 100\n3 4 5 1\n1 0 0\n2 0 1\n6\n")
	f.Add(uint8(2), uint8(5), uint8(255), uint8(1), text, uint8(5))
	f.Add(uint8(9), uint8(170), uint8(250), uint8(7), text, uint8(5))
	f.Fuzz(func(t *testing.T, players, rolls, at, number uint8, text []byte, most uint8) {
		first := gen.FairCase(gen.NewRand(uint64(at)), int(players)/2, int(players)%8, 2*int(rolls))
		opening := gen.AppendCase([]byte("\n"), first)
		tape := make([]uint8, len(opening)+len(text), len(opening)+len(text)+kernel.Spare)
		inFirst, _ := kernel.Scan(tape, opening)
		n, _ := kernel.Scan(tape, append(opening, text...))
		if number >= 100 { // a tape holds nothing else
			number = kernel.HighDigit + number%10
		}
		tape[int(at)*inFirst/256] = number
		difftest.Answer(t, new([kernel.LineRoom]byte), tape[:n], int(most))
	})
}

// FuzzGameKernels runs the vector and portable forms of Leap, Play and Lines.
func FuzzGameKernels(f *testing.F) {
	leaps := new(kernel.Leaps)
	f.Fuzz(func(t *testing.T, jumps, squares, dice []byte, turn, repeats uint8) {
		var board naive.Case
		for i := 1; i < min(len(jumps), 200); i += 2 {
			board.Jumps = append(board.Jumps, naive.Jump{From: 1 + int(jumps[i-1])%99, To: 1 + int(jumps[i])%100})
		}
		positions := append(make([]uint8, 0, 1+len(squares)+kernel.Spare), 1)
		for _, square := range squares {
			positions = append(positions, 1+square%99)
		}
		rolls := bytes.Repeat(dice, 1+int(repeats)%32)
		for i := range rolls {
			rolls[i] = 1 + rolls[i]%6
		}
		rolls = slices.Grow(rolls, int(turn)%2*kernel.Spare)
		difftest.Leap(t, leaps, difftest.Table(board), positions[:min(len(positions), kernel.MaxLeapers)], rolls[:min(len(rolls), kernel.MaxLeapRolls)])
		difftest.Play(t, difftest.Table(board), positions, int(turn)%len(positions), rolls)
		difftest.FormatLines(t, new([kernel.LineRoom]byte), int(turn)%32, squares[:min(len(squares), kernel.MaxLines)])
	})
}
