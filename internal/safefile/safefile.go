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
// links, and both obeys and keeps an existing file's permissions.
func Write(name string, content []byte) error {
	err := write(name, content)
	if err == nil {
		return nil
	}
	// The cause would name the temporary file, which means nothing to the user.
	if cause := errors.Unwrap(err); cause != nil {
		err = cause
	}
	return &fs.PathError{Op: "write", Path: name, Err: err}
}

func write(name string, content []byte) error {
	old, err := os.Stat(name)
	if errors.Is(err, fs.ErrNotExist) {
		return replace(followLinks(name), content, nil)
	} else if err != nil {
		return err
	}
	target := followLinks(name)
	if found, err := os.Stat(target); err != nil || !found.Mode().IsRegular() {
		return os.WriteFile(name, content, 0o666) // a device, a pipe or a file with no name
	}
	// A rename needs only the folder's permission, so ask for the file's.
	file, err := os.OpenFile(target, os.O_WRONLY, 0)
	if err != nil {
		return err
	}
	file.Close()
	return replace(target, content, old)
}

// followLinks is like filepath.EvalSymlinks, but the last name need not exist.
// The links must not loop.
func followLinks(name string) string {
	for {
		link, err := os.Readlink(name)
		if err != nil {
			return name
		}
		if !filepath.IsAbs(link) {
			link = beside(name, link)
		}
		name = link
	}
}

// beside avoids filepath.Join, which would misread ".." after a linked folder.
func beside(name, other string) string {
	dir, _ := filepath.Split(name)
	return dir + other
}

func replace(name string, content []byte, old fs.FileInfo) error {
	// os.CreateTemp would ignore the umask, and make the file private.
	draft := beside(name, fmt.Sprintf(".snl-%x", rand.Uint64()))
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
