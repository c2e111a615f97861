package uva

import (
	"example.com/snl/engine"
	"example.com/snl/fastio"
	"example.com/snl/internal/kernel"
)

// Small cases cost more to set up than to play. So Solve turns the text that is
// in memory into a tape, about a byte a number, and answers whole cases from
// that. Nothing here refuses input: a case that is unusual in any way stays
// unread, for the decoder.
const (
	// firstTape is about one tiny case. The tape grows from there, so that
	// little is scanned in vain.
	firstTape = 64
	// maxTapeNumbers is where the decoder's path for regular rolls takes the lead.
	maxTapeNumbers = 1500
	maxTapePlayers = 1000
)

// An outcome is what came of trying to answer a case from a tape.
type outcome uint8

const (
	answered outcome = iota
	cutOff           // the tape ends inside the case
	unusual
)

// solveSmallCases answers the cases that come next, for as long as they are
// small, plain and in memory.
func (d *Decoder) solveSmallCases(w *fastio.Writer) {
	if !d.opening.counted || d.OnStart != nil || d.OnMove != nil {
		return
	}
	text := d.in.Peek(0)
	scanned, kept := 0, 0
	// The last case answered ends with the first lastSize bytes of the tape of text[lastScan:].
	lastScan, lastSize := 0, 0
	for size := firstTape; ; size = min(4*size, blockSize) {
		n, used := kernel.Scan(d.block[kept:size], text[scanned:])
		tape := d.block[:kept+n]
		rest, why := d.solveTape(tape, w)
		if len(rest) < len(tape) {
			lastScan, lastSize = scanned, n-len(rest)
		}
		if why != cutOff || n == 0 {
			break
		}
		scanned += used
		kept = copy(d.block[:], rest)
	}
	_, used := kernel.Scan(d.block[:lastSize], text[lastScan:])
	d.in.Discard(lastScan + used)
}

// solveTape returns the tape from the first case that it did not answer.
func (d *Decoder) solveTape(tape []uint8, w *fastio.Writer) ([]uint8, outcome) {
	for d.current.Number < d.opening.cases {
		rest, why := d.small.solve(tape, w)
		if why != answered {
			return tape, why
		}
		tape = rest
		d.current.Number++
	}
	return tape, answered
}

// A smallGame is the kernel's form of a case, with none of a Game's bookkeeping.
type smallGame struct {
	table     kernel.Table
	positions [maxTapePlayers + kernel.Spare]uint8
}

func (g *smallGame) solve(tape []uint8, w *fastio.Writer) ([]uint8, outcome) {
	var counts [headerSize]int
	for i := range counts {
		counts[i], tape = takeCount(tape)
	}
	players, jumps, rollCount := counts[0], counts[1], counts[2]
	switch {
	case rollCount < 0:
		return nil, cutOff
	case players == 0 || players > maxTapePlayers || 2*jumps+rollCount > maxTapeNumbers:
		return nil, unusual
	case jumps == 0 && rollCount == 0: // this may be the start of "1 0 0,500"
		return nil, unusual
	}
	tape, why := g.setJumps(tape, jumps)
	if why != answered {
		return nil, why
	}
	if len(tape) < rollCount {
		return nil, cutOff
	}
	rolls, positions := tape[:rollCount], g.positions[:players]
	if kernel.ValidRolls(rolls) < len(rolls) {
		return nil, unusual
	}
	kernel.LineUp(positions)
	kernel.Play(&g.table, positions, 0, rolls)
	WritePositions(w, positions)
	return tape[rollCount:], answered
}

// takeCount returns -1 if the tape ends first, and more than any small case has
// for a number that is large or begins with 0.
func takeCount(tape []uint8) (int, []uint8) {
	const tooLarge = 1 << 20
	high := 0
	for i, number := range tape {
		if number < kernel.HighDigit {
			return 100*high + int(number), tape[i+1:]
		}
		high = min(10*high+int(number-kernel.HighDigit), tooLarge)
		if high == 0 {
			high = tooLarge
		}
	}
	return -1, nil
}

func (g *smallGame) setJumps(tape []uint8, count int) ([]uint8, outcome) {
	g.table.Clear()
	for len(tape) >= 2*count {
		set := g.setLowJumps(tape[:2*count])
		count, tape = count-set, tape[2*set:]
		switch {
		case count == 0:
			return tape, answered
		case len(tape) < 3:
			return nil, cutOff
		case !isLowSquare(tape[0]) || tape[1] != kernel.HighDigit+1 || tape[2] != 0:
			return nil, unusual
		}
		g.table[tape[0]] = engine.LastSquare
		count, tape = count-1, tape[3:]
	}
	return nil, cutOff
}

// setLowJumps stops at a pair that is not two squares below 100, and returns
// how many came before.
func (g *smallGame) setLowJumps(pairs []uint8) int {
	i := uint(1)
	for ; i < uint(len(pairs)) && isLowSquare(pairs[i-1]) && isLowSquare(pairs[i]); i += 2 {
		g.table[pairs[i-1]] = pairs[i]
	}
	return int(i / 2)
}

// isLowSquare is true for 1 to 99, as a HighDigit is negative.
func isLowSquare(number uint8) bool { return int8(number) > 0 }
