// Package safefile writes a file whole or not at all.
package safefile

import (
	"errors"
	"fmt"
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strconv"
	"strings"
)

// DraftPrefix begins the name of a file or a folder that is not yet whole.
const DraftPrefix = ".snl-"

// Write gives name the content, or leaves it as it was. It follows symbolic
// links, and both obeys and keeps an existing file's permissions. A name for
// an open descriptor, such as /dev/stdout, is written where that stands.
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

// WouldReplace reports whether Write would put a new file in the place of a regular one.
func WouldReplace(name string) bool {
	info, err := os.Stat(name)
	if err != nil || !info.Mode().IsRegular() {
		return false
	}
	_, isDescriptor := descriptor(followLinks(name))
	return !isDescriptor
}

func write(name string, content []byte) error {
	old, err := os.Stat(name)
	if errors.Is(err, fs.ErrNotExist) {
		return replace(followLinks(name), content, nil)
	} else if err != nil {
		return err
	}
	target := followLinks(name)
	if fd, ok := descriptor(target); ok {
		return writeDescriptor(fd, content)
	}
	if found, err := os.Stat(target); err != nil || !found.Mode().IsRegular() {
		return os.WriteFile(name, content, 0o666) // a device or a pipe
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
// It stops at the name of a descriptor. The links must not loop.
func followLinks(name string) string {
	for {
		link, err := os.Readlink(name)
		if _, isDescriptor := descriptor(name); err != nil || isDescriptor {
			return name
		}
		if !filepath.IsAbs(link) {
			link = beside(name, link)
		}
		name = link
	}
}

// descriptor returns the number of a name in /dev/fd, by whatever path.
func descriptor(name string) (int, bool) {
	fd, err := strconv.Atoi(filepath.Base(name))
	if err != nil {
		return 0, false
	}
	dir, _ := filepath.EvalSymlinks(beside(name, "."))
	descriptors, err := filepath.EvalSymlinks("/dev/fd")
	return fd, err == nil && dir == descriptors
}

// Join is filepath.Join, but it does not clean a path with "..", which after a
// link is not the folder before.
func Join(dir, name string) string {
	if strings.Contains(dir, "..") {
		return strings.TrimSuffix(dir, string(filepath.Separator)) + string(filepath.Separator) + name
	}
	return filepath.Join(dir, name)
}

// beside avoids filepath.Dir for the same reason.
func beside(name, other string) string {
	dir, _ := filepath.Split(name)
	return dir + other
}

func replace(name string, content []byte, old fs.FileInfo) error {
	// os.CreateTemp would ignore the umask, and make the file private.
	draft := beside(name, fmt.Sprintf("%s%x", DraftPrefix, rand.Uint64()))
	file, err := os.OpenFile(draft, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return err
	}
	defer os.Remove(draft)
	_, err = file.Write(content)
	if err == nil && old != nil {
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
