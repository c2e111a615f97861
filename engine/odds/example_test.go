package odds_test

import (
	"fmt"
	"log"

	"example.com/snl/engine"
	"example.com/snl/engine/odds"
)

func Example() {
	var board engine.Board
	board.SetJump(4, 90)
	board.SetJump(97, 50)
	chain, err := odds.New(&board, odds.Rules{OffBoard: true, Finish: odds.Exact})
	if err != nil {
		log.Fatal(err)
	}
	mean, _ := chain.MeanRolls()
	chances, _ := chain.WinChances(2)
	fmt.Printf("luckiest %v, mean %.1f, chances %.3f\n", chain.FewestRolls(), mean, chances)
	// Output: luckiest [4 4 6], mean 32.9, chances [0.512 0.488]
}
