//go:build (amd64 || arm64) && !purego

package kernel

// Unpack is UnpackPortable, 32 digits a step.
func Unpack(dst, src []byte, stride int) {
	if tier == Portable || len(dst) < lanes || stride > maxVectorStride {
		UnpackPortable(dst, src, stride)
		return
	}
	unpackVector(dst, src[:len(dst)*stride], stride)
}

// unpackVector needs room for at least 32 digits.
//
//go:noescape
func unpackVector(dst, src []byte, stride int)
