package uva

import (
	"example.com/snl/engine"
	"example.com/snl/fastio"
	"example.com/snl/internal/kernel"
)

// Reading a header and its jumps token by token costs more than playing a game does.
// So the decoder takes them from a tape, along with as many of the rolls as are there.
// Nothing in this file refuses input. A case that is unusual in any way stays unread,
// and readFromText then reads it, and gives the error message if there is one.

// A tape costs time to open and to close, and its last scan is wasted. It has paid for
// that if it took at least payingCases cases, plus one for every payingBytes of text that
// it scanned. After a tape that did not pay, the decoder waits before it opens another.
const (
	payingCases = 4
	payingBytes = 4096
)

// A route is the way that one case takes through the decoder.
type route uint8

const (
	wholeFromTape route = iota // the case has been played, and the reader has not moved
	begunFromTape              // the game is set up, and the reader is in the middle of its rolls
	fromText                   // nothing has been read, and the reader is just before the case
)

// An outcome is what came of one try to play a case from a tape.
type outcome uint8

const (
	played  outcome = iota // every roll was on the tape, and has been played
	begun                  // the case is long, and the tape ends among its rolls
	cutOff                 // more of the text must be scanned for another try
	unusual                // the case may break a rule, or has too many jumps
)

// readFromTape takes as much of the next case from a tape as it can. For a case that it
// has only begun, it also returns the first rolls, which are checked but not yet played.
func (d *Decoder) readFromTape() (way route, firstRolls []uint8) {
	// A tape does not show where lines end, which input with no number of cases needs.
	// This route calls no hooks, and tokens that are held must be used first.
	if !d.opening.counted || !d.held.isEmpty() || d.OnStart != nil || d.OnMove != nil {
		d.closeTape()
		return fromText, nil
	}
	if !d.tape.isOpen() {
		if !d.tapePace.Ready() {
			return fromText, nil
		}
		d.tape.open(&d.in)
		d.tape.extend(d.block[:blockSize])
	}
	for {
		rest, result := d.current.playFrom(&d.tape)
		switch {
		case result == played:
			d.tape.take(1, rest)
			return wholeFromTape, nil
		case result == begun:
			d.tape.closeAtEnd(&d.in)
			d.tapePace.Record(true)
			return begunFromTape, rest
		case result == unusual || !d.tape.extend(d.block[:blockSize]):
			d.closeTape()
			return fromText, nil
		}
	}
}

func (d *Decoder) closeTape() {
	if d.tape.isOpen() {
		d.tape.close(&d.in, d.block[:])
		d.tapePace.Record(d.tape.cases >= payingCases+d.tape.scanned/payingBytes)
	}
}

// answerFromTape checks, plays and prints the cases that come next on the tape, for as
// long as kernel.Answer takes them. Unlike Next, it fills in no Board and no Game. That
// makes Solve 1.2 to 1.9 times as fast on the workloads many and tiny.
func (d *Decoder) answerFromTape(w *fastio.Writer) {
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

// playFrom reads the next case of the tape into c, and leaves the tape as it is. If the
// case is played, playFrom returns the numbers after it. If the case is begun, playFrom
// returns the rolls that are on the tape.
func (c *Case) playFrom(t *tape) ([]uint8, outcome) {
	numbers := t.rest
	c.Players, numbers = kernel.TakeNumber(numbers)
	c.Jumps, numbers = kernel.TakeNumber(numbers)
	c.Rolls, numbers = kernel.TakeNumber(numbers)
	if 2*c.Jumps > kernel.MaxTapeNumbers || c.Rolls >= kernel.HugeNumber {
		return nil, unusual
	}
	wanted := 2*c.Jumps + c.Rolls
	isLong := wanted > kernel.BestTapeNumbers(t.hasWideGaps())
	if len(numbers) == 0 || len(numbers) < wanted && !isLong {
		return nil, cutOff
	}
	if kernel.MayGroup(numbers) {
		return nil, unusual
	}
	numbers, missing, valid := takeJumps(&c.Board, c.Jumps, numbers)
	if !valid {
		return nil, unusual
	}
	// A jump to 100 takes one byte more than wanted allowed for, so rolls may be missing too.
	if missing > 0 || len(numbers) < c.Rolls && !isLong {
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

// takeJumps puts count jumps from a tape on an empty board, and returns the rest of the
// tape. If the tape ends too soon, missing is the number of jumps that were not taken.
func takeJumps(board *engine.Board, count int, numbers []uint8) (rest []uint8, missing int, valid bool) {
	board.Reset()
	for len(numbers) >= 2*count {
		set := setJumps(board, numbers[:2*count])
		count, numbers = count-set, numbers[2*set:]
		if count == 0 {
			break
		}
		// setJumps takes one byte for each endpoint, so it also stops at 100, which has two.
		end, after := kernel.TakeNumber(numbers[1:])
		if board.SetJump(int(numbers[0]), end) != nil {
			return nil, 0, false
		}
		count, numbers = count-1, after
	}
	return numbers, count, true
}
