//go:build !(amd64 || arm64) || purego

package kernel

// Play is PlayPortable in this build.
func Play(t *Table, positions []uint8, turn int, rolls []uint8) (played int, won bool) {
	return PlayPortable(t, positions, turn, rolls)
}
