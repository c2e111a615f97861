package engine_test

import (
	"errors"
	"fmt"
	"log"
	"math/rand/v2"

	"example.com/snl/engine"
)

func ExampleGame() {
	var board engine.Board
	if err := board.SetJump(4, 20); err != nil {
		log.Fatal(err)
	}
	var game engine.Game
	if err := game.Reset(&board, 3); err != nil {
		log.Fatal(err)
	}
	if err := game.Play([]uint8{3, 4, 5}); err != nil {
		log.Fatal(err)
	}
	fmt.Println(game.Positions())
	fmt.Println(game.Play([]uint8{2, 9}))
	// Output:
	// [20 5 6]
	// invalid roll: 9 is outside 1 to 6, at index 1
}

// A reused Game allocates nothing. Step suits games whose rolls are made as they go.
func ExampleGame_manyGames() {
	var board engine.Board
	if err := errors.Join(board.SetJump(4, 90), board.SetJump(97, 50)); err != nil {
		log.Fatal(err)
	}
	die := rand.NewPCG(1, 2)
	var game engine.Game
	var wins [2]int
	for range 10_000 {
		err := game.Reset(&board, len(wins))
		for err == nil && !game.Over() {
			_, err = game.Step(1 + int(die.Uint64()%engine.MaxRoll))
		}
		if err != nil {
			log.Fatal(err)
		}
		winner, _ := game.Winner()
		wins[winner-1]++
	}
	fmt.Println(wins)
	// Output: [5226 4774]
}

func ExampleSolver() {
	var track engine.Track
	for _, square := range []engine.Square{
		{Kind: engine.End},
		{Kind: engine.Start},
		{Kind: engine.Throw},
		{Kind: engine.Forced, Move: -3},
	} {
		if err := track.Append(square); err != nil {
			log.Fatal(err)
		}
	}
	var solver engine.Solver
	turns, err := solver.Solve(&track)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("%d turns: %+v\n", turns, solver.Path())
	// Output: 2 turns: [{From:2 To:4 Roll:2} {From:4 To:1 Roll:0}]
}
