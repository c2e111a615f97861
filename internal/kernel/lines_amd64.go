//go:build !purego

package kernel

// Lines is LinesPortable with two stores a line in place of four. Unaligned
// stores are what limits it.
func Lines(out *[LineRoom]byte, prefix *[32]byte, prefixSize int, middles []uint64, endings *Endings, keys []uint8) int {
	if tier == Portable || len(keys) == 0 || len(keys) > MaxLines {
		return LinesPortable(out, prefix, prefixSize, middles, endings, keys)
	}
	return linesAVX2(out, prefix, prefixSize&31, middles[:len(keys)], endings, keys)
}

//go:noescape
func linesAVX2(out *[LineRoom]byte, prefix *[32]byte, prefixSize int, middles []uint64, endings *Endings, keys []uint8) int
