package main

import (
	"context"
	"errors"
	"os"
	"runtime"
	"runtime/pprof"

	"github.com/urfave/cli/v3"
)

// addProfiling gives a command, and all below it, --cpuprofile and --memprofile.
func addProfiling(root *cli.Command) {
	var cpu, heap *os.File
	root.Flags = append(root.Flags,
		&cli.StringFlag{Name: "cpuprofile", Usage: "write a CPU profile to `FILE`", TakesFile: true},
		&cli.StringFlag{Name: "memprofile", Usage: "write a heap profile to `FILE`", TakesFile: true},
	)
	root.Before = func(ctx context.Context, cmd *cli.Command) (_ context.Context, err error) {
		if completing() {
			return ctx, nil
		}
		if name := cmd.String("memprofile"); name != "" {
			runtime.MemProfileRate = 1 // there are too few allocations to sample
			if heap, err = os.Create(name); err != nil {
				return ctx, err
			}
		}
		if name := cmd.String("cpuprofile"); name != "" {
			if cpu, err = os.Create(name); err != nil {
				return ctx, err
			}
			return ctx, pprof.StartCPUProfile(cpu)
		}
		return ctx, nil
	}
	root.After = func(context.Context, *cli.Command) (err error) {
		if cpu != nil {
			pprof.StopCPUProfile()
			err = cpu.Close()
		}
		if heap != nil {
			runtime.GC()
			err = errors.Join(err, pprof.Lookup("allocs").WriteTo(heap, 0), heap.Close())
		}
		return err
	}
}

// completing reports a Tab press, for which the library runs Before too.
func completing() bool { return os.Args[len(os.Args)-1] == "--generate-shell-completion" }
