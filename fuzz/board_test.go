package fuzz

import (
	"bytes"
	"errors"
	"fmt"
	"strings"
	"testing"

	"example.com/snl/engine"
	"example.com/snl/fastio"
	"example.com/snl/internal/boardfile"
)

// A boardStyle has formats for what comes before the jumps, and for each. The
// first gets the numbers of jumps, ladders and snakes; the second a start, an end,
// an ordinal and a kind.
type boardStyle struct{ heading, jump string }

var boardStyles = []boardStyle{
	{"", "%[1]d,%[2]d "},
	{"", "%[1]d: %[2]d, "},
	{"", "(%[1]d, %[2]d), "},
	{"", "\"%[1]d\": '%[2]d',\r\n"},
	{"", "%[1]d-%[2]d; "},
	{"", "%[4]s %[1]d to %[2]d # 5\r"},
	{"", "%[1]d → %[2]d\t"},
	{"", "next[%[1]d] = %[2]d; "},
	{"", "%[1]d ~ %[2]d /* 4 14\n*/ "},
	{"", "%[4]s #%[3]d: %[1]d -> %[2]d\n"},
	{"", "{\"end\": %[2]d,\n\"start\": %[1]d},\n"},
	{"", "add_%[4]s(from=%[1]d, to=%[2]d)\n"},
	{"%[1]d\n", "%[1]d %[2]d\n"},
	{"%[2]d %[3]d\n", "%[1]d %[2]d\n"},
	{"Jumps: %[1]d\n| To | From |\n", "| %[2]d | %[1]d |\n"},
}

func (s boardStyle) write(board *engine.Board) string {
	var jumps strings.Builder
	count, ladders := 0, 0
	for from, to := range board.Jumps() {
		kind := "snake"
		if to > from {
			kind = "ladder"
			ladders++
		}
		count++
		fmt.Fprintf(&jumps, s.jump, from, to, count, kind)
	}
	if s.heading == "" {
		return jumps.String()
	}
	return fmt.Sprintf(s.heading, count, ladders, count-ladders) + jumps.String()
}

// FuzzBoard gives any bytes to the reader of boards. A refusal must have a place,
// and a board must read the same when it is written again in any style.
func FuzzBoard(f *testing.F) {
	for style := range boardStyles {
		f.Add([]byte("Ladders\n1 -> 38, 4 -> 14 # two\n{16: 6}"), uint8(style))
	}
	f.Add([]byte("c(1, 4, 9, 21)\n16: -10"), uint8(0))
	f.Add([]byte("1 2\nTo,From\n/* 3 */ Snake #1: 6 | 16\n2\nhead=47\ntail=26 next[14] = 4"), uint8(0))
	f.Fuzz(func(t *testing.T, text []byte, style uint8) {
		board, _, err := boardfile.Read(bytes.NewReader(text))
		if err != nil {
			refusal, refused := errors.AsType[*fastio.InputError](err)
			if !refused || refusal.Line < 1 || refusal.Line > int64(len(text))+1 || refusal.Column < 1 || strings.ContainsAny(err.Error(), "\r\n") {
				t.Fatalf("%.200q: got %q", text, err)
			}
			return
		}
		if *board == (engine.Board{}) { // every jump led to its own square
			return
		}
		written := boardStyles[int(style)%len(boardStyles)].write(board)
		if again, _, err := boardfile.Read(strings.NewReader(written)); err != nil || *again != *board {
			t.Fatalf("%.200q was written again as %q, which reads differently: %v", text, written, err)
		}
	})
}
