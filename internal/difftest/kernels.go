package difftest

import (
	"bytes"
	"encoding/binary"
	"fmt"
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

// Ints checks kernel.Ints against its twin. src begins with a separator.
func Ints(t testing.TB, src []byte, count int, low, span uint8) {
	t.Helper()
	var got, want kernel.IntBuffer
	n, used, lineEnds := kernel.Ints(&got, count, src, low, span)
	wantN, wantUsed, wantLineEnds := kernel.IntsPortable(&want, count, src, low, span)
	if !bytes.Equal(got[:n], want[:wantN]) || used != wantUsed || lineEnds != wantLineEnds {
		t.Fatalf("%d from %q: read %v in %d bytes and %d lines; the twin read %v in %d and %d",
			count, src, got[:n], used, lineEnds, want[:wantN], wantUsed, wantLineEnds)
	}
}

// FormatLines checks both forms of kernel.Lines against plain appends.
func FormatLines(t testing.TB, out *[kernel.LineRoom]byte, prefixSize int, keys []uint8) {
	t.Helper()
	prefix := (*[32]byte)([]byte("abcdefghijklmnopqrstuvwxyzABCDEF"))
	var endings kernel.Endings
	var middles []uint64
	var want []byte
	for i, key := range keys {
		middle, ending := fmt.Appendf(nil, "%06d\x00\x00", i), fmt.Appendf(nil, "%07d%c", key, key%8)
		middles, endings[key] = append(middles, binary.LittleEndian.Uint64(middle)), binary.LittleEndian.Uint64(ending)
		want = fmt.Appendf(want, "%s%s%s", prefix[:prefixSize], middle[:kernel.MiddleSize], ending[:key%8])
	}
	SameText(t, out[:kernel.Lines(out, prefix, prefixSize, middles, &endings, keys)], want)
	clear(out[:])
	SameText(t, out[:kernel.LinesPortable(out, prefix, prefixSize, middles, &endings, keys)], want)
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
