//go:build linux || darwin

package kernel_test

import (
	"syscall"
	"testing"
)

// guardedPages returns memory that faults on any access just outside it. Each
// half of it is whole pages.
func guardedPages(t *testing.T) []byte {
	page := 2 * max(syscall.Getpagesize(), 8<<10)
	all, err := syscall.Mmap(-1, 0, 3*page, syscall.PROT_NONE, syscall.MAP_ANON|syscall.MAP_PRIVATE)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { syscall.Munmap(all) })
	inner := all[page : 2*page : 2*page]
	if err := syscall.Mprotect(inner, syscall.PROT_READ|syscall.PROT_WRITE); err != nil {
		t.Fatal(err)
	}
	return inner
}
