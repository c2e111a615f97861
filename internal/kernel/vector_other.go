//go:build !(amd64 || arm64) || purego

package kernel

func bestTier() Tier { return Portable }

// Match is MatchPortable in this build.
func Match(p *Pattern, src []byte, count int) int { return MatchPortable(p, src, count) }

// Unpack is UnpackPortable in this build.
func Unpack(dst, src []byte, stride int) { UnpackPortable(dst, src, stride) }

// Play is PlayPortable in this build.
func Play(t *Table, positions []uint8, turn int, rolls []uint8) (played int, won bool) {
	return PlayPortable(t, positions, turn, rolls)
}
