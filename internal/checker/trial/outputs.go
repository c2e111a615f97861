package trial

import (
	"context"
	"errors"
	"io"
	"os"
	"sync"
	"time"
)

const (
	keptOutput = 4 << 10
	// spareOutput is how much more than twice the answer a command may print.
	spareOutput = 1 << 20
	// pipeGrace is how long to wait for a child's children to let go of its pipes.
	pipeGrace = time.Second
)

type pipe struct{ r, w *os.File }

// outputs reads what a command prints, as it prints it.
type outputs struct {
	stdout, stderr pipe
	reading        sync.WaitGroup

	capped     cappedReader
	comparison Comparison
	err        error // of the comparison
	excerpt    excerpt
}

func newOutputs(ctx context.Context, test Test, onFlood func()) (o *outputs, err error) {
	o = new(outputs)
	o.stdout.r, o.stdout.w, err = os.Pipe()
	if err == nil {
		o.stderr.r, o.stderr.w, err = os.Pipe()
	}
	if err != nil {
		o.close()
		return nil, err
	}
	o.capped = cappedReader{src: o.stdout.r, left: 2*test.answerSize + spareOutput, onFlood: onFlood}
	o.reading.Go(func() { o.comparison, o.err = test.Compare(ctx, &o.capped) })
	o.reading.Go(func() { io.Copy(&o.excerpt, o.stderr.r) })
	return o, nil
}

// finish waits for the rest of what a command that has ended printed, and records it.
func (o *outputs) finish(t *Trial) error {
	o.stdout.w.Close()
	o.stderr.w.Close()
	giveUp := time.AfterFunc(pipeGrace, o.closeReaders)
	defer giveUp.Stop()
	o.reading.Wait()
	t.Comparison = o.comparison
	t.Output, t.Flooded = o.capped.kept, o.capped.left < 0
	t.Stderr = o.excerpt.lines()
	return o.err
}

func (o *outputs) closeReaders() {
	o.stdout.r.Close()
	o.stderr.r.Close()
}

func (o *outputs) close() {
	o.stdout.w.Close()
	o.stderr.w.Close()
	o.closeReaders()
	o.reading.Wait()
}

// A cappedReader ends after a limit, and keeps the first bytes that it read.
type cappedReader struct {
	src     io.Reader
	left    int64
	onFlood func()
	kept    []byte
}

func (c *cappedReader) Read(p []byte) (int, error) {
	if c.left < 0 {
		return 0, io.EOF
	}
	n, err := c.src.Read(p)
	c.kept = append(c.kept, p[:min(n, keptOutput-len(c.kept))]...)
	c.left -= int64(n)
	if c.left < 0 {
		c.onFlood()
	}
	if errors.Is(err, os.ErrClosed) { // the grace is over
		err = io.EOF
	}
	return n, err
}
