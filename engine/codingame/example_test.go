package codingame_test

import (
	"fmt"
	"log"
	"os"
	"strings"

	"example.com/snl/engine"
	"example.com/snl/engine/codingame"
)

func ExampleRun() {
	if err := codingame.Run(strings.NewReader("11 S 1 R 4 3 4 3 -5 2 -4 E"), os.Stdout); err != nil {
		log.Fatal(err)
	}
	// Output: 3
}

func ExampleDecoder() {
	d := codingame.NewDecoder(strings.NewReader("4 E S R -3"))
	track, err := d.Decode()
	if err != nil {
		log.Fatal(err)
	}
	if err := d.End(); err != nil {
		log.Fatal(err)
	}
	var solver engine.Solver
	if _, err := solver.Solve(track); err != nil {
		log.Fatal(err)
	}
	fmt.Printf("%+v\n", solver.Path())
	// Output: [{From:2 To:4 Roll:2} {From:4 To:1 Roll:0}]
}
