//go:build unix && !linux

package trial

import (
	"errors"
	"os"
)

func startByLauncher(string, []string, []string, []*os.File) (*group, error) {
	return nil, errors.ErrUnsupported
}

func adoptOrphans() {}

func childrenHolding([]*os.File, string) (pids []int, known bool) { return nil, false }
