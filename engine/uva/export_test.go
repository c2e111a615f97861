package uva

import (
	"strings"

	"example.com/snl/fastio"
	"example.com/snl/internal/kernel"
)

// A Route is the way that Next took through one case.
type Route struct {
	TriedHead     bool
	HeldHeader    bool // the header was read token by token
	HeadRolls     int  // how many rolls the latest head took
	CheckedRagged bool
}

// NextRoute is Next, and reads the way from what that leaves behind.
func (d *Decoder) NextRoute() (Route, error) {
	d.held.clear()
	before := d.pace
	_, err := d.Next()
	return Route{
		TriedHead:     wasTried(before.head, d.pace.head),
		HeldHeader:    d.held.size >= headerSize,
		HeadRolls:     len(d.head.FirstRolls()),
		CheckedRagged: wasTried(before.raggedCheck, d.pace.raggedCheck),
	}, err
}

// LastToken is where the reader keeps each token that no bulk read took.
func (d *Decoder) LastToken() *fastio.Token {
	d.Reset(strings.NewReader(""))
	token, _ := d.in.Next()
	return token
}

// Block holds the numbers that were last stored.
func (d *Decoder) Block() []uint8 { return d.block[:blockSize] }

// LastFilledIn is the latest case that was given a Board and a Game.
func (d *Decoder) LastFilledIn() *Case { return &d.current }

// AnswerInPlace is the step that Solve takes after each Next. It reports whether it tried the kernel.
func (d *Decoder) AnswerInPlace(w *fastio.Writer) (tried bool) {
	answerPace := d.pace.answer
	d.answerInPlace(w)
	return wasTried(answerPace, d.pace.answer)
}

// wasTried is false just if a shortcut's Backoff had a wait, and did nothing but count it down.
func wasTried(before, after kernel.Backoff) bool { return before.Ready() || before != after }
