package report

import (
	"io"
	"strconv"

	"github.com/valyala/fastjson"

	"example.com/snl/engine"
	"example.com/snl/engine/uva"
	"example.com/snl/fastio"
)

// A jsonStream writes objects whose last member is a long array. A tree of a
// million values would take hundreds of megabytes, so each element is built,
// written and forgotten alone.
type jsonStream struct {
	fastjson.Arena
	w *fastio.Writer
}

// line writes head, with n elements under key, on a line of its own.
func (s *jsonStream) line(head *fastjson.Value, key string, n int, element func(i int) *fastjson.Value) {
	const closing = "]}"
	head.Set(key, s.NewArray())
	s.w.Commit(len(head.MarshalTo(s.w.Reserve()[:0])) - len(closing))
	for i := 0; i < n && s.w.Err() == nil; i++ {
		s.Reset()
		text := s.w.Reserve()[:0]
		if i > 0 {
			text = append(text, ',')
		}
		s.w.Commit(len(element(i).MarshalTo(text)))
	}
	s.w.Text(closing + "\n")
	s.Reset()
}

func (s *jsonStream) numberIf(present bool, n int) *fastjson.Value {
	if !present {
		return s.NewNull()
	}
	return s.NewNumberInt(n)
}

// ReplayJSON writes a line of JSON for each case.
func ReplayJSON(r io.Reader, w io.Writer) error {
	s := &jsonStream{w: fastio.NewWriter(w)}
	return eachCase(uva.NewDecoder(r), s.w, func(c *uva.Case) {
		winner, won := c.Game.Winner()
		positions := c.Game.Positions()
		head := s.NewObject()
		head.Set("case", s.NewNumberString(strconv.FormatInt(c.Number, 10)))
		head.Set("winner", s.numberIf(won, winner))
		head.Set("rolls_played", s.NewNumberInt(int(c.Game.RollsPlayed())))
		s.line(head, "positions", len(positions), func(i int) *fastjson.Value { return s.NewNumberInt(int(positions[i])) })
	})
}

// ShortestJSON writes the answer and a best game as a line of JSON.
func ShortestJSON(r io.Reader, w io.Writer) error {
	search, err := NewSearch(r)
	if err != nil {
		return err
	}
	s, path := &jsonStream{w: fastio.NewWriter(w)}, search.Solver.Path()
	head := s.NewObject()
	head.Set("turns", s.numberIf(search.Turns != engine.Impossible, search.Turns))
	s.line(head, "path", len(path), func(i int) *fastjson.Value {
		turn := s.NewObject()
		turn.Set("from", s.NewNumberInt(path[i].From))
		turn.Set("to", s.NewNumberInt(path[i].To))
		turn.Set("roll", s.numberIf(path[i].Roll != 0, path[i].Roll))
		return turn
	})
	return s.w.Flush()
}
