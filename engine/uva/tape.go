package uva

import (
	"example.com/snl/fastio"
	"example.com/snl/internal/kernel"
)

// Each scan takes as much text as those before it together, within these
// bounds. So a tape that is soon closed has scanned little in vain. A number
// takes two bytes or more, so the longest about fills a block.
const shortestScan, longestScan = 128, 2 * blockSize

// A tape is the text ahead of a reader, turned into about a byte a number by
// [kernel.Scan]. The reader stays where it was while the tape is open.
//
//	text:  | earlier scans |     the latest scan     | not scanned
//	                       ^ latest.from             ^ scanned
//	tape:       ... taken ...     |       rest       |
//	                              ^ taken            ^ latest
type tape struct {
	text          []byte // nil while the tape is closed
	rest          []uint8
	scanned       int
	latest, taken mark
	cases         int // how many were taken
}

// A mark is the place in the text that a scan of text[from:] has come to when it
// has made size bytes. Scans keep no offsets, so close works out the one it needs.
type mark struct{ from, size int }

func (t *tape) isOpen() bool { return t.text != nil }

func (t *tape) open(in *fastio.Reader) { *t = tape{text: in.Peek(0)} }

// extend moves the rest to the start of block, and reports whether it could scan more.
func (t *tape) extend(block []uint8) bool {
	kept := copy(block, t.rest)
	text := t.text[t.scanned:]
	size := min(max(t.scanned, shortestScan), longestScan, len(text))
	n, used := kernel.Scan(block[kept:], text[:size])
	t.rest = block[:kept+n]
	t.latest = mark{from: t.scanned, size: n}
	t.scanned += used
	return n > 0
}

// take passes the numbers before rest, the last of which is from the latest scan.
func (t *tape) take(cases int, rest []uint8) {
	t.rest = rest
	t.taken = mark{from: t.latest.from, size: t.latest.size - len(rest)}
	t.cases += cases
}

// close moves the reader past what was taken, which counts all of its lines at once.
func (t *tape) close(in *fastio.Reader, block []uint8) {
	_, used := kernel.Scan(block[:t.taken.size], t.text[t.taken.from:])
	in.Discard(t.taken.from + used)
	t.text = nil
}
