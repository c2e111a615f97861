//go:build (amd64 || arm64) && !purego

package kernel

const (
	// maxVectorStride covers LF, CRLF, and either after a space.
	maxVectorStride = 4
	// matchBlock is three steps of lanes, which hold whole records of those strides.
	matchBlock = 3 * lanes
)

// Match is MatchPortable, 96 bytes a step.
func Match(p *Pattern, src []byte, count int) int {
	size := count * p.stride
	if tier == Portable || size < matchBlock || p.stride > maxVectorStride {
		return MatchPortable(p, src, count)
	}
	good := matchVector(p, src[:size])
	if good == size {
		return count
	}
	done := good / p.stride
	return done + MatchPortable(p, src[good:], count-done)
}

// matchVector returns the offset of the first block that breaks the pattern, or
// len(src). It needs whole records, and at least one block of them.
//
//go:noescape
func matchVector(p *Pattern, src []byte) int
