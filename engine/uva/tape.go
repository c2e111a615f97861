package uva

import (
	"example.com/snl/fastio"
	"example.com/snl/internal/kernel"
)

// firstScanSize is how many bytes of tape the first scan makes: enough for the header and
// the jumps of a usual board. Each later scan makes as many as all earlier scans together.
// So a tape that is soon closed has scanned little in vain.
const firstScanSize = 48

// A tape is the numbers ahead of a reader, parsed into one byte each by [kernel.Scan]:
// "\n3 1 4\n5 31\n" becomes {3, 1, 4, 5, 31}. A number of three digits or more takes
// several bytes; see [kernel.HighDigit].
//
// The decoder takes cases off the front of the tape, and extends its end by further scans.
// The reader does not move while the tape is open. Closing the tape moves the reader
// past the cases that were taken.
//
//	text:  | earlier scans |     the latest scan     | not scanned
//	                       ^ latest.from             ^ scanned
//	tape:       ... taken ...     |       rest       |
//	                              ^ taken            ^ latest
type tape struct {
	text    []byte  // what the reader has in memory; nil while the tape is closed
	rest    []uint8 // the numbers that are not yet taken
	scanned int     // bytes of text that the scans have read
	made    int     // bytes of tape that the scans have made
	latest  mark    // the end of the latest scan
	taken   mark    // the end of the last case that was taken
	cases   int     // how many cases were taken
}

// A mark stands for a place in the text: the place that a scan of text[from:] reaches
// when it has made size bytes of tape. A scan does not record where each number stood,
// so close turns a mark into an offset by running that scan again.
type mark struct{ from, size int }

func (t *tape) isOpen() bool { return t.text != nil }

func (t *tape) open(in *fastio.Reader) { *t = tape{text: in.Peek(0)} }

// extend moves t.rest to the start of block, and scans more numbers in behind it.
// It reports whether it found any.
func (t *tape) extend(block []uint8) bool {
	kept := copy(block, t.rest)
	size := min(max(t.made, firstScanSize), len(block)-kept)
	n, used := kernel.Scan(block[kept:kept+size], t.text[t.scanned:])
	t.rest = block[:kept+n]
	t.latest = mark{from: t.scanned, size: n}
	t.scanned += used
	t.made += n
	return n > 0
}

// hasWideGaps reports whether the gaps between numbers are two bytes or more, as with CRLF.
// With gaps of one byte, the text has under three bytes a number, even among the jumps.
func (t *tape) hasWideGaps() bool { return t.scanned >= 3*t.made }

// take marks everything before rest as taken. The last number taken must be from the latest scan.
func (t *tape) take(cases int, rest []uint8) {
	t.rest = rest
	t.taken = mark{from: t.latest.from, size: t.latest.size - len(rest)}
	t.cases += cases
}

// close moves the reader past the cases that were taken. It overwrites block.
func (t *tape) close(in *fastio.Reader, block []uint8) {
	_, used := kernel.Scan(block[:t.taken.size], t.text[t.taken.from:])
	in.Discard(t.taken.from + used)
	t.text = nil
}

// closeAtEnd moves the reader past all that was scanned. The caller keeps the numbers not yet taken.
func (t *tape) closeAtEnd(in *fastio.Reader) {
	in.Discard(t.scanned)
	t.text = nil
}
