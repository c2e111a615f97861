package uva_test

import (
	"errors"
	"fmt"
	"io"
	"log"
	"os"
	"strings"

	"example.com/snl/engine/uva"
	"example.com/snl/fastio"
)

func ExampleRun() {
	if err := uva.Run(strings.NewReader("1\n3 1 3\n4 20\n3\n4\n5\n"), os.Stdout); err != nil {
		log.Fatal(err)
	}
	// Output:
	// Position of player 1 is 20.
	// Position of player 2 is 5.
	// Position of player 3 is 6.
}

func ExampleRun_refused() {
	err := uva.Run(strings.NewReader("1\n1 0 2\n3\n7\n"), io.Discard)
	var refusal *fastio.InputError
	if errors.As(err, &refusal) {
		fmt.Println(refusal.Line, errors.Is(err, fastio.ErrRange), refusal.Message)
	}
	// Output: 4 true case 1: roll 7 is outside the range 1 to 6
}

func ExampleDecoder() {
	d := uva.NewDecoder(strings.NewReader("2\n2 0 2\n3\n4\n1 1 1\n2 100\n1\n"))
	for c, err := d.Next(); err == nil; c, err = d.Next() {
		fmt.Println(c.Number, c.Game.Positions(), c.Game.Over())
	}
	if err := d.End(); err != nil { // also reports an error that stopped Next
		log.Fatal(err)
	}
	// Output:
	// 1 [4 5] false
	// 2 [100] true
}

// A Decoder and a Writer that are reused allocate nothing for further inputs.
func ExampleSolve() {
	var d uva.Decoder
	var w fastio.Writer
	for _, input := range []string{"1\n1 0 1\n4\n", "1\n1 1 1\n3 50\n2\n"} {
		d.Reset(strings.NewReader(input))
		w.Reset(os.Stdout)
		if err := uva.Solve(&d, &w); err != nil {
			log.Fatal(err)
		}
		if err := d.End(); err != nil {
			log.Fatal(err)
		}
	}
	// Output:
	// Position of player 1 is 5.
	// Position of player 1 is 50.
}
