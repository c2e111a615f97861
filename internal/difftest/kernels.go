package difftest

import (
	"bytes"
	"testing"

	"example.com/snl/internal/kernel"
	"example.com/snl/internal/naive"
)

// Records checks both forms of Match and Unpack against a byte-by-byte loop,
// for records of gap and a digit from 1 to 6. dst needs a byte for each record.
func Records(t testing.TB, dst, src, gap []byte) {
	t.Helper()
	stride := len(gap) + 1
	count := len(src) / stride
	var want []byte
	for rest := src; len(rest) >= stride; rest = rest[stride:] {
		digit := rest[len(gap)]
		if !bytes.HasPrefix(rest, gap) || digit < '1' || digit > '6' {
			break
		}
		want = append(want, digit-'0')
	}
	pattern := kernel.NewPattern(gap, '1', '6')
	vector, portable := kernel.Match(&pattern, src, count), kernel.MatchPortable(&pattern, src, count)
	if vector != len(want) || portable != len(want) {
		t.Fatalf("gap %q in %q: Match = %d, MatchPortable = %d, want %d", gap, src, vector, portable, len(want))
	}
	if stride == 1 {
		return
	}
	dst = dst[:len(want)]
	for name, unpack := range map[string]func(dst, src []byte, stride int){"Unpack": kernel.Unpack, "UnpackPortable": kernel.UnpackPortable} {
		clear(dst)
		if unpack(dst, src, stride); !bytes.Equal(dst, want) {
			t.Fatalf("gap %q in %q: %s = %v, want %v", gap, src, name, dst, want)
		}
	}
}

// Table returns the kernels' form of a case's board.
func Table(c naive.Case) *kernel.Table {
	table := new(kernel.Table)
	for sum := 1; sum <= 106; sum++ {
		table[sum] = uint8(c.Move(sum, 0))
	}
	return table
}

// Play checks kernel.Play against its twin. It moves the positions.
func Play(t testing.TB, table *kernel.Table, positions []uint8, turn int, rolls []uint8) {
	t.Helper()
	want := bytes.Clone(positions)
	wantPlayed, wantWon := kernel.PlayPortable(table, want, turn, rolls)
	played, won := kernel.Play(table, positions, turn, rolls)
	if played != wantPlayed || won != wantWon || !bytes.Equal(positions, want) {
		t.Fatalf("%d players from turn %d, %d rolls: played %d, won %v, at %v; the twin played %d, won %v, at %v",
			len(positions), turn, len(rolls), played, won, positions, wantPlayed, wantWon, want)
	}
}
