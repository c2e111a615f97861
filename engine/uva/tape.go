package uva

import (
	"example.com/snl/fastio"
	"example.com/snl/internal/kernel"
)

// shortestScan has room for the header and the jumps of a usual board. Each later
// scan makes as much tape as those before it together, so a tape that is soon closed
// has scanned little in vain.
const shortestScan = 48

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
	scanned, made int // bytes of text, and of tape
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
	size := min(max(t.made, shortestScan), len(block)-kept)
	n, used := kernel.Scan(block[kept:kept+size], t.text[t.scanned:])
	t.rest = block[:kept+n]
	t.latest = mark{from: t.scanned, size: n}
	t.scanned += used
	t.made += n
	return n > 0
}

// hasWideGaps tells CRLF, or a space before each LF, from gaps of one byte. Those
// make under three bytes a number, even among jumps.
func (t *tape) hasWideGaps() bool { return t.scanned >= 3*t.made }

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

// handOver moves the reader past the whole tape, of which rest is still to be used.
func (t *tape) handOver(in *fastio.Reader, rest []uint8) {
	in.Discard(t.scanned)
	t.text, t.rest = nil, rest
}
