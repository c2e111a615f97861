//go:build !purego

package kernel

// Answer is AnswerPortable in one loop with no calls. It may read Spare bytes of
// the capacity of tape.
func (a *Answerer) Answer(out *[LineRoom]byte, lines *FirstLines, tape []uint8, most int) Progress {
	if tier == Portable || most <= 0 || cap(tape) < len(tape)+Spare {
		return a.AnswerPortable(out, lines, tape, most)
	}
	left, used, written := answerAVX2(a, out, lines, tape, most)
	return Progress{Cases: most - left, Used: used, Written: written}
}

//go:noescape
func answerAVX2(a *Answerer, out *[LineRoom]byte, lines *FirstLines, tape []uint8, most int) (left, used, written int)
