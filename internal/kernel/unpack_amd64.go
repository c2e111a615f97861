//go:build !purego

package kernel

// Unpack is UnpackPortable, 32 digits a step.
func Unpack(dst, src []byte, stride int) {
	if !hasAVX2 || len(dst) < lanes || stride > maxVectorStride {
		UnpackPortable(dst, src, stride)
		return
	}
	unpackAVX2(dst, src[:len(dst)*stride], stride)
}

// unpackAVX2 needs room for at least 32 digits.
//
//go:noescape
func unpackAVX2(dst, src []byte, stride int)
