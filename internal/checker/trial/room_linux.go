package trial

import (
	"errors"

	"golang.org/x/sys/unix"
)

// reserve takes room for the file to grow into, and leaves it empty. Only a lack of
// room is an error, as not every file system can do this.
func (f *sharedFile) reserve(size int64) error {
	err := unix.Fallocate(int(f.file.Fd()), unix.FALLOC_FL_KEEP_SIZE, 0, size)
	if errors.Is(err, unix.ENOSPC) || errors.Is(err, unix.EDQUOT) {
		return &TempError{err}
	}
	return nil
}

// written returns how far the file has been filled. Its size would count room that a
// program has only reserved, and its offset would miss writes through /dev/stdout.
func (f *sharedFile) written() int64 {
	firstHole, err := f.file.Seek(0, unix.SEEK_HOLE)
	if err != nil {
		return f.Size()
	}
	return firstHole
}
