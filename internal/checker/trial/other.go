//go:build !linux

package trial

import (
	"errors"
	"os"
	"time"
)

// Only Linux has the launcher, and gives a command's orphans to this process.

// ActAsLauncher does nothing on this system.
func ActAsLauncher() {}

// MeasuresMemory reports whether a Trial has a Peak.
func MeasuresMemory() bool { return false }

func startByLauncher(string, []string, []*os.File) (*os.Process, time.Time, error) {
	return nil, time.Time{}, errors.ErrUnsupported
}

func adoptOrphans() {}

func reapOrphans() {}

func childrenHolding([]*os.File) (pids []int) { return nil }
