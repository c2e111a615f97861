// Package testfiles finds the test inputs that paths on a command line stand for.
package testfiles

import (
	"errors"
	"fmt"
	"io/fs"
	"math"
	"os"
	"path/filepath"
	"strings"

	"golang.org/x/exp/slices"

	"example.com/snl/internal/safefile"
)

// Stdin is the path that means standard input.
const Stdin = "-"

// A File is an input. With Err it is a test that cannot be run: a folder that could not
// be searched, a broken link, or an answer that has no input.
type File struct {
	Name string
	Err  error
}

// Find returns each path that is not a folder, and the files named *.in or *.IN below each
// that is. It follows links, and searches each folder once. A folder with no tests
// is an error, since its tests would otherwise seem to have passed.
func Find(paths []string) ([]File, error) {
	all := newSearch()
	for _, path := range paths {
		if info, err := os.Stat(path); path == Stdin || err != nil || !info.IsDir() {
			all.found = append(all.found, File{Name: path})
			continue
		}
		// The second search is for a folder whose tests an earlier path has led to.
		if !all.findsMoreIn(path) && !newSearch().findsMoreIn(path) {
			return nil, fmt.Errorf("there are no *.in files in %s", path)
		}
	}
	return all.found, nil
}

// An identity is what os.SameFile compares, in a form that a map can look up.
type identity struct {
	device, file uint64
	path         string // only where files have no numbers, as on WebDAV
}

// orByPath tells apart the folders of a file system that gives them no numbers. Such a
// system reports 0 for every folder, or on Windows 0 or all ones (MS-FSCC 2.1.9).
func (id identity) orByPath(dir string) identity {
	if id.file == 0 || id.file == math.MaxUint64 {
		resolved, err := filepath.EvalSymlinks(dir)
		if err != nil {
			resolved = dir
		}
		id.path, _ = filepath.Abs(resolved)
	}
	return id
}

type search struct {
	found   []File
	visited map[identity]bool
}

func newSearch() *search { return &search{visited: map[identity]bool{}} }

// findsMoreIn searches a folder, and reports whether that added any file.
func (s *search) findsMoreIn(dir string) bool {
	before := len(s.found)
	s.folder(dir)
	return len(s.found) > before
}

func (s *search) folder(dir string) {
	id, err := identify(dir)
	if err != nil {
		s.found = append(s.found, File{dir, &fs.PathError{Op: "stat", Path: dir, Err: err}})
		return
	}
	id = id.orByPath(dir)
	if s.visited[id] {
		return
	}
	s.visited[id] = true
	entries, err := os.ReadDir(dir)
	if err != nil {
		s.found = append(s.found, File{dir, err})
	}
	inputs := map[string]bool{}
	for _, entry := range entries {
		if stem, ending := splitEnding(entry.Name()); ending == ".in" && !entry.IsDir() {
			inputs[stem] = true
		}
	}
	for _, entry := range entries {
		if !isSkipped(entry.Name()) {
			s.entry(safefile.Join(dir, entry.Name()), inputs)
		}
	}
}

// entry keeps a broken link, which may have been a folder of tests, an input or an answer.
// inputs has the NAME of each NAME.in in the same folder. A NAME.out is not taken for an
// answer that lacks its input, because a compiler writes a.out.
func (s *search) entry(name string, inputs map[string]bool) {
	stem, ending := splitEnding(filepath.Base(name))
	switch info, err := Stat(name); {
	case err != nil:
		s.found = append(s.found, File{name, err})
	case info.IsDir():
		s.folder(name)
	case ending == ".in":
		s.found = append(s.found, File{Name: name})
	case ending == ".ans" && !inputs[stem]:
		s.found = append(s.found, File{name, fmt.Errorf("%s is an answer, but there is no %s.in beside it", name, stem)})
	}
}

// Stat is os.Stat, but its error for a broken link is not fs.ErrNotExist.
func Stat(name string) (fs.FileInfo, error) {
	info, err := os.Stat(name)
	if !errors.Is(err, fs.ErrNotExist) {
		return info, err
	}
	if target, notALink := os.Readlink(name); notALink == nil {
		return nil, fmt.Errorf("%s is a broken link to %s", name, target)
	}
	return nil, err
}

// skippedFolders are where a Kattis package keeps the tests of its validators.
var skippedFolders = []string{"invalid_input", "invalid_output", "invalid_answer", "valid_output"}

// isSkipped leaves out hidden names, as the Kattis format and a shell's *.in do.
func isSkipped(name string) bool {
	return strings.HasPrefix(name, ".") || slices.Contains(skippedFolders, name)
}
