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
	// childGrace is how long a command's children may go on after it.
	childGrace = time.Second
)

// streams are the standard files of one run. Input and output are regular files,
// as on a judge, so the command never waits for this process to solve or compare.
// Standard error has no limit, so it is a pipe of which little is kept.
type streams struct {
	stdin, stdout *TempFile
	stderr        *os.File
	mostOutput    int64

	stderrReader *os.File
	stderrEnded  chan struct{}
	excerpt      excerpt
}

// open leaves what it could make for close.
func (s *streams) open(ctx context.Context, test Test) (err error) {
	s.mostOutput = 2*test.answerSize + spareOutput
	s.stdin, err = NewTempFile()
	if err != nil {
		return err
	}
	if _, err := io.Copy(s.stdin, test.Input(ctx)); err != nil {
		return err
	}
	if _, err := s.stdin.file.Seek(0, io.SeekStart); err != nil {
		return err
	}
	s.stdout, err = NewTempFile()
	if err != nil {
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
	for _, file := range []*TempFile{s.stdin, s.stdout} {
		if file != nil {
			file.Close()
		}
	}
	s.stderr.Close()
	s.stderrReader.Close()
}

func (s *streams) forCommand() []*os.File { return []*os.File{s.stdin.file, s.stdout.file, s.stderr} }

// held returns the files by which a process is known to belong to this run.
func (s *streams) held() []*os.File { return []*os.File{s.stdin.file, s.stdout.file, s.stderrReader} }

func (s *streams) flooded() bool {
	info, err := s.stdout.file.Stat()
	return err == nil && info.Size() > s.mostOutput
}

// stopOnFlood returns once ctx has ended, which stop must make it do.
func (s *streams) stopOnFlood(ctx context.Context, stop func()) {
	ticker := time.NewTicker(floodCheck)
	defer ticker.Stop()
	for !s.flooded() {
		select {
		case <-ticker.C:
		case <-ctx.Done():
			return
		}
	}
	stop()
}

// awaitChildren waits a little for all that share the command's standard error to end.
func (s *streams) awaitChildren(ctx context.Context) {
	s.stderr.Close()
	select {
	case <-s.stderrEnded:
	case <-time.After(childGrace):
	case <-ctx.Done():
	}
}

// stderrLines reads what is still in the pipe, and ends the reading.
func (s *streams) stderrLines(ctx context.Context) []string {
	s.awaitChildren(ctx)
	s.stderrReader.Close()
	<-s.stderrEnded
	return s.excerpt.lines()
}

// output reads what the command printed, or as much of a flood as counts.
func (s *streams) output() io.Reader { return io.NewSectionReader(s.stdout, 0, s.mostOutput) }

// checkRoom fails if the output cannot grow, as a write of the command's may then
// have failed too. It spoils the output.
func (s *streams) checkRoom() error {
	const largestBlock = 128 << 10 // of a file system; less might fit in the last one
	if _, err := s.stdout.file.Seek(0, io.SeekEnd); err != nil {
		return err
	}
	_, err := s.stdout.Write(make([]byte, largestBlock))
	return err
}
