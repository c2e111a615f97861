package main

import (
	"bytes"
	"errors"
	"fmt"
	"io"

	"github.com/urfave/cli/v3"

	"example.com/snl/engine"
	"example.com/snl/engine/uva"
	"example.com/snl/fastio"
	"example.com/snl/internal/boardfile"
	"example.com/snl/internal/show/report"
)

// This file has the two ways in which odds and draw get a board.

func boardFlag() cli.Flag {
	return &cli.StringFlag{Name: "board", Usage: "read a list of jumps, such as 4 -> 14, from `FILE` or -", TakesFile: true}
}

// readBoard reads --board, which takes the place of the command's other args.
func readBoard(cmd *cli.Command, args []string) (board *engine.Board, err error) {
	if len(args) > 0 || cmd.IsSet("case") {
		return nil, usage(cmd, "--board is a board on its own, so it does not go with a replay input or --case")
	}
	err = openInput([]string{cmd.String("board")}, func(in io.Reader, name string) (err error) {
		var doubt string
		board, doubt, err = boardfile.Read(in)
		if doubt != "" {
			notice(name + ": " + doubt)
		}
		return err
	})
	return board, err
}

// withCase is report.WithCase, with a hint if the input is refused and is a good board.
func withCase(in io.Reader, number int64, use func(*uva.Case)) error {
	start, err := io.ReadAll(io.LimitReader(in, boardfile.MaxSize+1))
	if err != nil {
		return err
	}
	whole := io.Reader(bytes.NewReader(start))
	if len(start) > boardfile.MaxSize { // a terminal would be asked for its end twice
		whole = io.MultiReader(whole, in)
	}
	err = report.WithCase(whole, number, use)
	if _, refused := errors.AsType[*fastio.InputError](err); !refused {
		return err
	}
	if _, _, notABoard := boardfile.Read(bytes.NewReader(start)); notABoard != nil {
		return err
	}
	return fmt.Errorf("%w; if this is a list of jumps, give it with --board", err)
}
