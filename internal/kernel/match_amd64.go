//go:build !purego

package kernel

const (
	// maxVectorStride covers LF, CRLF, and either after a space.
	maxVectorStride = 4
	// matchBlock is three registers, which hold whole records of those strides.
	matchBlock = 3 * lanes
)

// Match is MatchPortable, 96 bytes a step.
func Match(p *Pattern, src []byte, count int) int {
	size := count * p.stride
	if !hasAVX2 || size < matchBlock || p.stride > maxVectorStride {
		return MatchPortable(p, src, count)
	}
	good := matchAVX2(p, src[:size])
	if good == size {
		return count
	}
	done := good / p.stride
	return done + MatchPortable(p, src[good:], count-done)
}

// matchAVX2 returns the offset of the first block that breaks the pattern, or
// len(src). It needs whole records, and at least one block of them.
//
//go:noescape
func matchAVX2(p *Pattern, src []byte) int
