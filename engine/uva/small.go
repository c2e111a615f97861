package uva

import (
	"example.com/snl/engine"
	"example.com/snl/fastio"
	"example.com/snl/internal/kernel"
)

// Small cases cost more to read token by token than to play, so the decoder takes
// them whole from a tape. Nothing here refuses input: a case that is unusual in
// any way stays unread, for the path that words every refusal.
const (
	// A tape pays for its opening and closing with payingCases, and for its scans,
	// of which the last is in vain, with one more case for each payingBytes.
	payingCases = 4
	payingBytes = 2048
)

// An outcome is what came of trying to play a case from a tape.
type outcome uint8

const (
	played outcome = iota
	cutOff         // the tape ends inside the case
	unusual
)

// readSmallCase reports whether it has read and played the current case.
func (d *Decoder) readSmallCase() bool {
	// A tape shows no lines, which input with no number of cases needs, and no moves.
	if !d.opening.counted || !d.held.isEmpty() || d.OnStart != nil || d.OnMove != nil {
		d.closeTape()
		return false
	}
	if !d.tape.isOpen() {
		if !d.tapePace.Ready() {
			return false
		}
		d.tape.open(&d.in)
	}
	for {
		rest, why := d.current.playFrom(d.tape.rest)
		if why == played {
			d.tape.take(1, rest)
			return true
		}
		if why == unusual || !d.tape.extend(d.block[:blockSize]) {
			d.closeTape()
			return false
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
		left := int(d.opening.cases - d.current.Number)
		done := d.answerer.Answer(w.Reserve(), &firstLines, d.tape.rest, left)
		if done.Cases == 0 {
			return
		}
		w.Commit(done.Written)
		d.tape.take(done.Cases, d.tape.rest[done.Used:])
		d.current.Number += int64(done.Cases)
	}
}

// playFrom returns the numbers that follow the case.
func (c *Case) playFrom(numbers []uint8) ([]uint8, outcome) {
	c.Players, numbers = kernel.TakeNumber(numbers)
	c.Jumps, numbers = kernel.TakeNumber(numbers)
	c.Rolls, numbers = kernel.TakeNumber(numbers)
	size := 2*c.Jumps + c.Rolls
	if size > kernel.BestTapeNumbers(c.Players) {
		return nil, unusual
	}
	if len(numbers) == 0 || len(numbers) < size {
		return nil, cutOff
	}
	if kernel.MayGroup(numbers) {
		return nil, unusual
	}
	numbers, why := takeJumps(&c.Board, c.Jumps, numbers)
	if why != played {
		return nil, why
	}
	if len(numbers) < c.Rolls {
		return nil, cutOff
	}
	if c.Game.Reset(&c.Board, c.Players) != nil || c.Game.Play(numbers[:c.Rolls]) != nil {
		return nil, unusual
	}
	return numbers[c.Rolls:], played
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
