// This program solves UVa 11459, Snakes and Ladders, in Go 1.18 or later.
// A refusal is a lost verdict, so it takes any input: it keeps every token
// within 1 to 100, and at an early end prints the case as it then stands.
package main

import (
	"encoding/binary"
	"io"
	"math/bits"
	"os"
	"strconv"
)

const (
	goal       = 100
	maxPlayers = 20_000_000 // any further players stay on square 1
	largest    = 1<<31 - 1
	eachByte   = 0x0101010101010101
	blockSize  = 64 << 10
)

// A solver reads and writes through its own buffers. Digits follow the input in
// memory, so a fast path never sees a number end beyond it.
type solver struct {
	src     io.Reader
	dst     io.Writer
	at, end int  // in[at:end] is unread
	ended   bool // a number was wanted, and there was none
	written int
	in, out [blockSize + 64]byte
	noJumps [goal + 8]uint8  // a number, kept within 1 to 100
	endings [goal + 8]uint64 // such as "42.\n", with its size in the top byte
	game
}

type game struct {
	lands         [goal + 8]uint8 // by a square plus a roll
	squares       []uint8
	players, turn int
	over          bool
}

func isDigit(c byte) bool      { return c-'0' <= 9 }
func startsNumber(c byte) bool { return isDigit(c) || c == '-' || c == '+' }
func endsLine(c byte) bool     { return c == '\n' || c == '\r' }
func isBlank(c byte) bool      { return c == ' ' || c == '\t' || c == ',' || c == ';' || c >= 0x80 }

func clamp(n, low, high int) int {
	if n < low {
		return low
	} else if n > high {
		return high
	}
	return n
}

// more reports whether in[at] is input, and waits for that if it must.
func (s *solver) more() bool { return s.at < s.end || s.refill() }

func (s *solver) refill() bool {
	s.at = 0
	s.end, _ = s.src.Read(s.in[:blockSize])
	copy(s.in[s.end:], "000000000000000000000000")
	return s.end > 0
}

// lineHasMore moves to the next number on this line, if there is one.
func (s *solver) lineHasMore() bool {
	for s.more() && !startsNumber(s.in[s.at]) && !endsLine(s.in[s.at]) {
		s.at++
	}
	return s.at < s.end && startsNumber(s.in[s.at])
}

// skipTitles passes a byte-order mark, and lines that do not begin with a number.
func (s *solver) skipTitles() {
	for inTitle := false; s.more() && (inTitle || !startsNumber(s.in[s.at])); s.at++ {
		inTitle = !endsLine(s.in[s.at]) && (inTitle || !isBlank(s.in[s.at]))
	}
}

// number skips whatever is not a number, and reads one.
func (s *solver) number() int {
	before, value := byte(0), int64(0)
	for ; s.more() && !isDigit(s.in[s.at]); s.at++ {
		before = s.in[s.at]
	}
	s.ended = s.at == s.end
	for ; !s.ended && s.more() && isDigit(s.in[s.at]); s.at++ {
		value = value*10 + int64(s.in[s.at]-'0')
		if value > largest {
			value = largest
		}
	}
	if before == '-' {
		return int(-value)
	}
	return int(value)
}

func (s *solver) word(at int) uint64 { return binary.LittleEndian.Uint64(s.in[at : at+8 : at+8]) }

// plainJumps sets the next jumps that look like "\n12 34\n", and counts them.
func (s *solver) plainJumps(most int) (count int) {
	for at := s.at; count < most; count++ {
		if s.in[at] == '\r' {
			at++
		}
		x, size := s.word(at)^0x30*eachByte, 6 // a digit is now its value, and a gap has bit 4
		if x>>16&0x10 != 0 {
			x, size = x&0xff|x>>8<<16, size-1 // put a 0 before a lone digit
		}
		if x>>40&0x10 != 0 {
			x, size = x&0xffffffff|x>>32<<40, size-1
		}
		if (x|(x+0x060600060600))&0xf8f0f0fff0f0ff != 0x3800001000003a {
			break // not LF, two digits, a space, two digits and a control character
		}
		pairs := x&0x0f00000f00*10 + x>>8 // tens and units meet in bytes 1 and 4
		s.lands[uint8(pairs>>8)] = s.noJumps[uint8(pairs>>32)]
		at += size
		s.at = at
	}
	return count
}

