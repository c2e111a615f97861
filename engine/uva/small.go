package uva

import (
	"example.com/snl/engine"
	"example.com/snl/fastio"
	"example.com/snl/internal/kernel"
)

// A header and its jumps cost more to read token by token than a game does to play,
// so the decoder takes them from a tape, and a small case's rolls too. Nothing here
// refuses input: a case that is unusual in any way stays unread, for the path that
// words every refusal.
const (
	// A tape pays for its opening and closing with payingCases, and for its scans,
	// of which the last is in vain, with one more case for each payingBytes.
	payingCases = 4
	payingBytes = 4096
)

// An outcome is what came of trying to play a case from a tape.
type outcome uint8

const (
	played outcome = iota
	begun          // the rest of the tape is the first rolls of a long case
	cutOff         // the tape ends too soon
	unusual
)

// readFromTape leaves the reader before a case that it calls unusual, and after the
// first rolls of one that it has begun.
func (d *Decoder) readFromTape() outcome {
	// A tape shows no lines, which input with no number of cases needs, and no moves.
	if !d.opening.counted || !d.held.isEmpty() || d.OnStart != nil || d.OnMove != nil {
		d.closeTape()
		return unusual
	}
	if !d.tape.isOpen() {
		if !d.tapePace.Ready() {
			return unusual
		}
		d.tape.open(&d.in)
		d.tape.extend(d.block[:blockSize])
	}
	for {
		rest, why := d.current.playFrom(&d.tape)
		switch {
		case why == played:
			d.tape.take(1, rest)
			return played
		case why == begun:
			d.tape.handOver(&d.in, rest)
			d.tapePace.Record(true)
			return begun
		case why == unusual || !d.tape.extend(d.block[:blockSize]):
			d.closeTape()
			return unusual
		}
	}
}

func (d *Decoder) closeTape() {
	if d.tape.isOpen() {
		d.tape.close(&d.in, d.block[:])
		d.tapePace.Record(d.tape.cases >= payingCases+d.tape.scanned/payingBytes)
	}
}

// answerSmallest prints the cases that come next on the tape, for as long as the
// kernel takes them. This second path fills in no Board and no Game, and for that
// Solve is 1.2 to 1.9 times as fast on the many and tiny workloads.
func (d *Decoder) answerSmallest(w *fastio.Writer) {
	for d.tape.isOpen() {
		left := int(d.opening.cases - d.number)
		done := d.answerer.Answer(w.Reserve(), &firstLines, d.tape.rest, left)
		if done.Cases == 0 {
			return
		}
		w.Commit(done.Written)
		d.tape.take(done.Cases, d.tape.rest[done.Used:])
		d.number += int64(done.Cases)
	}
}

// playFrom returns the numbers that follow the case, or those of its rolls that
// are on the tape if it is only begun.
func (c *Case) playFrom(t *tape) ([]uint8, outcome) {
	numbers := t.rest
	c.Players, numbers = kernel.TakeNumber(numbers)
	c.Jumps, numbers = kernel.TakeNumber(numbers)
	c.Rolls, numbers = kernel.TakeNumber(numbers)
	if 2*c.Jumps > kernel.MaxTapeNumbers || c.Rolls >= kernel.HugeNumber {
		return nil, unusual
	}
	wanted := 2*c.Jumps + c.Rolls
	isLong := wanted > kernel.BestTapeNumbers(c.Players, t.hasWideGaps())
	if len(numbers) == 0 || len(numbers) < wanted && !isLong {
		return nil, cutOff
	}
	if kernel.MayGroup(numbers) {
		return nil, unusual
	}
	numbers, why := takeJumps(&c.Board, c.Jumps, numbers)
	if why != played {
		return nil, why
	}
	if len(numbers) < c.Rolls && !isLong { // a jump to 100 took a byte more
		return nil, cutOff
	}
	return c.playRolls(numbers)
}

func (c *Case) playRolls(numbers []uint8) ([]uint8, outcome) {
	switch {
	case c.Game.Reset(&c.Board, c.Players) != nil:
		return nil, unusual
	case len(numbers) >= c.Rolls && c.Game.Play(numbers[:c.Rolls]) == nil:
		return numbers[c.Rolls:], played
	case len(numbers) < c.Rolls && kernel.ValidRolls(numbers) == len(numbers):
		return numbers, begun
	}
	return nil, unusual
}

// takeJumps sets up a board. Each endpoint is one byte of a tape, except 100.
func takeJumps(board *engine.Board, count int, numbers []uint8) ([]uint8, outcome) {
	board.Reset()
	for len(numbers) >= 2*count {
		set := setJumps(board, numbers[:2*count])
		count, numbers = count-set, numbers[2*set:]
		if count == 0 {
			return numbers, played
		}
		end, rest := kernel.TakeNumber(numbers[1:])
		if board.SetJump(int(numbers[0]), end) != nil {
			return nil, unusual
		}
		count, numbers = count-1, rest
	}
	return nil, cutOff
}
