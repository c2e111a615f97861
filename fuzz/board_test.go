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

var boardStyles = []string{"%d %d\n", "%d,%d ", "%d: %d, ", "(%d, %d), ", "\"%d\": '%d',\r\n", "%d-%d; ", "snake %d to %d # 5\r", "%d → %d\t"}

// FuzzBoard gives any bytes to the reader of boards. A refusal must have a place,
// and a board must read the same when it is written again in any style.
func FuzzBoard(f *testing.F) {
	f.Add([]byte("Ladders\n1 -> 38, 4 -> 14 # two\n{16: 6}"), uint8(3))
	f.Add([]byte("c(1, 4, 9, 21)\n16: -10"), uint8(0))
	f.Fuzz(func(t *testing.T, text []byte, style uint8) {
		board, err := boardfile.Read(bytes.NewReader(text))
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
		var written bytes.Buffer
		for from, to := range board.Jumps() {
			fmt.Fprintf(&written, boardStyles[int(style)%len(boardStyles)], from, to)
		}
		if again, err := boardfile.Read(bytes.NewReader(written.Bytes())); err != nil || *again != *board {
			t.Fatalf("%.200q was written again as %q, which reads differently: %v", text, &written, err)
		}
	})
}
