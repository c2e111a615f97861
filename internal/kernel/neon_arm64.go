//go:build !purego

package kernel

// bestTier needs no check, since Go itself requires NEON on arm64.
func bestTier() Tier { return NEON }
