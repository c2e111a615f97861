//go:build !purego

package kernel

// A run is a stretch of one-digit numbers that each have the same gap after them,
// as rolls usually do. Its stride is the size of a digit and its gap: 2 for LF,
// 3 for CRLF, and 4 for a space and CRLF.
const (
	shortestRunStride = 2
	runStrides        = 3
)

// pickZero is the index for which a shuffle gives 0.
const pickZero = 0x80

// A runShape holds the tables with which scanAVX2 reads a run of one stride.
//
// A span is the whole digits and gaps that fit in 16 bytes. With CRLF, that is the
// 15 bytes "4\r\n1\r\n6\r\n2\r\n5\r\n". A step loads four spans, and XORs each with
// "0\r\n0\r\n…". That leaves each digit's value, and 0 for each byte of a right gap.
type runShape struct {
	repeatGap [16]byte // shuffles one digit and its gap into a span, with 0 for each digit
	allowance [16]byte // the most that each byte of a span may be after the XOR
	pickFirst [16]byte // shuffles a span's digits to the front
	pickNext  [16]byte // shuffles them to just behind those of the span before
	span      int      // in bytes
	halfStep  int      // the digits in two spans
}

func newRunShape(stride int) (s runShape) {
	digits := len(s.allowance) / stride
	s.span, s.halfStep = digits*stride, 2*digits
	for i := range s.allowance {
		s.repeatGap[i], s.pickFirst[i], s.pickNext[i] = byte(i%stride), pickZero, pickZero
		if i >= s.span {
			s.allowance[i] = 0xff // the next span checks this byte
		}
	}
	for digit := range digits {
		at := byte(digit * stride)
		s.repeatGap[at], s.allowance[at] = pickZero, 9
		s.pickFirst[digit], s.pickNext[digits+digit] = at, at
	}
	return s
}
