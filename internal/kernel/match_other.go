//go:build !(amd64 || arm64) || purego

package kernel

// Match is MatchPortable in this build.
func Match(p *Pattern, src []byte, count int) int { return MatchPortable(p, src, count) }
