package report

import (
	"math"
	"strconv"

	"github.com/valyala/fastjson"

	"example.com/snl/engine"
	"example.com/snl/engine/odds"
)

// A Question is a board, its players and its rules.
type Question struct {
	Board   *engine.Board
	Case    int64 // that the board is from, or 0 for a board on its own
	Players int
	Rules   odds.Rules
}

// Odds answers a Question.
type Odds struct {
	Question
	chain *odds.Chain
}

// NewOdds fails only for invalid rules.
func NewOdds(q Question) (Odds, error) {
	chain, err := odds.New(q.Board, q.Rules)
	return Odds{q, chain}, err
}

// JSON returns one line of JSON.
func (o Odds) JSON() []byte {
	var s jsonStream
	mean := func(value float64, ok bool) *fastjson.Value {
		if !ok {
			return s.NewNull()
		}
		return s.NewNumberFloat64(value)
	}
	median := func(value int, ok bool) *fastjson.Value { return s.numberIf(ok, value) }
	fewest, rolls := o.chain.FewestRolls(), s.NewArray()
	for i, roll := range fewest {
		rolls.SetArrayItem(i, s.NewNumberInt(roll))
	}

	object := s.NewObject()
	object.Set("case", s.NewNumberString(strconv.FormatInt(max(o.Case, 1), 10)))
	object.Set("fewest_rolls", s.numberIf(fewest != nil, len(fewest)))
	object.Set("rolls", rolls)
	object.Set("finish_chance", s.NewNumberFloat64(o.chain.FinishChance()))
	object.Set("mean_rolls", mean(o.chain.MeanRolls()))
	object.Set("median_rolls", median(o.chain.MedianRolls()))
	object.Set("win_chances", o.winChancesJSON(&s.Arena))
	object.Set("mean_rounds", mean(o.chain.MeanRounds(o.Players)))
	object.Set("median_rounds", median(o.chain.MedianRounds(o.Players)))
	object.Set("jumps", o.jumpsJSON(&s.Arena))
	return append(object.MarshalTo(nil), '\n')
}

func (o Odds) jumpsJSON(a *fastjson.Arena) *fastjson.Value {
	list, count := a.NewArray(), 0
	for from, to := range o.Board.Jumps() {
		pair := a.NewArray()
		pair.SetArrayItem(0, a.NewNumberInt(from))
		pair.SetArrayItem(1, a.NewNumberInt(to))
		list.SetArrayItem(count, pair)
		count++
	}
	return list
}

func (o Odds) winChancesJSON(a *fastjson.Arena) *fastjson.Value {
	chances, ok := o.chain.WinChances(o.Players)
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
