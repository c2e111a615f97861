//go:build !linux

package trial

import "io"

// Only Linux has the launcher, gives a command's orphans to this process, and reserves room.

// ActAsLauncher does nothing on this system.
func ActAsLauncher() {}

// MeasuresMemory reports whether a Trial has a Peak.
func MeasuresMemory() bool { return false }

func reapOrphans() {}

func (f *sharedFile) reserve(int64) error { return nil }

// written returns how far the command has come. The file's size would count room
// that it has only reserved.
func (f *sharedFile) written() int64 {
	offset, _ := f.commands.Seek(0, io.SeekCurrent)
	return offset
}
