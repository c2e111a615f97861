package main

import (
	"errors"
	"fmt"
	"io"
	"os"
	"runtime"

	"github.com/urfave/cli/v3"
	"golang.org/x/term"

	"example.com/snl/fastio"
)

const stdinName = "<stdin>"

// withInput calls use with the input that args name, and puts that name on a refusal.
func withInput(cmd *cli.Command, args []string, use func(in io.Reader, name string) error) error {
	if err := atMostArgs(cmd, args, 1); err != nil {
		return err
	}
	in, name := os.Stdin, stdinName
	if len(args) == 1 && args[0] != "-" {
		file, err := os.Open(args[0])
		if err != nil {
			return err
		}
		defer file.Close()
		in, name = file, args[0]
	} else if term.IsTerminal(int(in.Fd())) {
		endKey := "Ctrl-D"
		if runtime.GOOS == "windows" {
			endKey = "Ctrl-Z and Enter"
		}
		fmt.Fprintf(os.Stderr, "snl: reading from the terminal; end the input with %s\n", endKey)
	}
	err := use(in, name)
	if _, refused := errors.AsType[*fastio.InputError](err); refused {
		return fmt.Errorf("%s:%w", name, err)
	}
	return err
}
