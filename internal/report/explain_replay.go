package report

import (
	"fmt"
	"io"
	"strings"

	"example.com/snl/engine"
	"example.com/snl/engine/uva"
	"example.com/snl/fastio"
	"example.com/snl/internal/prose"
)

// ExplainReplay talks through each case and then gives its judge's lines. It
// tells the rolls of one player, or of all if player is 0.
func ExplainReplay(r io.Reader, w io.Writer, player int) error {
	n := &narrator{w: fastio.NewWriter(w), player: player}
	d := uva.NewDecoder(r)
	d.OnStart, d.OnMove = n.start, n.move
	return eachCase(d, n.w, n.finish)
}

type narrator struct {
	w      *fastio.Writer
	player int
	game   *engine.Game
}

func (n *narrator) start(c *uva.Case) {
	n.game = &c.Game
	if c.Number > 1 {
		n.w.Text("\n")
	}
	fmt.Fprintf(n.w, "Case %d has %s, %s and %s.\n", c.Number,
		prose.Count(c.Players, "player"), prose.Count(c.Jumps, "jump"), prose.Count(c.Rolls, "roll"))
	var ladders, snakes []string
	for from := 1; from < engine.LastSquare; from++ {
		if to, ok := c.Board.Jump(from); ok && to > from {
			ladders = append(ladders, fmt.Sprintf("%d to %d", from, to))
		} else if ok {
			snakes = append(snakes, fmt.Sprintf("%d to %d", from, to))
		}
	}
	if ladders != nil {
		fmt.Fprintf(n.w, "Ladders: %s.\n", strings.Join(ladders, ", "))
	}
	if snakes != nil {
		fmt.Fprintf(n.w, "Snakes: %s.\n", strings.Join(snakes, ", "))
	}
}

func (n *narrator) move(m engine.Move) {
	if n.player != 0 && m.Player != n.player {
		return
	}
	fmt.Fprintf(n.w, "Roll %d: player %d rolls %d and moves from %d to %d", n.game.RollsPlayed(), m.Player, m.Roll, m.From, m.Landed)
	switch {
	case m.To > m.Landed:
		fmt.Fprintf(n.w, ", then climbs a ladder to %d", m.To)
	case m.To < m.Landed:
		fmt.Fprintf(n.w, ", then slides down a snake to %d", m.To)
	case m.From+m.Roll > m.Landed:
		n.w.Text(", stopping at the end of the board")
	}
	n.w.Text(".\n")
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
