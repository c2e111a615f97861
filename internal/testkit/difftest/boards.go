package difftest

import "example.com/snl/internal/naive"

// Jumps sends each square from first to last to one square.
func Jumps(first, last, to int) (jumps []naive.Jump) {
	for from := first; from <= last; from++ {
		jumps = append(jumps, naive.Jump{From: from, To: to})
	}
	return jumps
}

// OnlySixes returns a board on which any roll but a 6 leads back to square 1.
// Its games are about as long as any can be.
func OnlySixes() (jumps []naive.Jump) {
	for safe := 1; safe < 100; safe += 6 {
		jumps = append(jumps, Jumps(safe+1, min(safe+5, 99), 1)...)
	}
	return jumps
}
