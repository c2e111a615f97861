//go:build !unix

package safefile

import "errors"

// writeDescriptor is not reached on a system that has no /dev/fd.
func writeDescriptor(int, []byte) error { return errors.ErrUnsupported }
