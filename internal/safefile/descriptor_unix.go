//go:build unix

package safefile

import (
	"cmp"
	"os"
	"syscall"
)

// writeDescriptor shares the descriptor's offset, which opening it again would not.
func writeDescriptor(fd int, content []byte) error {
	duplicate, err := syscall.Dup(fd)
	if err != nil {
		return err
	}
	file := os.NewFile(uintptr(duplicate), "")
	_, err = file.Write(content)
	return cmp.Or(err, file.Close())
}
