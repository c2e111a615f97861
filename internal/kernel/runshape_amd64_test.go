//go:build !purego

package kernel

import (
	"bytes"
	"strings"
	"testing"
)

// takenByRunLoop counts the numbers of text that the run loop of scanAVX2 puts on
// the tape. It spoils the loop's shuffles, so that those numbers come out as 0.
func takenByRunLoop(text string) int {
	spoiled := shuffles
	for i := range spoiled.runs {
		nothing := [16]byte(bytes.Repeat([]byte{pickZero}, 16))
		spoiled.runs[i].pickFirst, spoiled.runs[i].pickNext = nothing, nothing
	}
	tape := make([]byte, len(text), len(text)+Spare)
	n, _ := scanAVX2(tape, []byte(text), &spoiled)
	return bytes.Count(tape[:n], []byte{0})
}

// A run loop that never ran would leave Scan right, only slow.
func TestTheRunLoopTakesLongRunsOnly(t *testing.T) {
	if bestTier() == Portable {
		t.Skip("this CPU lacks AVX2")
	}
	const cases, long, short = 10, 500, 20
	for _, gap := range []string{"\n", " ", ",", "\r\n", " \n", " \r\n"} {
		jumps := strings.Repeat(gap+"17 4"+gap+"23 68", 6)
		for indent := 1; indent <= lanes; indent++ {
			start := strings.Repeat(" ", indent)
			longCases := start + strings.Repeat(jumps+strings.Repeat(gap+"5", long), cases)
			if n := takenByRunLoop(longCases); n < cases*long*3/4 {
				t.Errorf("gap %q, indent %d: the loop took %d of %d rolls", gap, indent, n, cases*long)
			}
		}
		lateRun := strings.Repeat(gap+"41", 5000) + strings.Repeat(gap+"5", long)
		if n := takenByRunLoop(lateRun); n > 0 {
			t.Errorf("gap %q: the scan still looked for a run after 5,000 other numbers", gap)
		}
		const wrapped = 20_000
		line := strings.Repeat(gap+"5", 80/(len(gap)+1)) + strings.Repeat("\t", len(gap)) + "5"
		if n := takenByRunLoop(strings.Repeat(line, wrapped/strings.Count(line, "5"))); n > wrapped/10 {
			t.Errorf("gap %q: the loop took %d of %d rolls that are wrapped into short lines", gap, n, wrapped)
		}
		shortCases := jumps + strings.Repeat(gap+"5", short) + jumps + strings.Repeat(gap+"41", 200)
		if n := takenByRunLoop(shortCases); n > 0 {
			t.Errorf("gap %q: the loop took %d of only %d rolls", gap, n, short)
		}
	}
}
