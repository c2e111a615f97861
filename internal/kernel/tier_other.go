//go:build !(amd64 || arm64) || purego

package kernel

func bestTier() Tier { return Portable }
