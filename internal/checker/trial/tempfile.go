package trial

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
)

// A TempError is a temporary folder that is full, or missing. It says nothing
// about a test or a program.
type TempError struct{ cause error }

func (e *TempError) Error() string {
	cause := e.cause
	if withName, ok := errors.AsType[*fs.PathError](cause); ok {
		cause = withName.Err
	}
	return fmt.Sprintf("cannot write in the temporary folder %s: %v", os.TempDir(), cause)
}

// A TempFile loses its name at once where the system allows, so it is not left
// behind however this process ends.
type TempFile struct {
	file  *os.File
	named bool
}

// NewTempFile returns an empty file, or a *TempError.
func NewTempFile() (*TempFile, error) {
	file, err := os.CreateTemp("", "snl-")
	if err != nil {
		return nil, &TempError{err}
	}
	return withoutName(file), nil
}

func withoutName(file *os.File) *TempFile {
	return &TempFile{file: file, named: os.Remove(file.Name()) != nil}
}

// Write fails with a *TempError.
func (f *TempFile) Write(p []byte) (int, error) {
	n, err := f.file.Write(p)
	if err != nil {
		return n, &TempError{err}
	}
	return n, nil
}

// ReadAt implements io.ReaderAt.
func (f *TempFile) ReadAt(p []byte, offset int64) (int, error) { return f.file.ReadAt(p, offset) }

// Size is in bytes.
func (f *TempFile) Size() int64 {
	info, err := f.file.Stat()
	if err != nil {
		return 0
	}
	return info.Size()
}

// Close gives the file's room back.
func (f *TempFile) Close() error {
	err := f.file.Close()
	if f.named {
		os.Remove(f.file.Name())
	}
	return err
}

// A sharedFile is a TempFile that is opened again for a command, as < or > would open it.
type sharedFile struct {
	*TempFile
	commands *os.File
}

func newSharedFile(mode int) (*sharedFile, error) {
	file, err := os.CreateTemp("", "snl-")
	if err != nil {
		return nil, &TempError{err}
	}
	commands, err := os.OpenFile(file.Name(), mode, 0)
	f := &sharedFile{withoutName(file), commands}
	if err != nil {
		f.close()
		return nil, &TempError{err}
	}
	return f, nil
}

func (f *sharedFile) close() {
	if f != nil {
		f.commands.Close()
		f.TempFile.Close()
	}
}

// checkRoom fails if the temporary folder is full, as a write of a command's may then
// have failed too.
func checkRoom() error {
	const largestBlock = 128 << 10 // of a file system
	file, err := NewTempFile()
	if err != nil {
		return err
	}
	defer file.Close()
	_, err = file.Write(make([]byte, largestBlock))
	return err
}
