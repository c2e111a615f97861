//go:build !linux

package main

import "os"

const canMeasurePeak = false

func peakKiB(*os.ProcessState) int64 { return 0 }
