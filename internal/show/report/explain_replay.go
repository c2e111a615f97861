package report

import (
	"fmt"
	"io"
	"strings"

	"example.com/snl/engine"
	"example.com/snl/engine/uva"
	"example.com/snl/fastio"
	"example.com/snl/internal/show/prose"
)

// A Focus narrows an explanation. A zero field leaves it wide.
type Focus struct {
	Case   int64
	Player int // whose rolls are told
}

// ExplainReplay talks through each case in focus and then gives its judge's
// lines. It checks the whole input all the same.
func ExplainReplay(r io.Reader, w io.Writer, focus Focus) error {
	d := uva.NewDecoder(r)
	n := &narrator{w: fastio.NewWriter(w), player: focus.Player}
	var cases int64
	d.OnStart = func(c *uva.Case) {
		cases, d.OnMove = c.Number, nil
		if focus.Case == 0 || focus.Case == c.Number {
			d.OnMove = n.move
			n.start(c)
		}
	}
	err := eachCase(d, n.w, func(c *uva.Case) {
		if d.OnMove != nil {
			n.finish(c)
		}
	})
	if err == nil && cases < focus.Case {
		return &NoCaseError{focus.Case, cases}
	}
	return err
}

type narrator struct {
	w      *fastio.Writer
	player int
	game   *engine.Game // nil before the first case that is told
}

func (n *narrator) start(c *uva.Case) {
	if n.game != nil {
		n.w.Text("\n")
	}
	n.game = &c.Game
	fmt.Fprintf(n.w, "Case %d has %s, %s and %s.\n", c.Number,
		prose.Count(c.Players, "player"), prose.Count(c.Jumps, "jump"), prose.Count(c.Rolls, "roll"))
	n.w.Text(listJumps(&c.Board))
}

// listJumps returns a line of ladders and a line of snakes, for those that a board has.
func listJumps(board *engine.Board) (text string) {
	var ladders, snakes []string
	for from, to := range board.Jumps() {
		if to > from {
			ladders = append(ladders, fmt.Sprintf("%d to %d", from, to))
		} else {
			snakes = append(snakes, fmt.Sprintf("%d to %d", from, to))
		}
	}
	if ladders != nil {
		text += "Ladders: " + strings.Join(ladders, ", ") + ".\n"
	}
	if snakes != nil {
		text += "Snakes: " + strings.Join(snakes, ", ") + ".\n"
	}
	return text
}

func (n *narrator) move(m engine.Move) {
	if n.player != 0 && m.Player != n.player {
		return
	}
	n.tell("Roll ", int(n.game.RollsPlayed()))
	n.tell(": player ", m.Player)
	n.tell(" rolls ", m.Roll)
	n.tell(" and moves from ", m.From)
	n.tell(" to ", m.Landed)
	switch {
	case m.To > m.Landed:
		n.tell(", then climbs a ladder to ", m.To)
	case m.To < m.Landed:
		n.tell(", then slides down a snake to ", m.To)
	case m.From+m.Roll > m.Landed:
		n.w.Text(", stopping at the end of the board")
	}
	n.w.Text(".\n")
}

// tell stands in for fmt, which would take most of the time of a long game.
func (n *narrator) tell(words string, number int) {
	n.w.Text(words)
	n.w.Int(int64(number))
}

func (n *narrator) finish(c *uva.Case) {
	played := int(c.Game.RollsPlayed())
	if n.player > c.Players {
		fmt.Fprintf(n.w, "There is no player %d in this case.\n", n.player)
	} else if n.player > played {
		fmt.Fprintf(n.w, "Player %d never gets a roll.\n", n.player)
	}
	switch winner, won := c.Game.Winner(); {
	case won:
		fmt.Fprintf(n.w, "Player %d is on 100 after roll %d, and wins.\n", winner, played)
	case c.Players == 0:
		n.w.Text("There is nobody to play.\n")
	default:
		n.w.Text("The rolls run out before anyone wins.\n")
	}
	if left := c.Rolls - played; left > 0 {
		fmt.Fprintf(n.w, "That leaves %s to be read and ignored.\n", prose.Count(left, "roll"))
	}
	uva.WritePositions(n.w, c.Game.Positions())
}
