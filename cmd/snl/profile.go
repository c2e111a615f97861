package main

import (
	"bytes"
	"context"
	"os"
	"runtime"
	"runtime/pprof"

	"github.com/urfave/cli/v3"
)

// addProfiling gives a command, and all below it, --cpuprofile and --memprofile.
// They are written at the end, when it is known that neither is the input.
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
			if err := checkWritable(name); err != nil {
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
			if err := writeFile(cmd, cpuName, cpu.Bytes()); err != nil {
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
		return writeFile(cmd, heapName, heap.Bytes())
	}
}

// checkWritable spares a long run that could not save its profile.
func checkWritable(name string) error {
	if info, err := os.Stat(name); name == "" || err == nil && info.Mode()&os.ModeNamedPipe != 0 {
		return nil // closing a pipe would end its reader
	}
	file, err := os.OpenFile(name, os.O_WRONLY|os.O_CREATE, 0o666)
	if err != nil {
		return err
	}
	return file.Close()
}
