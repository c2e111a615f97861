package kernel

import "encoding/binary"

const (
	// MaxLines is the most lines that one call formats.
	MaxLines = 100
	// MiddleSize is the number of bytes in the middle of a line.
	MiddleSize = 6
	// LineRoom holds MaxLines of the longest lines, and the extra bytes of the last store.
	LineRoom = 8 << 10
)

// Endings gives the end of a line, such as "42.\n", for each key. An entry holds up to
// seven bytes of text, and its top byte is the length of that text.
type Endings [256]uint64

// LinesPortable writes a line for each key, and returns their total size. Line
// i is prefix[:prefixSize], the low six bytes of middles[i], and the key's
// ending. The other bytes of a middle are zero, and prefixSize is below 32.
//
// A store of a fixed size is faster than a copy of the exact size. So each piece is stored
// with extra bytes behind it, and the next piece overwrites those.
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

// lineStartSize is one vector.
const lineStartSize = lanes

// A LineStart is the text before a square, such as "Position of player 7 is ". It has up
// to 25 bytes, and its last byte is the length of the text.
type LineStart [lineStartSize]byte

// FirstLines has the pieces of the lines for players 1 to 99.
type FirstLines struct {
	Starts  [MaxAnswerPlayers]LineStart
	Endings Endings
}

// Write writes a line for each key, and returns their total size. Line i is
// start i and the key's ending. Like Lines, it writes some bytes past the end.
func (f *FirstLines) Write(out []byte, keys []uint8) int {
	starts := f.Starts[:len(keys)]
	at := uint(0)
	for i, key := range keys {
		line := (*[2 * lineStartSize]byte)(out[at : at+2*lineStartSize : at+2*lineStartSize])
		*(*LineStart)(line[:]) = starts[i]
		startSize := uint(starts[i][lineStartSize-1]) % lineStartSize
		ending := f.Endings[key]
		binary.LittleEndian.PutUint64(line[startSize:], ending)
		at += startSize + uint(ending>>56)
	}
	return int(at)
}
