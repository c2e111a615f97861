package testfiles

import (
	"os"
	"syscall"
)

func identify(dir string) (identity, error) {
	file, err := os.Open(dir)
	if err != nil {
		return identity{}, err
	}
	defer file.Close()
	var info syscall.ByHandleFileInformation
	err = syscall.GetFileInformationByHandle(syscall.Handle(file.Fd()), &info)
	return identity{device: uint64(info.VolumeSerialNumber), file: uint64(info.FileIndexHigh)<<32 | uint64(info.FileIndexLow)}, err
}
