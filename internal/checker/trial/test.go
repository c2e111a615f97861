package trial

import (
	"bytes"
	"context"
	"io"
)

// A Solver writes the right answer to an input, or refuses it.
type Solver func(io.Reader, io.Writer) error

// A Test is an accepted input. Its answer may be far larger than memory, so that
// is worked out again whenever it is wanted.
type Test struct {
	input      *io.SectionReader
	solve      Solver
	answerSize TextSize
}

// NewTest returns the solver's error if that refuses the input.
func NewTest(ctx context.Context, input *io.SectionReader, solve Solver) (Test, error) {
	t := Test{input: input, solve: solve}
	err := t.WriteAnswer(ctx, &t.answerSize)
	return t, err
}

// InMemory returns text in the form that NewTest takes.
func InMemory(text []byte) *io.SectionReader {
	return io.NewSectionReader(bytes.NewReader(text), 0, int64(len(text)))
}

// InputSize is in bytes.
func (t Test) InputSize() int64 { return t.input.Size() }

// AnswerLines counts the lines of the right answer.
func (t Test) AnswerLines() int { return t.answerSize.Lines }

// Input reads the input from its start, and fails once ctx has ended.
func (t Test) Input(ctx context.Context) io.Reader {
	return interruptibleReader{ctx, io.NewSectionReader(t.input, 0, t.input.Size())}
}

// WriteAnswer fails once ctx has ended.
func (t Test) WriteAnswer(ctx context.Context, w io.Writer) error {
	return t.solve(t.Input(ctx), interruptibleWriter{ctx, w})
}

// Compare compares output with the answer, and fails once ctx has ended.
func (t Test) Compare(ctx context.Context, output io.Reader) (Comparison, error) {
	answer, w := io.Pipe()
	solved := make(chan struct{})
	go func() {
		w.CloseWithError(t.WriteAnswer(ctx, w))
		close(solved)
	}()
	c, err := Compare(interruptibleReader{ctx, output}, answer)
	answer.Close()
	<-solved
	return c, err
}

type interruptibleReader struct {
	ctx context.Context
	src io.Reader
}

func (r interruptibleReader) Read(p []byte) (int, error) {
	if err := r.ctx.Err(); err != nil {
		return 0, err
	}
	return r.src.Read(p)
}

type interruptibleWriter struct {
	ctx context.Context
	dst io.Writer
}

func (w interruptibleWriter) Write(p []byte) (int, error) {
	if err := w.ctx.Err(); err != nil {
		return 0, err
	}
	return w.dst.Write(p)
}
