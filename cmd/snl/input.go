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
	"example.com/snl/internal/show/prose"
	"example.com/snl/internal/show/report"
)

const stdinName = "<stdin>"

// An inputUser gets an open input, and the name to call it by.
type inputUser func(in io.Reader, name string) error

// withInput calls use with the input that a command's remaining args name.
func withInput(cmd *cli.Command, args []string, use inputUser) error {
	if err := atMostArgs(cmd, args, 1); err != nil {
		return err
	}
	return openInput(args, use)
}

// openInput takes no argument or one, and puts the input's name on a refusal.
func openInput(args []string, use inputUser) error {
	path := "-"
	if len(args) == 1 {
		path = args[0]
	}
	in, name := os.Stdin, stdinName
	if path != "-" {
		file, err := os.Open(path)
		if err != nil {
			return err
		}
		defer file.Close()
		in, name = file, prose.Printable(path)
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
	} else if _, tooFew := errors.AsType[*report.NoCaseError](err); tooFew {
		return fmt.Errorf("%s %w", name, err)
	}
	return err
}
