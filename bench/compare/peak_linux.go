package main

import (
	"os"
	"syscall"
)

const canMeasurePeak = true

func peakKiB(state *os.ProcessState) int64 { return int64(state.SysUsage().(*syscall.Rusage).Maxrss) }
