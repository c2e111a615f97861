package codingame_test

import (
	"fmt"
	"io"
	"strings"
	"testing"

	"example.com/snl/engine/codingame"
	"example.com/snl/internal/testkit/difftest"
)

// A bulk read that declined its input would still be right, only slow. So these
// tests count the squares that it leaves to the token path.

// board ends in enough blanks for a bulk read to reach the last square.
func board(squares string) string {
	return fmt.Sprintf("%d\nS\nE\n%s%20s", 2+len(strings.Fields(squares)), squares, "")
}

// lastToken returns the line of the last square that was read on its own.
func lastToken(t *testing.T, input string) int64 {
	t.Helper()
	d := new(codingame.Decoder)
	last := d.LastToken()
	d.Reset(strings.NewReader(input))
	if _, err := d.Decode(); err != nil {
		t.Fatal(err)
	}
	return last.Line
}

func TestPlainSquaresNeedNoTokens(t *testing.T) {
	difftest.AtEveryTier(t, func() {
		for _, squares := range []string{"R\n", "r\r\n-12\r\n", "999999 -999999 0 ", "+7;;\r\n"} {
			// The miss at E makes the bulk read sit out one more square.
			if line := lastToken(t, board(strings.Repeat(squares, 3000))); line > 4 {
				t.Errorf("%q: line %d was read as a token", squares, line)
			}
		}
	})
}

func TestTheBulkReadComesBack(t *testing.T) {
	const longestWait, odd = 255, "\u22121\n"
	difftest.AtEveryTier(t, func() {
		if line := lastToken(t, board(strings.Repeat(odd, 1000)+strings.Repeat("R\n", 1000))); line > 1003+longestWait {
			t.Errorf("line %d was still read as a token", line)
		}
		// Runs of eight pay, so no wait builds up.
		if line := lastToken(t, board(strings.Repeat(strings.Repeat("R\n", 8)+odd, 100)+strings.Repeat("R\n", 1000))); line != 903 {
			t.Errorf("line %d was read as a token, after the last odd square on 903", line)
		}
	})
}

// A watcher counts the reads before which a bulk run was taken.
type watcher struct {
	io.Reader
	d    *codingame.Decoder
	runs int
}

func (w *watcher) Read(p []byte) (int, error) {
	if w.d.TookABulkRun() {
		w.runs++
	}
	return w.Reader.Read(p)
}

func TestTheBulkReadBacksOffFromShortRuns(t *testing.T) {
	difftest.AtEveryTier(t, func() {
		const reads, unit = 200, "R\nR\n\u22121\n"
		input := board(strings.Repeat(unit, 10*reads))
		w := &watcher{Reader: difftest.Chunks([]byte(input), 10*len(unit)), d: new(codingame.Decoder)}
		w.d.Reset(w)
		if _, err := w.d.Decode(); err != nil || w.runs == 0 || w.runs > reads/5 {
			t.Errorf("it ran in %d of %d reads, %v", w.runs, reads, err)
		}
	})
}
