//go:build !amd64 || purego

package kernel

// Lines is LinesPortable in this build.
func Lines(out *[LineRoom]byte, prefix *[32]byte, prefixSize int, middles []uint64, endings *Endings, keys []uint8) int {
	return LinesPortable(out, prefix, prefixSize, middles, endings, keys)
}
