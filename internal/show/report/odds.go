package report

import (
	"fmt"
	"io"
	"math"
	"strconv"
	"strings"

	"github.com/valyala/fastjson"

	"example.com/snl/engine/odds"
	"example.com/snl/engine/uva"
	"example.com/snl/internal/show/prose"
)

// Odds is the board and the players of one case, under some rules.
type Odds struct {
	number  int64
	players int
	chain   *odds.Chain
}

// NewOdds checks a whole replay input, and takes one of its cases.
func NewOdds(r io.Reader, number int64, rules odds.Rules) (o Odds, err error) {
	var chosen uva.Case
	if err := WithCase(r, number, func(c *uva.Case) { chosen = *c }); err != nil {
		return o, err
	}
	chain, err := odds.New(&chosen.Board, rules)
	return Odds{number, chosen.Players, chain}, err
}

// JSON returns one line of JSON.
func (o Odds) JSON() []byte {
	var s jsonStream
	fewest, rolls := o.chain.FewestRolls(), s.NewArray()
	for i, roll := range fewest {
		rolls.SetArrayItem(i, s.NewNumberInt(roll))
	}
	mean := s.NewNull()
	if value, ok := o.chain.MeanRolls(); ok {
		mean = s.NewNumberFloat64(value)
	}
	median, hasMedian := o.chain.MedianRolls()

	object := s.NewObject()
	object.Set("case", s.NewNumberString(strconv.FormatInt(o.number, 10)))
	object.Set("fewest_rolls", s.numberIf(fewest != nil, len(fewest)))
	object.Set("rolls", rolls)
	object.Set("finish_chance", s.NewNumberFloat64(o.chain.FinishChance()))
	object.Set("mean_rolls", mean)
	object.Set("median_rolls", s.numberIf(hasMedian, median))
	object.Set("win_chances", o.winChancesJSON(&s.Arena))
	return append(object.MarshalTo(nil), '\n')
}

func (o Odds) winChancesJSON(a *fastjson.Arena) *fastjson.Value {
	chances, ok := o.chain.WinChances(o.players)
	if !ok {
		return a.NewNull()
	}
	list := a.NewArray()
	for i, chance := range chances {
		const places = 1e11 // the digits after these are noise
		list.SetArrayItem(i, a.NewNumberFloat64(math.Round(chance*places)/places))
	}
	return list
}

// Text returns a few sentences, and a chart of how long games last.
func (o Odds) Text() []byte {
	fewest := o.chain.FewestRolls()
	if fewest == nil {
		return fmt.Appendf(nil, "On the board of case %d, no rolls reach 100, so nobody ever wins.\n", o.number)
	}
	text := fmt.Appendf(nil, "On the board of case %d, the luckiest game takes %s: %s.\n",
		o.number, prose.Count(len(fewest), "roll"), strings.Trim(fmt.Sprint(fewest), "[]"))
	if mean, ok := o.chain.MeanRolls(); ok {
		text = fmt.Appendf(text, "One token is sure to finish, and its mean number of rolls is %.6g.\n", mean)
	} else if chance := o.chain.FinishChance(); chance < 0.999999 {
		text = fmt.Appendf(text, "One token finishes %.6g%% of the time, and is otherwise trapped for good.\n", 100*chance)
	} else {
		text = append(text, "One token almost always finishes, but can be trapped for good.\n"...)
	}
	if median, ok := o.chain.MedianRolls(); ok {
		text = fmt.Appendf(text, "At least half the time, it finishes within %s.\n", prose.Count(median, "roll"))
	} else {
		text = append(text, "Its chance to finish within 100,000 rolls is under a half.\n"...)
	}
	return append(append(text, o.whoWins()...), lengthChart(o.chain)...)
}

func (o Odds) whoWins() string {
	const listed = 6
	if o.players < 2 {
		return ""
	}
	chances, ok := o.chain.WinChances(o.players)
	if !ok {
		return "The chances to win are not worked out for over 100 players, or over 100,000 rounds.\n"
	}
	var shares []string
	for _, chance := range chances {
		shares = append(shares, fmt.Sprintf("%.2f%%", 100*chance))
	}
	if o.players > listed {
		return fmt.Sprintf("Of %d players, the first wins %s of games and the last %s.\n", o.players, shares[0], shares[o.players-1])
	}
	return fmt.Sprintf("In turn order, the %d players win %s of games.\n", o.players, prose.List(shares))
}
