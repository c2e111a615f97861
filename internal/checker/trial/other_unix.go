//go:build unix && !linux

package trial

import (
	"errors"
	"os"
	"syscall"
)

func startByLauncher(string, []string, []string, []*os.File) (*group, error) {
	return nil, errors.ErrUnsupported
}

func adoptOrphans() {}

// endLeftovers has nothing to add to the kill of the group, since only Linux has /proc and gives snl the orphans.
func (*group) endLeftovers([]*os.File) (usages []syscall.Rusage, refusal error) { return nil, nil }

func childrenHolding([]*os.File, string) (pids []int, known bool) { return nil, false }