// plainRolls plays the next rolls that look like "\n0" or "\r\n0", and counts
// them. It compares eight bytes at once, under a mask that passes any digit up to 7.
func (s *solver) plainRolls(most int) (count int) {
	stride, step, sample, mask := 2, 8, uint64(0x300a300a300a300a), uint64(0xf8fff8fff8fff8ff)
	if s.in[s.at] == '\r' {
		stride, step, sample, mask = 3, 6, 0x300a0d300a0d, 0xf8fffff8ffff
	}
	at, limit := s.at, clamp(most, 0, blockSize)*stride
	for at < s.at+limit && s.word(at)&mask == sample {
		at += step
	}
	at += bits.TrailingZeros64(s.word(at)&mask^sample) / 8
	count = int(uint32(clamp(at-s.at-1, 0, limit)) / uint32(stride))
	s.move(s.in[s.at:][:count*stride], stride)
	s.at += count * stride
	return count
}

// move plays the digit that ends each stride bytes of text.
func (g *game) move(text []byte, stride int) {
	squares, turn, over := g.squares, g.turn, g.over
	for i := uint(stride - 1); i < uint(len(text)) && !over; i += uint(stride) {
		if uint(turn) < uint(len(squares)) {
			square := g.lands[text[i]&7:][:goal+1][squares[turn]]
			squares[turn], over = square, square == goal
		}
		turn++
		if turn == g.players {
			turn = 0
		}
	}
	g.turn, g.over = turn, over
}

func (s *solver) play(players, jumps, rolls int) {
	g := &s.game
	g.lands = s.noJumps
	g.players, g.turn, g.over = players, 0, players <= 0
	jumps -= s.plainJumps(jumps)
	for jumps > 0 && !s.ended {
		from, to := s.number(), s.number()
		if !s.ended && from >= 1 && from < goal {
			g.lands[from] = uint8(clamp(to, 1, goal))
		}
		jumps -= 1 + s.plainJumps(jumps-1)
	}
	g.squares = g.squares[:0]
	for len(g.squares) < clamp(players, 0, maxPlayers) {
		g.squares = append(g.squares, 1, 1, 1, 1, 1, 1, 1, 1)
	}
	rolls -= s.plainRolls(rolls)
	for rolls > 0 {
		roll := s.number() // of any size, so it is added first and played as a 0
		if s.ended {
			return
		} else if !g.over && g.turn < len(g.squares) {
			g.squares[g.turn] = uint8(clamp(int(g.squares[g.turn])+clamp(roll, -goal, goal), 1, goal))
		}
		g.move([]byte("0"), 1)
		rolls -= 1 + s.plainRolls(rolls-1)
	}
}

// print stores the end of a line as whole words, each over the slack of the one
// before. Ten players in a row share all but the last digit of their number.
func (s *solver) print() {
	const words = "Position of player "
	prefix := append(make([]byte, 0, 32), words...)
	for i := uint(0); int(i) < s.players; i++ {
		tens, units, ending := (i+1)/10, (i+1)%10, s.endings[1]
		if units == 0 {
			prefix = strconv.AppendInt(prefix[:len(words)], int64(tens), 10)
		}
		if i < uint(len(s.squares)) {
			ending = s.endings[s.squares[i]]
		}
		s.written += copy(s.out[s.written:], prefix)
		rest := s.out[s.written:][:16]
		binary.LittleEndian.PutUint64(rest, binary.LittleEndian.Uint64([]byte("0 is    "))+uint64(units))
		binary.LittleEndian.PutUint64(rest[5:], ending)
		s.written += 5 + int(ending>>56)
		if s.written >= blockSize {
			s.dst.Write(s.out[:s.written])
			s.written = 0
		}
	}
}

func solve(src io.Reader, dst io.Writer) {
	s := &solver{src: src, dst: dst}
	for square := range s.endings {
		text := make([]byte, 8)
		text[7] = byte(copy(text, strconv.Itoa(square)+".\n"))
		s.noJumps[square], s.endings[square] = uint8(clamp(square, 1, goal)), binary.LittleEndian.Uint64(text)
	}
	// A first line of exactly three numbers is a header, and cases run to the end.
	s.skipTitles()
	header := []int{s.number()}
	for len(header) < 3 && s.lineHasMore() {
		header = append(header, s.number())
	}
	cases, counted := 0, len(header) < 3 || s.lineHasMore()
	if counted {
		cases, header = header[0], header[1:]
	}
	for ; cases > 0 || !counted; cases-- {
		for len(header) < 3 {
			header = append(header, s.number())
		}
		if s.ended {
			break
		}
		s.play(header[0], header[1], header[2])
		s.print()
		header = header[:0]
		if !counted {
			s.skipTitles()
		}
	}
	dst.Write(s.out[:s.written])
}

func main() { solve(os.Stdin, os.Stdout) }
