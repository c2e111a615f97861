package difftest

import (
	"testing"

	"example.com/snl/internal/kernel"
)

// AtEveryTier calls check at each CPU tier that the machine has, and ends at the
// best. The tier is global, so the test must not be parallel.
func AtEveryTier(t testing.TB, check func()) {
	t.Helper()
	tiers := kernel.Tiers()
	failedBefore := t.Failed()
	var tier kernel.Tier
	defer func() { // also after a Fatal
		if t.Failed() && !failedBefore {
			t.Logf("that was at the CPU tier %s", tier)
		}
		kernel.SetTier(tiers[len(tiers)-1])
	}()
	for _, tier = range tiers {
		kernel.SetTier(tier)
		check()
		if t.Failed() && !failedBefore {
			return
		}
	}
}

// Long leaves a test to make test-long.
func Long(t testing.TB) {
	if testing.Short() {
		t.Skip("a long test")
	}
}
