//go:build !(amd64 || arm64) || purego

package kernel

// Unpack is UnpackPortable in this build.
func Unpack(dst, src []byte, stride int) { UnpackPortable(dst, src, stride) }
