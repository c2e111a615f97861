package engine

import (
	"encoding/binary"
	"fmt"
	"iter"

	"example.com/snl/internal/kernel"
)

// LastSquare is the square of a Board that wins: 100.
const LastSquare = kernel.Goal

// A Board is the squares 1 to 100 with their snakes and ladders, or jumps.
type Board struct {
	// jump[s] is s XOR the square that s leads to. With that encoding, 0 means
	// no jump, so the zero Board is an empty board.
	jump [LastSquare + 1]uint8
}

// Reset removes every jump.
func (b *Board) Reset() { *b = Board{} }

// SetJump adds a snake or ladder, replacing any that starts on the same
// square. A jump starts on 1 to 99 and ends on 1 to 100. If from and to are
// equal, as in SetJump(5, 5), the square is left with no jump.
func (b *Board) SetJump(from, to int) error {
	if uint(from-1) >= LastSquare-1 || uint(to-1) >= LastSquare {
		return jumpError{from, to}
	}
	b.jump[from] = uint8(from ^ to)
	return nil
}

// A jumpError formats its message only when asked. That keeps SetJump small enough to be inlined.
type jumpError struct{ from, to int }

func (e jumpError) Error() string {
	return fmt.Sprintf("%v: jump from %d to %d; a jump starts on 1 to 99 and ends on 1 to 100", ErrSquare, e.from, e.to)
}

func (jumpError) Unwrap() error { return ErrSquare }

// Jump returns the end of the jump that leads away from a square, if any does.
func (b *Board) Jump(from int) (to int, ok bool) {
	if from < 1 || from > LastSquare || b.jump[from] == 0 {
		return 0, false
	}
	return from ^ int(b.jump[from]), true
}

// Jumps yields the start and the end of each jump, lowest start first.
func (b *Board) Jumps() iter.Seq2[int, int] {
	return func(yield func(from, to int) bool) {
		for from := range b.jump {
			if to, ok := b.Jump(from); ok && !yield(from, to) {
				return
			}
		}
	}
}

// fillTable makes the table in which one look-up applies both the jumps and the stop
// at 100. It does the same as these loops, but eight squares at a time:
//
//	for s := range LastSquare {
//		t[s] = b.jump[s] ^ uint8(s)
//	}
//	for s := LastSquare; s <= LastSquare+MaxRoll; s++ {
//		t[s] = LastSquare
//	}
func (b *Board) fillTable(t *kernel.Table) {
	const eachByte = 0x0101010101010101
	le := binary.LittleEndian
	squares := uint64(0x0706050403020100) // the numbers of the next eight squares, one in each byte
	for s := 0; s < 96; s += 16 {
		from, to := b.jump[s:s+16:s+16], t[s:s+16:s+16]
		le.PutUint64(to[0:], le.Uint64(from[0:])^squares)
		le.PutUint64(to[8:], le.Uint64(from[8:])^(squares+8*eachByte))
		squares += 16 * eachByte
	}
	le.PutUint32(t[96:], le.Uint32(b.jump[96:])^uint32(squares))
	le.PutUint64(t[LastSquare:], LastSquare*eachByte)
}
