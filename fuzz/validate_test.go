package fuzz

import (
	"bytes"
	"io"
	"testing"

	"example.com/snl/engine/codingame"
	"example.com/snl/engine/uva"
	"example.com/snl/internal/testkit/difftest"
	"example.com/snl/internal/validate"
)

// FuzzValidate gives any bytes to both validators. Neither may panic, and what
// one calls valid, its decoder must accept.
func FuzzValidate(f *testing.F) {
	difftest.AddSamples(f, "../testdata/replay")
	difftest.AddSamples(f, "../testdata/shortest")
	f.Fuzz(func(t *testing.T, input, reads []byte) {
		check := func(validator func(io.Reader) (validate.Result, error), decode func() error) {
			result, err := validator(difftest.Chunks(input, difftest.ReadSizes(reads)...))
			if err == nil && result.Faults == nil {
				err = decode()
			}
			if err != nil {
				t.Fatalf("%.300q has no faults, but: %v", input, err)
			}
		}
		check(validate.Replay, uva.NewDecoder(bytes.NewReader(input)).End)
		check(validate.Shortest, codingame.NewDecoder(bytes.NewReader(input)).End)
	})
}
