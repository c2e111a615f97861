package difftest

import (
	"fmt"
	"os"
	"testing"

	"example.com/snl/internal/kernel"
)

// MainAtEveryTier is a TestMain that runs the tests once for each CPU tier that
// the machine has.
func MainAtEveryTier(m *testing.M) {
	AtEveryTier(func(tier kernel.Tier) {
		if status := m.Run(); status != 0 {
			fmt.Println("at the CPU tier", tier)
			os.Exit(status)
		}
	})
}

// AtEveryTier calls check at each CPU tier that the machine has, best last.
func AtEveryTier(check func(kernel.Tier)) {
	for _, tier := range kernel.Tiers() {
		kernel.SetTier(tier)
		check(tier)
	}
}
