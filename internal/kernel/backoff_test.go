package kernel_test

import (
	"testing"

	"golang.org/x/exp/slices"

	"example.com/snl/internal/kernel"
)

func TestBackoffDoublesItsWaitUntilATryPays(t *testing.T) {
	var b kernel.Backoff
	var waits []int
	for try := range 12 {
		b.Record(try == 10)
		wait := 0
		for !b.Ready() {
			wait++
		}
		waits = append(waits, wait)
	}
	if want := []int{1, 3, 7, 15, 31, 63, 127, 255, 255, 255, 0, 1}; !slices.Equal(waits, want) {
		t.Errorf("got %v, want %v", waits, want)
	}
}
