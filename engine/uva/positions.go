package uva

import (
	"encoding/binary"
	"strconv"

	"example.com/snl/fastio"
)

const linePrefix = "Position of player "

// A line is three fixed-width stores, each overwriting the slack of the one
// before: the prefix with the player's hundreds, the last two digits with
// " is ", and the square with the full stop.
var lineMiddles, lineEndings = lineTables()

// lineTables packs each piece into a word. An ending has its size in the top byte.
func lineTables() (middles [100]uint64, endings [256]uint64) {
	for n := range middles {
		text := [8]byte{'0' + byte(n/10), '0' + byte(n%10), ' ', 'i', 's', ' '}
		middles[n] = binary.LittleEndian.Uint64(text[:])
	}
	for square := range endings {
		var text [8]byte
		text[7] = byte(len(append(strconv.AppendInt(text[:0], int64(square), 10), ".\n"...)))
		endings[square] = binary.LittleEndian.Uint64(text[:])
	}
	return middles, endings
}

// WritePositions writes the judge's line for each player of one case.
func WritePositions(w *fastio.Writer, positions []uint8) {
	var prefix [32]byte
	copy(prefix[:], linePrefix)
	for first := 1; first <= len(positions) && w.Err() == nil; {
		size, skip, last := len(linePrefix), 0, first+99
		switch first {
		case 1:
			skip, last = 1, 9 // no leading zero
		case 10:
			last = 99
		default:
			size = len(strconv.AppendInt(prefix[:size], int64(first/100), 10))
		}
		group := positions[first-1 : atMost(last, len(positions))]
		w.Commit(formatLines(w.Reserve(), &prefix, size, skip, lineMiddles[first%100:], group))
		first = last + 1
	}
}

// formatLines formats up to 100 players who share a prefix, leaving out the
// first skip bytes of each middle, and returns the size of their lines.
func formatLines(out *[fastio.MaxReserve]byte, prefix *[32]byte, prefixSize, skip int, middles []uint64, positions []uint8) int {
	const middleSize = len("00 is ")
	// The masks change no value; they show the compiler that stores are in bounds.
	middleAt, endingAt := prefixSize&31, (prefixSize+middleSize-skip)&63
	shift := uint(8*skip) & 63
	middles = middles[:len(positions)]
	at := 0
	for i, square := range positions {
		line := (*[128]byte)(out[at&4095:])
		ending := lineEndings[square]
		*(*[32]byte)(line[:]) = *prefix
		binary.LittleEndian.PutUint64(line[middleAt:], middles[i]>>shift)
		binary.LittleEndian.PutUint64(line[endingAt:], ending)
		at += endingAt + int(ending>>56)
	}
	return at
}
