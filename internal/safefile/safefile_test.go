//go:build unix

package safefile

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"syscall"
	"testing"
)

func must(t *testing.T, errs ...error) {
	t.Helper()
	if err := errors.Join(errs...); err != nil {
		t.Fatal(err)
	}
}

func wantContent(t *testing.T, name, want string) {
	t.Helper()
	if got, err := os.ReadFile(name); string(got) != want {
		t.Errorf("%s holds %q (%v), want %q", name, got, err, want)
	}
}

func TestLinksToAMissingFileCreateIt(t *testing.T) {
	t.Chdir(t.TempDir())
	must(t, os.MkdirAll("a/b", 0o777),
		os.Symlink("a/b", "folder"),
		os.Symlink("folder/second", "first"),
		os.Symlink("../file", "a/b/second"),
		Write("first", []byte("new")))
	wantContent(t, "a/file", "new")
	wantContent(t, "first", "new")
}

func TestALoopOfLinksIsRefused(t *testing.T) {
	t.Chdir(t.TempDir())
	must(t, os.Symlink("loop", "loop"))
	if err := Write("loop", nil); !errors.Is(err, syscall.ELOOP) {
		t.Errorf("got %v", err)
	}
}

func TestAReadOnlyFileIsKept(t *testing.T) {
	if os.Geteuid() == 0 {
		t.Skip("root may write to any file")
	}
	t.Chdir(t.TempDir())
	must(t, os.WriteFile("file", []byte("old"), 0o444))
	if err := Write("file", []byte("new")); !errors.Is(err, fs.ErrPermission) {
		t.Errorf("got %v", err)
	}
	wantContent(t, "file", "old")
}

func TestADescriptorIsWrittenWhereItStands(t *testing.T) {
	t.Chdir(t.TempDir())
	file, err := os.Create("log")
	must(t, err)
	defer file.Close()
	name := fmt.Sprint("/dev/fd/", file.Fd())
	file.WriteString("before ")
	must(t, Write(name, []byte("one ")), os.Symlink(name, "link"), Write("link", []byte("two ")))
	file.WriteString("after")
	wantContent(t, "log", "before one two after")
}
