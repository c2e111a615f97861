package uva

import (
	"strings"

	"example.com/snl/fastio"
	"example.com/snl/internal/kernel"
)

// A Route is the way that Next took through one case.
type Route struct {
	TapeScanned int // bytes, since the latest tape was opened; 0 if none was tried
	Taped       bool
	Paid        bool // a tape was tried, and the next will be tried at once
	TriedHeader bool // as a plain one, unless the case was taped
	HeldHeader  bool // it was read token by token
}

// NextRoute is Next, and reads the way from what that leaves behind.
func (d *Decoder) NextRoute() (Route, error) {
	if !d.tape.isOpen() {
		d.tape = tape{}
	}
	d.held.clear()
	headerPace := d.headerPace
	_, err := d.Next()
	paid := d.tape.scanned > 0 && d.tapePace == kernel.Backoff{}
	return Route{d.tape.scanned, d.tape.isOpen(), paid, headerPace.Ready(), d.held.size >= headerSize}, err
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

// AnswerFromTape is the step that Solve takes after each Next.
func (d *Decoder) AnswerFromTape(w *fastio.Writer) { d.answerFromTape(w) }
