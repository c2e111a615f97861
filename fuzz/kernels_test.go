package fuzz

import (
	"bytes"
	"strings"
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
		difftest.Squares(t, make([]int32, room), append(src, bytes.Repeat([]byte("\nR\n-12"), 12)...))
		difftest.LineEnds(t, src)
	})
}

// FuzzHeadKernel runs both forms of Head.Read on any text, with enough behind it to be in reach.
func FuzzHeadKernel(f *testing.F) {
	f.Add("\n3 2 4\n4 20\n5 100\n3 4 5 1\n", false, uint8(9), uint8(40))
	f.Add("\r\n100,1,1000\r\n4,100\r\n6\r\n", true, uint8(0), uint8(38))
	f.Add(" 1 0 0,200\n", false, uint8(9), uint8(255))
	f.Fuzz(func(t *testing.T, text string, mustBeAlone bool, wholeRolls, behind uint8) {
		difftest.Head(t, new(kernel.Head), []byte(text+strings.Repeat(" 1", int(behind))), mustBeAlone, int(wholeRolls))
	})
}

// FuzzAnswerKernel runs both forms of Answer on a case of a chosen size, with any gap for
// its line ends and any damage, and then on any text.
func FuzzAnswerKernel(f *testing.F) {
	const more = "3 2 4\n4 20\n5 100\n3\n4\n5\n1\n2 0 1\n6\n"
	f.Add(uint8(2), uint8(5), "\n", uint8(255), "", more, uint8(5), false)
	f.Add(uint8(70), uint8(170), "\r\n", uint8(250), "7", more, uint8(5), true)
	f.Fuzz(func(t *testing.T, players, rolls uint8, gap string, at uint8, damage, more string, most uint8, mustBeAlone bool) {
		first := gen.FairCase(gen.NewRand(uint64(at)), int(players)/2, int(players)%8, 4*int(rolls))
		text := bytes.ReplaceAll(gen.AppendCase([]byte("\n"), first), []byte("\n"), []byte(gap[:min(len(gap), kernel.MaxStride)]))
		copy(text[int(at)*len(text)/256:], damage)
		text = append(text, more+strings.Repeat(" ", kernel.AnswerReach)...)
		difftest.Answer(t, new(kernel.Answerer), new([kernel.LineRoom]byte), text, int(most), mustBeAlone)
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
