// Package prose puts numbers into sentences.
package prose

import "strconv"

// Count returns a number with its noun: "1 roll", "2 rolls".
func Count[N int | int64](n N, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return strconv.FormatInt(int64(n), 10) + " " + noun
}
