package report

import (
	"fmt"
	"math"
	"strings"

	"example.com/snl/engine/odds"
	"example.com/snl/internal/show/prose"
)

// Text returns a few sentences, and a chart of how long games last.
func (o Odds) Text() []byte {
	text := o.whatWasRead()
	fewest := o.chain.FewestRolls()
	if fewest == nil {
		return []byte(text + "No rolls reach 100, so nobody ever wins.\n")
	}
	if o.Players > 1 {
		text += "\n" + o.howLongAGameLasts() + o.whoWins()
	}
	text += fmt.Sprintf("\nThe luckiest game takes %s: %s.\n", prose.Count(len(fewest), "roll"), strings.Trim(fmt.Sprint(fewest), "[]"))
	return []byte(text + o.howOneTokenFares() + o.chart())
}

func (o Odds) whatWasRead() string {
	board := "The board"
	if o.Case != 0 {
		board = fmt.Sprint("The board of case ", o.Case)
	}
	start := "on square 1"
	if o.Rules.OffBoard {
		start = "off the board"
	}
	finish := [...]string{odds.Stop: "stops on 100", odds.Exact: "does not move the token", odds.Bounce: "bounces back"}[o.Rules.Finish]
	return fmt.Sprintf("%s has 100 squares, with %s.\n", board, prose.Jumps(o.Board.Jumps())) +
		listJumps(o.Board) +
		fmt.Sprintf("Tokens start %s, and a roll that would pass 100 %s.\n", start, finish) +
		o.firstSquareRule() +
		o.chainRule()
}

// firstSquareRule is empty unless tokens start on the foot of a ladder, as on the classic board.
func (o Odds) firstSquareRule() string {
	to, isLadder := o.Board.Jump(1)
	if !isLadder || o.Rules.OffBoard {
		return ""
	}
	return fmt.Sprintf("They do not take the ladder from 1 to %d at the start; --start 0 starts them off the board.\n", to)
}

// chainRule is empty unless one jump ends where another starts.
func (o Odds) chainRule() string {
	for _, to := range o.Board.Jumps() {
		if _, goesOn := o.Board.Jump(to); goesOn {
			return fmt.Sprintf("A token takes only one jump for each roll, so it stays on %d if a jump brings it there.\n", to)
		}
	}
	return ""
}

func (o Odds) howLongAGameLasts() string {
	text := fmt.Sprintf("A game of %d players ", o.Players)
	_, sure := o.chain.MeanRolls()
	if mean, ok := o.chain.MeanRounds(o.Players); ok {
		text += fmt.Sprintf("lasts %.5g rounds on average.\n", mean)
	} else if sure {
		text += "is sure to end, but 100,000 rounds do not settle its mean length.\n"
	} else {
		text += "may never end.\n"
	}
	if median, ok := o.chain.MedianRounds(o.Players); ok {
		return text + fmt.Sprintf("At least half the time, somebody wins within %s.\n", prose.Count(median, "round"))
	}
	return text + "The chance that somebody wins within 100,000 rounds is under a half.\n"
}

func (o Odds) whoWins() string {
	const listed = 6
	chances, ok := o.chain.WinChances(o.Players)
	if !ok {
		return "The chances to win are not worked out for over 100 players, or over 100,000 rounds.\n"
	}
	var shares []string
	for _, chance := range chances {
		shares = append(shares, fmt.Sprintf("%.2f%%", 100*chance))
	}
	if o.Players > listed {
		return fmt.Sprintf("Of %d players, the first wins %s of games and the last %s.\n", o.Players, shares[0], shares[o.Players-1])
	}
	return fmt.Sprintf("In turn order, the %d players win %s of games.\n", o.Players, prose.List(shares))
}

func (o Odds) howOneTokenFares() string {
	text := "One token almost always finishes, but can be trapped for good.\n"
	if mean, ok := o.chain.MeanRolls(); ok {
		text = fmt.Sprintf("One token is sure to finish, and its mean number of rolls is %.6g.\n", mean)
	} else if chance := o.chain.FinishChance(); chance < 0.999999 {
		text = fmt.Sprintf("One token finishes %.6g%% of the time, and is otherwise trapped for good.\n", 100*chance)
	}
	if median, ok := o.chain.MedianRolls(); ok {
		return text + fmt.Sprintf("At least half the time, it finishes within %s.\n", prose.Count(median, "roll"))
	}
	return text + "Its chance to finish within 100,000 rolls is under a half.\n"
}

func (o Odds) chart() string {
	players := max(o.Players, 1)
	_, sure := o.chain.MeanRolls()
	c := chart{
		title:   "Rolls that one token takes",
		lengths: o.chain.Rounds(players),
		ending:  -math.Expm1(float64(players) * math.Log1p(-o.chain.FinishChance())), // 1 - (1-chance)^players
		sure:    sure,
	}
	if players > 1 {
		c.title = fmt.Sprintf("Rounds that a game of %d players lasts", players)
	}
	return c.String()
}
