// Package safefile writes a file whole or not at all.
package safefile

import (
	"errors"
	"fmt"
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"
)

// Write gives name the content, or leaves it as it was. It follows symbolic
// links and keeps an existing file's permissions.
func Write(name string, content []byte) error {
	old, err := os.Stat(name)
	if err == nil && !old.Mode().IsRegular() {
		return os.WriteFile(name, content, 0o666) // a device or a pipe must not be replaced
	}
	target := name
	if resolved, err := filepath.EvalSymlinks(name); err == nil {
		target = resolved
	}
	if err := replace(target, content, old); err != nil {
		// The cause would name the temporary file, which means nothing to the user.
		if cause := errors.Unwrap(err); cause != nil {
			err = cause
		}
		return &fs.PathError{Op: "write", Path: name, Err: err}
	}
	return nil
}

func replace(name string, content []byte, old fs.FileInfo) error {
	// os.CreateTemp would ignore the umask, and make the file private.
	draft := filepath.Join(filepath.Dir(name), fmt.Sprintf(".snl-%x", rand.Uint64()))
	file, err := os.OpenFile(draft, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return err
	}
	defer os.Remove(draft)
	if _, err = file.Write(content); err == nil && old != nil {
		err = file.Chmod(old.Mode().Perm())
	}
	if closeErr := file.Close(); err == nil {
		err = closeErr
	}
	if err != nil {
		return err
	}
	return os.Rename(draft, name)
}
