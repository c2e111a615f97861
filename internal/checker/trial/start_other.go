//go:build !linux

package trial

import (
	"os"
	"os/exec"
	"time"
)

// MeasuresMemory says whether a Trial has a Peak.
const MeasuresMemory = false

func start(command []string, files []*os.File) (*os.Process, time.Time, error) {
	path, err := exec.LookPath(command[0])
	if err != nil {
		return nil, time.Time{}, err
	}
	started := time.Now()
	process, err := os.StartProcess(path, command, &os.ProcAttr{Files: files, Sys: ownGroup()})
	return process, started, err
}
