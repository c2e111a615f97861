//go:build !linux && !darwin

package kernel_test

import "testing"

// guardedPages has no guards on this system; the results are still compared.
func guardedPages(*testing.T) []byte { return make([]byte, 16<<10) }
