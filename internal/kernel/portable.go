//go:build !amd64 || purego

package kernel

// Match is MatchPortable in this build.
func Match(p *Pattern, src []byte, count int) int { return MatchPortable(p, src, count) }

// Unpack is UnpackPortable in this build.
func Unpack(dst, src []byte, stride int) { UnpackPortable(dst, src, stride) }

// Play is PlayPortable in this build.
func Play(t *Table, positions []uint8, turn int, rolls []uint8) (played int, won bool) {
	return PlayPortable(t, positions, turn, rolls)
}

// Ints is IntsPortable in this build.
func Ints(dst *IntBuffer, count int, src []byte, low, span uint8) (n, used, lineEnds int) {
	return IntsPortable(dst, count, src, low, span)
}

// Lines is LinesPortable in this build.
func Lines(out *[LineRoom]byte, prefix *[32]byte, prefixSize int, middles []uint64, endings *Endings, keys []uint8) int {
	return LinesPortable(out, prefix, prefixSize, middles, endings, keys)
}
