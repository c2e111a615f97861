package uva

import (
	"encoding/binary"
	"strconv"

	"example.com/snl/fastio"
	"example.com/snl/internal/kernel"
)

// A line of output is put together from pieces that are formatted in advance. For player
// 1207 on square 42, these are the prefix "Position of player 12", the middle "07 is " and
// the ending "42.\n". A hundred players in a row share one prefix.
const linePrefix = "Position of player "

var (
	firstLines = kernel.FirstLines{Starts: lineStarts(), Endings: squareEndings()}
	middles    = lineMiddles()
	barePrefix = [32]byte(append([]byte(linePrefix), make([]byte, 32)...))
)

func lineStarts() (starts [kernel.MaxAnswerPlayers]kernel.LineStart) {
	for i := range starts {
		text := append(starts[i][:0], linePrefix...)
		text = strconv.AppendInt(text, int64(i+1), 10)
		text = append(text, " is "...)
		starts[i][len(starts[i])-1] = byte(len(text))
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
	const oneDigit = 9 // a middle has two digits, so it cannot serve the first nine players
	w.Commit(firstLines.Write(w.Reserve()[:], positions[:min(len(positions), oneDigit)]))
	if len(positions) > oneDigit {
		writeFromTenth(w, positions[oneDigit:])
	}
}

func writeFromTenth(w *fastio.Writer, positions []uint8) {
	prefix, size, numbers := barePrefix, len(linePrefix), middles[10:]
	for hundreds := int64(1); w.Err() == nil; hundreds++ {
		group := positions[:min(len(numbers), len(positions))]
		w.Commit(kernel.Lines(w.Reserve(), &prefix, size, numbers, &firstLines.Endings, group))
		positions = positions[len(group):]
		if len(positions) == 0 {
			return
		}
		size, numbers = len(strconv.AppendInt(prefix[:len(linePrefix)], hundreds, 10)), middles[:]
	}
}
