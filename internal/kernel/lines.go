package kernel

import "encoding/binary"

const (
	// MaxLines is the most lines that one call formats.
	MaxLines = 100
	// MiddleSize is the number of bytes in the middle of a line.
	MiddleSize = 6
	// LineRoom holds MaxLines of the longest lines, and the slack of the last store.
	LineRoom = 8 << 10
)

// Endings maps a byte to up to seven bytes of text, with their number in the top byte.
type Endings [256]uint64

// LinesPortable writes a line for each key, and returns their total size. Line
// i is prefix[:prefixSize], the low six bytes of middles[i], and the key's
// ending. The other bytes of a middle are zero, and prefixSize is below 32.
//
// Each piece is stored at a fixed width, over the slack of the piece before.
func LinesPortable(out *[LineRoom]byte, prefix *[32]byte, prefixSize int, middles []uint64, endings *Endings, keys []uint8) int {
	front, back := *(*[16]byte)(prefix[0:]), *(*[16]byte)(prefix[16:])
	middles = middles[:len(keys)]
	at := 0
	for i, key := range keys {
		line := (*[64]byte)(out[at : at+64 : at+64])
		*(*[16]byte)(line[0:]) = front
		*(*[16]byte)(line[16:]) = back
		rest := (*[16]byte)(line[prefixSize&31:])
		binary.LittleEndian.PutUint64(rest[0:], middles[i])
		binary.LittleEndian.PutUint64(rest[MiddleSize:], endings[key])
		at += prefixSize + MiddleSize + int(endings[key]>>56)
	}
	return at
}
