//go:build !purego

package kernel

// scanReach is how far past its 32 bytes a step looks.
const scanReach = 4

// scanTables are the shuffles that scanAVX2 looks up.
type scanTables struct {
	compactions [256]uint64 // by an 8-bit mask: moves the bytes in it to the front
	separators  [16]byte    // each separator, at the index of its low four bits
}

var shuffles = func() (t scanTables) {
	for mask := 1; mask < len(t.compactions); mask++ {
		t.compactions[mask] = (t.compactions[mask>>1] + eachByte) << (8 * (mask & 1))
	}
	for c := range byte(128) {
		if IsSeparator(c) {
			t.separators[c%16] = c
		}
	}
	return t
}()

// Scan is ScanPortable, 32 bytes a step with no branch on a number's length.
func Scan(tape, src []byte) (n, used int) {
	room := min(len(tape), cap(tape)-lanes)
	if tier == Portable || room <= 0 || len(src) < lanes+scanReach || !startsClean(src) {
		return ScanPortable(tape, src)
	}
	n, used = scanAVX2(tape[:room], src, &shuffles)
	// The last step may have ended anywhere, so go back to the last whole number.
	for n > 0 && tape[n-1] >= HighDigit {
		n--
	}
	used = endOfNumber(src, used)
	more, moreUsed := ScanPortable(tape[n:], src[used:])
	return n + more, used + moreUsed
}

// startsClean checks the two bytes that scanAVX2 does not.
func startsClean(src []byte) bool {
	return IsSeparator(src[0]) && (IsSeparator(src[1]) || src[1]-'0' <= 9)
}

// scanAVX2 takes the digits in src[1:end]. It stops before a step that holds
// anything unusual, or when the tape is full, and may store a step past that.
//
//go:noescape
func scanAVX2(tape, src []byte, t *scanTables) (n, end int)
