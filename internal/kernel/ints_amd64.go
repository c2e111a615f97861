//go:build !purego

package kernel

// intsReach is a step's 32 bytes and as much after them as the twin looks at.
const intsReach = lanes + 3

// compactions[mask] is a shuffle that moves the bytes in an 8-bit mask to the front.
var compactions = func() (shuffles [256]uint64) {
	const eachByte = 0x0101010101010101
	for mask := 1; mask < len(shuffles); mask++ {
		shuffles[mask] = (shuffles[mask>>1] + eachByte) << (8 * (mask & 1))
	}
	return shuffles
}()

// Ints is IntsPortable, 32 bytes a step with no branch on a number's length.
func Ints(dst *IntBuffer, count int, src []byte, low, span uint8) (n, used, lineEnds int) {
	if !hasAVX2 || len(src) < intsReach || count < 1 || count > MaxInts {
		return IntsPortable(dst, count, src, low, span)
	}
	if n, used, lineEnds = intsAVX2(dst, count, src, low, span, &compactions); n == count {
		return n, used, lineEnds
	}
	var rest IntBuffer
	more, moreUsed, moreLineEnds := IntsPortable(&rest, count-n, src[used:], low, span)
	copy(dst[n:], rest[:more])
	return n + more, used + moreUsed, lineEnds + moreLineEnds
}

// intsAVX2 stops right after a number, and may stop sooner than the twin.
//
//go:noescape
func intsAVX2(dst *IntBuffer, count int, src []byte, low, span uint8, table *[256]uint64) (n, used, lineEnds int)
