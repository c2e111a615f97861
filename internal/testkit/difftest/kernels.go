package difftest

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"regexp"
	"strconv"
	"testing"

	"golang.org/x/exp/slices"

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

// Scan checks kernel.Scan, at every tier, against a regular expression.
func Scan(t testing.TB, dst, src []byte) {
	t.Helper()
	var want []byte
	wantUsed := 0
	for len(want) < len(dst) {
		match := nextNumber.FindSubmatch(src[wantUsed:])
		if match == nil {
			break
		}
		value, _ := strconv.Atoi(string(match[1]))
		want = append(want, byte(value))
		wantUsed += len(match[0]) - 1
	}
	AtEveryTier(t, func() {
		clear(dst)
		n, used := kernel.Scan(dst, src)
		if !bytes.Equal(dst[:n], want) || used != wantUsed {
			t.Fatalf("Scan of %q into %d bytes: %v from %d bytes, want %v from %d", src, len(dst), dst[:n], used, want, wantUsed)
		}
	})
}

var nextNumber = regexp.MustCompile(`^[ \t,;\r\n]+(\d\d?)[ \t,;\r\n]`)

// Squares checks both forms of kernel.Squares against a regular expression.
func Squares(t testing.TB, moves []int32, src []byte) {
	t.Helper()
	const lookAhead = 9 // from a square's first byte
	var want []int32
	wantUsed := 0
	for len(want) < len(moves) {
		match := nextSquare.FindSubmatch(src[wantUsed:])
		if match == nil || len(match[2]) > 8 || wantUsed+len(match[1])+lookAhead > len(src) {
			break
		}
		move, err := strconv.Atoi(string(match[2]))
		if err != nil {
			move = kernel.FreeThrow
		}
		want = append(want, int32(move))
		wantUsed += len(match[0]) - 1
	}
	for name, read := range map[string]func([]int32, []byte) (int, int){"Squares": kernel.Squares, "SquaresPortable": kernel.SquaresPortable} {
		clear(moves)
		n, used := read(moves, src)
		// Only a read that stops short may pass further separators.
		extra := used != wantUsed && (n == len(moves) || used < wantUsed || len(bytes.Trim(src[wantUsed:used+1], " \t,;\r\n")) > 0)
		if !slices.Equal(moves[:n], want) || extra {
			t.Fatalf("%s of %q into %d moves: %v from %d bytes, want %v from %d", name, src, len(moves), moves[:n], used, want, wantUsed)
		}
	}
}

var nextSquare = regexp.MustCompile(`^([ \t,;\r\n]+)([Rr]|[-+]?(?:\d\d?|[1-9]\d+))[ \t,;\r\n]`)

// LineEnds checks both forms of kernel.LineEnds.
func LineEnds(t testing.TB, text []byte) {
	t.Helper()
	want := countLineEnds(string(text))
	if vector, portable := kernel.LineEnds(text), kernel.LineEndsPortable(text); vector != want || portable != want {
		t.Fatalf("in %q: LineEnds = %d, LineEndsPortable = %d, want %d", text, vector, portable, want)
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

// Play checks kernel.Play, at every tier, against its twin. It moves the positions.
func Play(t testing.TB, table *kernel.Table, positions []uint8, turn int, rolls []uint8) {
	t.Helper()
	start, want := bytes.Clone(positions), bytes.Clone(positions)
	wantPlayed, wantWon := kernel.PlayPortable(table, want, turn, rolls)
	AtEveryTier(t, func() {
		copy(positions, start)
		played, won := kernel.Play(table, positions, turn, rolls)
		if played != wantPlayed || won != wantWon || !bytes.Equal(positions, want) {
			t.Fatalf("%d players from turn %d, %d rolls: played %d, won %v, at %v; the twin played %d, won %v, at %v",
				len(positions), turn, len(rolls), played, won, positions, wantPlayed, wantWon, want)
		}
	})
}

// Leap checks both forms of kernel.Leap against single moves, for the whole
// leaps among the rolls.
func Leap(t testing.TB, leaps *kernel.Leaps, table *kernel.Table, positions, rolls []uint8) {
	t.Helper()
	players, want := len(positions), bytes.Clone(positions)
	rolls = rolls[:len(rolls)-len(rolls)%(kernel.LeapRounds*players)]
	for i, roll := range rolls {
		want[i%players] = table[want[i%players]+roll]
	}
	leaps.Fill(table)
	var vector, portable [kernel.MaxLeapers]uint8
	copy(vector[:], positions)
	copy(portable[:], positions)
	kernel.Leap(leaps, &vector, players, rolls)
	kernel.LeapPortable(leaps, &portable, players, rolls)
	if !bytes.Equal(vector[:players], want) || !bytes.Equal(portable[:players], want) {
		t.Fatalf("%d rolls from %v: Leap gave %v, LeapPortable %v, want %v", len(rolls), positions, vector[:players], portable[:players], want)
	}
}
