package bench

import (
	"fmt"
	"testing"
	"time"

	"example.com/snl/bench/internal/workload"
	"example.com/snl/internal/kernel"
)

// BenchmarkTiers shows what each CPU tier gains over the one below it.
func BenchmarkTiers(b *testing.B) {
	for _, w := range workload.Replays {
		b.Run(w.Name, func(b *testing.B) { compareTiers(b, replaying(w.Sample())) })
	}
	for _, players := range playerCounts {
		b.Run(fmt.Sprint("players=", players), func(b *testing.B) { compareTiers(b, playing(b, players)) })
	}
	b.Run("scan", func(b *testing.B) { compareTiers(b, scanning(rollsText("\n", " \n", "\r\n"))) })
}

// compareTiers gives the tiers a step each in turn, so that noise hits them
// alike. The last is the best, which therefore stays set.
func compareTiers(b *testing.B, step func() error) {
	tiers := kernel.Tiers()
	spent := make([]time.Duration, len(tiers))
	repeat(b, 0, func() error {
		for i, tier := range tiers {
			kernel.SetTier(tier)
			start := time.Now()
			if err := step(); err != nil {
				return err
			}
			spent[i] += time.Since(start)
		}
		return nil
	})
	for i := 1; i < len(tiers); i++ {
		b.ReportMetric(spent[i-1].Seconds()/spent[i].Seconds(), fmt.Sprint(tiers[i], "/", tiers[i-1]))
	}
}

// scanning returns a step that turns text into numbers.
func scanning(text []byte) func() error {
	text = append([]byte("\n"), text...)
	numbers := make([]uint8, len(text))
	return func() error {
		if n, _ := kernel.Scan(numbers, text); n != rollCount {
			return fmt.Errorf("scanned %d of %d rolls", n, rollCount)
		}
		return nil
	}
}
