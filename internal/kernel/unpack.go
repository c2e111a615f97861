package kernel

import "encoding/binary"

// BestStride returns the longest record for which Match and Unpack together are faster than
// Scan. On a tier with a vector Scan, they win only on records that they too take in vectors.
func BestStride() int {
	if tier.hasVectorScan() {
		return MaxVectorStride
	}
	return MaxStride
}

// UnpackPortable fills dst with the values of the ASCII digits that end the
// first len(dst) records of src. The stride is from 2 to MaxStride.
func UnpackPortable(dst, src []byte, stride int) {
	le := binary.LittleEndian
	src = src[:len(dst)*stride]
	n := 0
	if stride == 2 {
		for ; n+8 <= len(dst); n += 8 {
			block := src[2*n : 2*n+16 : 2*n+16]
			le.PutUint64(dst[n:n+8:n+8], oddDigits(le.Uint64(block[:8]))|oddDigits(le.Uint64(block[8:]))<<32)
		}
	}
	if stride == 3 {
		for ; n+8 <= len(dst); n += 8 {
			block := src[3*n : 3*n+24 : 3*n+24]
			le.PutUint64(dst[n:n+8:n+8], thirdDigits(block[:12])|thirdDigits(block[12:])<<32)
		}
	}
	for at := n*stride + stride - 1; n < len(dst); n, at = n+1, at+stride {
		dst[n] = src[at] & 0x0f
	}
}

// oddDigits packs the digits in bytes 1, 3, 5 and 7 of x into its low half.
func oddDigits(x uint64) uint64 {
	x &= 0x0f000f000f000f00
	x = (x>>8 | x>>16) & 0x0000ffff0000ffff
	return uint64(uint32(x | x>>16))
}

// thirdDigits does the same for bytes 2, 5, 8 and 11 of text.
func thirdDigits(text []byte) uint64 {
	return (uint64(text[2]) | uint64(text[5])<<8 | uint64(text[8])<<16 | uint64(text[11])<<24) & 0x0f0f0f0f
}
