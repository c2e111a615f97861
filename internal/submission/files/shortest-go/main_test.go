package main

import (
	"bytes"
	"testing"

	"example.com/snl/internal/naive"
	"example.com/snl/internal/testkit/difftest"
)

// FuzzShortestJudgeFile gives the file any bytes, in any reads. It must not
// panic, and where the reference accepts the input the two must agree.
func FuzzShortestJudgeFile(f *testing.F) {
	difftest.AddSamples(f, "../../../../testdata/shortest")
	f.Fuzz(func(t *testing.T, input, reads []byte) {
		var got bytes.Buffer
		solve(difftest.Chunks(input, difftest.ReadSizes(reads)...), &got)
		if track, fault := naive.ParseShortest(input); fault == nil && difftest.ForJudges(input) {
			difftest.SameText(t, got.Bytes(), naive.ShortestAnswer(track))
		}
	})
}
