package trial

import (
	"context"
	"io"
	"os"
	"time"
)

const (
	// spareOutput is how much more than twice the answer a command may print.
	spareOutput = 1 << 20
	// floodCheck is how often the output's size is looked at.
	floodCheck = 10 * time.Millisecond
)

// streams are the standard files of one run. Input and output are regular files,
// as on a judge, so the command never waits for this process to solve or compare.
// Standard error has no limit, so it is a pipe of which little is kept.
type streams struct {
	stdin, stdout  *sharedFile
	stderr         *os.File
	mostOutput     int64
	underFileLimit bool // the kernel bounds the size of the command's files too

	stderrReader *os.File
	stderrEnded  chan struct{}
	excerpt      excerpt
}

// open leaves what it could make for close.
func (s *streams) open(ctx context.Context, test Test) (err error) {
	answerSize := test.answerSize.Bytes
	s.mostOutput = 2*answerSize + spareOutput
	s.stdin, err = newSharedFile(os.O_RDONLY)
	if err != nil {
		return err
	}
	if _, err := io.Copy(s.stdin, test.Input(ctx)); err != nil {
		return err
	}
	s.stdout, err = newSharedFile(os.O_WRONLY)
	if err != nil {
		return err
	}
	// Another process may fill the folder during the run, and free it before checkRoom looks.
	const lineEndShare = 8 // a space and a CR add less than this part to a large answer
	if err := s.stdout.reserve(answerSize + answerSize/lineEndShare); err != nil {
		return err
	}
	s.stderrReader, s.stderr, err = os.Pipe()
	if err != nil {
		return err
	}
	s.stderrEnded = make(chan struct{})
	go func() {
		io.Copy(&s.excerpt, s.stderrReader)
		close(s.stderrEnded)
	}()
	return nil
}

func (s *streams) close() {
	s.stdin.close()
	s.stdout.close()
	s.stderr.Close()
	s.stderrReader.Close()
}

func (s *streams) forCommand() []*os.File {
	return []*os.File{s.stdin.commands, s.stdout.commands, s.stderr}
}

// held returns the files by which a process is known to belong to this run.
func (s *streams) held() []*os.File { return []*os.File{s.stdin.file, s.stdout.file, s.stderrReader} }

// flooded counts all of the output only if that is finished. Until then, some of it
// may be room that the command will give back.
func (s *streams) flooded(finished bool) bool {
	return s.stdout.Size() > s.mostOutput && (finished || s.stdout.written() > s.mostOutput)
}

// stopOnFlood returns once ctx has ended, which stop must make it do.
func (s *streams) stopOnFlood(ctx context.Context, stop func()) {
	ticker := time.NewTicker(floodCheck)
	defer ticker.Stop()
	for !s.flooded(false) {
		select {
		case <-ticker.C:
		case <-ctx.Done():
			return
		}
	}
	stop()
}

// awaitStderr waits for all that share the command's standard error to end.
func (s *streams) awaitStderr(ctx context.Context) {
	s.stderr.Close()
	select {
	case <-s.stderrEnded:
	case <-ctx.Done():
	}
}

// stderrLines reads what is still in the pipe, and ends the reading.
func (s *streams) stderrLines(ctx context.Context) []string {
	ctx, cancel := context.WithTimeout(ctx, childGrace)
	defer cancel()
	s.awaitStderr(ctx)
	s.stderrReader.Close()
	<-s.stderrEnded
	return s.excerpt.lines()
}

// output reads what the command printed, or as much of a flood as counts.
func (s *streams) output() io.Reader { return io.NewSectionReader(s.stdout, 0, s.mostOutput) }
