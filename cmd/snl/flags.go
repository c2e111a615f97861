package main

import (
	"errors"
	"math/rand/v2"

	"github.com/urfave/cli/v3"
)

// decimal stops the library from reading 010 as octal.
var decimal = cli.IntegerConfig{Base: 10}

// countFlag returns a flag for a number from 1 up. A value of 0 means no default.
func countFlag(name string, value int, usage string) cli.Flag {
	return &cli.IntFlag{Name: name, Value: value, Usage: usage, HideDefault: value == 0, Config: decimal, Validator: func(n int) error {
		if n < 1 {
			return errors.New("it must be at least 1")
		}
		return nil
	}}
}

func seedFlag() cli.Flag {
	return &cli.Uint64Flag{Name: "seed", Usage: "use the random seed `N`; the same seed gives the same inputs", DefaultText: "random", Config: decimal}
}

// chooseSeed returns the --seed, or a random one that is short enough to type.
func chooseSeed(cmd *cli.Command) uint64 {
	if cmd.IsSet("seed") {
		return cmd.Uint64("seed")
	}
	return rand.Uint64N(1_000_000_000)
}
