package main

import (
	"bytes"
	"context"
	"io"
	"os"
	"runtime"
	"runtime/pprof"

	"github.com/urfave/cli/v3"

	"example.com/snl/internal/safefile"
)

// addProfiling gives a command, and all below it, --cpuprofile and --memprofile.
func addProfiling(root *cli.Command) {
	var cpuName, heapName string
	var cpu, heap bytes.Buffer
	root.Flags = append(root.Flags,
		&cli.StringFlag{Name: "cpuprofile", Usage: "write a CPU profile to `FILE`", TakesFile: true},
		&cli.StringFlag{Name: "memprofile", Usage: "write a heap profile to `FILE`", TakesFile: true},
	)
	root.Before = func(ctx context.Context, cmd *cli.Command) (context.Context, error) {
		if completing() {
			return ctx, nil
		}
		for _, name := range []string{cmd.String("cpuprofile"), cmd.String("memprofile")} {
			if err := prepareProfile(cmd, name); err != nil {
				return ctx, err
			}
		}
		cpuName, heapName = cmd.String("cpuprofile"), cmd.String("memprofile")
		if heapName != "" {
			runtime.MemProfileRate = 1 // there are too few allocations to sample
		}
		if cpuName != "" {
			return ctx, pprof.StartCPUProfile(&cpu)
		}
		return ctx, nil
	}
	root.After = func(_ context.Context, cmd *cli.Command) error {
		if cpuName != "" {
			pprof.StopCPUProfile()
			if err := writeProfile(cmd, cpuName, cpu.Bytes()); err != nil {
				return err
			}
		}
		if heapName == "" {
			return nil
		}
		runtime.GC()
		if err := pprof.Lookup("allocs").WriteTo(&heap, 0); err != nil {
			return err
		}
		return writeProfile(cmd, heapName, heap.Bytes())
	}
}

// prepareProfile spares a long run that could not save its profile.
func prepareProfile(cmd *cli.Command, name string) error {
	if info, err := os.Stat(name); name == "" || err == nil && info.Mode()&os.ModeNamedPipe != 0 {
		return nil // closing a pipe would end its reader
	}
	if err := checkReplaceable(cmd, name); err != nil {
		return err
	}
	file, err := os.OpenFile(name, os.O_WRONLY|os.O_CREATE, 0o666)
	if err != nil {
		return err
	}
	return file.Close()
}

// writeProfile checks the file again, since the run may have saved a test there.
func writeProfile(cmd *cli.Command, name string, profile []byte) error {
	if err := checkReplaceable(cmd, name); err != nil {
		return err
	}
	return safefile.Write(name, profile)
}

// checkReplaceable lets a profile replace only a file that is empty, or gzipped as profiles are.
// Any other may be a test, whose name took the place of a profile's name that was forgotten.
func checkReplaceable(cmd *cli.Command, name string) error {
	const gzipStart = "\x1f\x8b"
	if !safefile.WouldReplace(name) {
		return nil
	}
	file, err := os.Open(name)
	if err != nil {
		return err
	}
	defer file.Close()
	start, err := io.ReadAll(io.LimitReader(file, int64(len(gzipStart))))
	if err != nil || len(start) == 0 || string(start) == gzipStart {
		return err
	}
	return usage(cmd, name+" is not a profile, and would be overwritten; give the profile another name")
}
