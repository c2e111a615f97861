package fuzz

import (
	"bytes"
	"fmt"
	"strings"
	"testing"

	"example.com/snl/engine/uva"
	"example.com/snl/fastio"
	"example.com/snl/internal/testkit/difftest"
)

// FuzzWriter compares the Writer and the judge's lines with fmt. The padding
// moves them across the end of the buffer.
func FuzzWriter(f *testing.F) {
	f.Fuzz(func(t *testing.T, padding uint16, text string, number int64, squares []byte, repeats uint8) {
		var got, want bytes.Buffer
		pad := strings.Repeat(".", 128<<10-int(padding))
		positions := bytes.Repeat(squares[:min(len(squares), 50)], int(repeats))

		w := fastio.NewWriter(&got)
		w.Text(pad)
		w.Write([]byte(text))
		w.Int(number)
		uva.WritePositions(w, positions)
		if err := w.Flush(); err != nil {
			t.Fatal(err)
		}

		fmt.Fprintf(&want, "%s%s%d", pad, text, number)
		for i, square := range positions {
			fmt.Fprintf(&want, "Position of player %d is %d.\n", i+1, square)
		}
		difftest.SameText(t, got.Bytes(), want.Bytes())
	})
}
