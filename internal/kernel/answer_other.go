//go:build !amd64 || purego

package kernel

// Answer is AnswerPortable in this build.
func (a *Answerer) Answer(out *[LineRoom]byte, lines *FirstLines, tape []uint8, most int) Progress {
	return a.AnswerPortable(out, lines, tape, most)
}
