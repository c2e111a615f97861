package kernel_test

import (
	"testing"

	"example.com/snl/internal/kernel"
	"example.com/snl/internal/testkit/difftest"
)

// The portable scan is several times slower than the path for regular rolls on CRLF.
func TestOnlyAVectorScanTakesWorkFromTheRegularPath(t *testing.T) {
	difftest.AtEveryTier(t, func() {
		want := [3]int{kernel.MaxStride, 300, 300}
		if tier := kernel.CurrentTier(); tier == kernel.AVX2 || tier == kernel.AVX512 {
			want = [3]int{4, kernel.MaxTapeNumbers, 300}
		}
		if got := [3]int{kernel.BestStride(), kernel.BestTapeNumbers(8), kernel.BestTapeNumbers(9)}; got != want {
			t.Errorf("the best stride, and the best tapes for 8 and 9 players, are %v; want %v", got, want)
		}
	})
}
