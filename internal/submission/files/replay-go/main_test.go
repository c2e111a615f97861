package main

import (
	"bytes"
	"testing"

	"example.com/snl/internal/naive"
	"example.com/snl/internal/testkit/difftest"
)

// A shortOutput skips the test once a few bytes of input have asked for a flood.
type shortOutput struct {
	bytes.Buffer
	t *testing.T
}

func (o *shortOutput) Write(p []byte) (int, error) {
	if o.Len() > writeSize {
		o.t.Skip()
	}
	return o.Buffer.Write(p)
}

// FuzzReplayJudgeFile gives the file any bytes, in any reads. It must not
// panic, its answer must not depend on the reads, and where the reference
// accepts the input the two must agree.
func FuzzReplayJudgeFile(f *testing.F) {
	difftest.AddSamples(f, "../../../../testdata/replay")
	f.Fuzz(func(t *testing.T, input, reads []byte) {
		got, byteByByte := &shortOutput{t: t}, &shortOutput{t: t}
		solve(difftest.Chunks(input, difftest.ReadSizes(reads)...), got)
		solve(difftest.Chunks(input, 1), byteByByte)
		difftest.SameText(t, got.Bytes(), byteByByte.Bytes())
		if cases, fault := naive.ParseReplay(input); fault == nil && difftest.ForJudges(input) {
			difftest.SameText(t, got.Bytes(), naive.ReplayAnswer(cases))
		}
	})
}
