//go:build !purego

package kernel

// bestTier needs no check, since Go itself requires NEON on arm64.
func bestTier() Tier { return NEON }

// advanceVector and roundsVector are described with their twins for amd64.

//go:noescape
func advanceVector(t *Table, positions, rolls []uint8) int

//go:noescape
func roundsVector(t *Table, column []uint8, rolls *uint8, size, stride int) int
