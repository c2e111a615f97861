//go:build unix

package testfiles

import "syscall"

func identify(dir string) (identity, error) {
	var info syscall.Stat_t
	err := syscall.Stat(dir, &info)
	return identity{uint64(info.Dev), uint64(info.Ino)}, err
}
