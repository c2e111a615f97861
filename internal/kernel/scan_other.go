//go:build !amd64 || purego

package kernel

// Scan is ScanPortable in this build.
func Scan(tape, src []byte) (n, used int) { return ScanPortable(tape, src) }
