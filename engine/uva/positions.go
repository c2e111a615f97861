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
	twoDigitMiddles = lineMiddles('0')
	oneDigitMiddles = lineMiddles(' ') // these begin with the prefix's last space
	lineEndings     = squareEndings()
	barePrefix      = *(*[32]byte)(append([]byte(linePrefix), make([]byte, 32)...))
)

func lineMiddles(pad byte) (middles [100]uint64) {
	for n := range middles {
		text := [8]byte{'0' + byte(n/10), '0' + byte(n%10), ' ', 'i', 's', ' '}
		if n < 10 {
			text[0] = pad
		}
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
	write := func(prefix *[32]byte, size int, middles []uint64) {
		group := positions[:atMost(len(middles), len(positions))]
		w.Commit(kernel.Lines(w.Reserve(), prefix, size, middles, &lineEndings, group))
		positions = positions[len(group):]
	}
	if write(&barePrefix, len(linePrefix)-1, oneDigitMiddles[1:10]); len(positions) == 0 {
		return
	}
	write(&barePrefix, len(linePrefix), twoDigitMiddles[10:])
	prefix := barePrefix
	for hundreds := int64(1); len(positions) > 0 && w.Err() == nil; hundreds++ {
		write(&prefix, len(strconv.AppendInt(prefix[:len(linePrefix)], hundreds, 10)), twoDigitMiddles[:])
	}
}
