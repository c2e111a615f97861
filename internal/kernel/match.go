package kernel

import "encoding/binary"

const (
	// MaxStride is the size of the longest record that a Pattern describes.
	MaxStride = 8
	// MaxVectorStride is the longest that the assembly takes. It covers LF, CRLF, and either after a space.
	MaxVectorStride = 4

	// patternSize lets the assembly load 32 bytes of a pattern from any offset up to 8.
	patternSize = 40
	// matchBlock is three vectors. Records of any size up to MaxVectorStride fill it exactly.
	matchBlock = 3 * lanes
	// wordBlock is three 64-bit words. Records of 1, 2, 3 or 4 bytes fill it exactly.
	wordBlock = 24
	eachByte  = 0x0101010101010101
	topBits   = 0x8080808080808080
)

// A Pattern describes text that repeats one record: a fixed gap, and then one byte in a
// range. For rolls with CRLF, a record is "\r\n" and a byte from '1' to '6'. The size of a
// record, here 3, is its stride.
type Pattern struct {
	low, high [patternSize]byte // the least and the greatest value of each byte, for several records
	stride    int
	step      int // the whole records in a wordBlock, in bytes
}

// NewPattern returns the pattern of gap followed by a byte from low to high.
// The gap must be shorter than MaxStride, and every byte below 128.
func NewPattern(gap []byte, low, high byte) Pattern {
	p := Pattern{stride: len(gap) + 1, step: wordBlock - wordBlock%(len(gap)+1)}
	copy(p.low[:], gap)
	copy(p.high[:], gap)
	p.low[len(gap)], p.high[len(gap)] = low, high
	for n := p.stride; n < patternSize; n *= 2 {
		copy(p.low[n:], p.low[:n])
		copy(p.high[n:], p.high[:n])
	}
	return p
}

// MatchPortable checks the first count records of src against p. It returns the index of
// the first record that does not fit, or count if all do.
func MatchPortable(p *Pattern, src []byte, count int) int {
	src = src[:count*p.stride]
	at := matchWords(p, src)
	if len(src)-at < wordBlock && len(src) >= 8 && p.fitsFrom(src, at) {
		return count
	}
	for i, x := range src[at:] {
		if x < p.low[i] || x > p.high[i] {
			return (at + i) / p.stride
		}
	}
	return count
}

// fitsFrom checks the rest of src, which is less than a block, a word at a time. A record
// begins at src[at]. The last word may overlap the one before.
func (p *Pattern) fitsFrom(src []byte, at int) bool {
	rest := src[at:]
	var strays uint64
	for i := 0; i+8 <= len(rest); i += 8 {
		strays |= p.strays(rest[i:], i)
	}
	// The text ends with a whole record, and so do the first step bytes of the pattern.
	strays |= p.strays(src[len(src)-8:], p.step-8)
	return strays&topBits == 0
}

// strays sets a top bit just if the word at the start of text does not fit the pattern at an offset.
//
// A byte x is in range exactly when neither x-low nor high-x has its top bit
// set. In a word, a borrow can start only at a byte that is out of range, so
// eight bytes are tested at once.
func (p *Pattern) strays(text []byte, offset int) uint64 {
	le := binary.LittleEndian
	word := le.Uint64(text)
	return (word - le.Uint64(p.low[offset:])) | (le.Uint64(p.high[offset:]) - word)
}

// matchWords checks src a block at a time. It returns the offset of the first block that
// does not fit p, or that src holds only a part of.
func matchWords(p *Pattern, src []byte) (at int) {
	for last := len(src) - wordBlock; at <= last; at += p.step {
		block := (*[wordBlock]byte)(src[at : at+wordBlock : at+wordBlock])
		strays := p.strays(block[0:], 0) | p.strays(block[8:], 8) | p.strays(block[16:], 16)
		if strays&topBits != 0 {
			break
		}
	}
	return at
}
