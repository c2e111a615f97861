package uva

import (
	"encoding/binary"
	"strconv"

	"example.com/snl/fastio"
	"example.com/snl/internal/kernel"
)

// A line has three pieces: a prefix that ends with the player's hundreds, a
// middle such as "07 is ", and an ending such as "42.\n".
const linePrefix = "Position of player "

var (
	firstLines  = firstLineStarts()
	middles     = lineMiddles()
	lineEndings = squareEndings()
	barePrefix  = [32]byte(append([]byte(linePrefix), make([]byte, 32)...))
)

// A lineStart is all of the line of a player below 10 but its ending.
type lineStart [len(linePrefix + "1 is ")]byte

func firstLineStarts() (starts [9]lineStart) {
	for i := range starts {
		copy(starts[i][:], linePrefix+"1 is ")
		starts[i][len(linePrefix)] += byte(i)
	}
	return starts
}

func lineMiddles() (middles [100]uint64) {
	for n := range middles {
		text := [8]byte{'0' + byte(n/10), '0' + byte(n%10), ' ', 'i', 's', ' '}
		middles[n] = binary.LittleEndian.Uint64(text[:])
	}
	return middles
}

func squareEndings() (endings kernel.Endings) {
	for square := range endings {
		var text [8]byte
		text[7] = byte(len(append(strconv.AppendInt(text[:0], int64(square), 10), ".\n"...)))
		endings[square] = binary.LittleEndian.Uint64(text[:])
	}
	return endings
}

// WritePositions writes the judge's line for each player of one case.
func WritePositions(w *fastio.Writer, positions []uint8) {
	out, size := w.Reserve(), uint16(0)
	for i, square := range positions[:min(len(positions), len(firstLines))] {
		line, ending := out[size:][:len(lineStart{})+8], lineEndings[square]
		*(*lineStart)(line) = firstLines[i]
		binary.LittleEndian.PutUint64(line[len(lineStart{}):], ending)
		size += uint16(len(lineStart{})) + uint16(ending>>56)
	}
	w.Commit(int(size))
	if len(positions) > len(firstLines) {
		writeFromTenth(w, positions[len(firstLines):])
	}
}

func writeFromTenth(w *fastio.Writer, positions []uint8) {
	prefix, size, numbers := barePrefix, len(linePrefix), middles[10:]
	for hundreds := int64(1); w.Err() == nil; hundreds++ {
		group := positions[:min(len(numbers), len(positions))]
		w.Commit(kernel.Lines(w.Reserve(), &prefix, size, numbers, &lineEndings, group))
		positions = positions[len(group):]
		if len(positions) == 0 {
			return
		}
		size, numbers = len(strconv.AppendInt(prefix[:len(linePrefix)], hundreds, 10)), middles[:]
	}
}
