package kernel

import (
	"bytes"
	"encoding/binary"
	"math/bits"
)

// endsLine reports whether text[i] is an LF, or a CR that no LF follows in text.
func endsLine(text []byte, i int) bool {
	return text[i] == '\n' || text[i] == '\r' && (i+1 == len(text) || text[i+1] != '\n')
}

// Tail returns how many bytes follow the last line end of a text that has the given number
// of line ends. If it has none, Tail returns 0.
func Tail(text []byte, lineEnds int) int {
	if lineEnds == 0 {
		return 0
	}
	// Digits and spaces have this bit, and line ends lack it. So a row of rolls goes by in words.
	const spaceBits = ' ' * eachByte
	start := len(text)
	for start >= 8 && binary.LittleEndian.Uint64(text[start-8:])&spaceBits == spaceBits {
		start -= 8
	}
	for Separators[text[start-1]] != LineEnd {
		start--
	}
	return len(text) - start
}

// LineEndsPortable counts the bytes for which endsLine holds.
func LineEndsPortable(text []byte) int {
	size := (len(text) - 1) / 8 * 8 // the whole 8-byte words that have a byte after them
	count := bytes.Count(text[:size], []byte{'\n'}) + lineEndsBytewise(text[size:])
	if bytes.IndexByte(text[:size], '\r') < 0 {
		return count
	}
	for ; len(text) > 8; text = text[8:] {
		here, next := binary.LittleEndian.Uint64(text), binary.LittleEndian.Uint64(text[1:])
		count += bits.OnesCount64(differing(next, '\n') &^ differing(here, '\r'))
	}
	return count
}

func lineEndsBytewise(text []byte) (count int) {
	for i := range text {
		if endsLine(text, i) {
			count++
		}
	}
	return count
}

// differing sets the top bit of each byte of word that is not c.
func differing(word uint64, c byte) uint64 {
	x := word ^ uint64(c)*eachByte
	return (x | (x&^topBits + (topBits - eachByte))) & topBits
}
