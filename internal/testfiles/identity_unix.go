//go:build unix

package testfiles

import "syscall"

func identify(dir string) (identity, error) {
	var info syscall.Stat_t
	err := syscall.Stat(dir, &info)
	return identity{device: uint64(info.Dev), file: uint64(info.Ino)}, err
}
