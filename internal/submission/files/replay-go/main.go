// This program solves UVa 11459, Snakes and Ladders, in Go 1.18 or later.
// A refusal is a lost verdict, so it takes any input: it keeps every token
// within 1 to 100, and at an early end prints the case as it then stands.
//
// It is tuned for speed. It has a reader, a game and a writer, and solve joins
// them. Reading takes most of the time, so the reader has a general method,
// number, and shortcuts, which leave anything unusual to that.
package main

import (
	"encoding/binary"
	"io"
	"math"
	"math/bits"
	"os"
	"strconv"
)

const (
	goal       = 100
	maxPlayers = 20_000_000 // any further players stay on square 1

	// A word is eight bytes in a uint64, the first of them lowest.
	wordSize = 8
	eachByte = 0x0101010101010101 // times a byte is a word of eight of that byte

	readSize = 60 << 10 // whole pages, and less than the largest uint16
	// bufferSize has room after any uint16 offset, so Go needs no bounds checks.
	bufferSize = 1<<16 + wordSize
)

func isDigit(c byte) bool      { return c >= '0' && c <= '9' }
func startsNumber(c byte) bool { return isDigit(c) || c == '-' || c == '+' }
func endsLine(c byte) bool     { return c == '\n' || c == '\r' }

// isGap is true for white space and the comma, which come before the minus in ASCII.
func isGap(c byte) bool { return c < '-' }

// isBlank includes the bytes of a byte-order mark.
func isBlank(c byte) bool { return c == ' ' || c == '\t' || c == ',' || c == ';' || c >= 0x80 }

func clamp(n, low, high int) int {
	if n < low {
		return low
	}
	if n > high {
		return high
	}
	return n
}

// A reader finds numbers in the input, which it takes a block at a time.
type reader struct {
	buf     [bufferSize]byte // first, as an aligned buffer is filled much faster
	src     io.Reader
	at, end uint16 // buf[at:end] is unread
	ended   bool   // a number was wanted, and there was none
	digits  [256]byte
}

// sentinel follows the input in memory. No shortcut takes a long run of nines, so
// none needs to test for the end of the buffer.
const sentinel = "99999999"

// more reports whether buf[at] is input, and waits for that if it must.
func (r *reader) more() bool {
	if r.at == r.end {
		r.refill()
	}
	return r.at < r.end
}

func (r *reader) refill() {
	size, _ := r.src.Read(r.buf[:readSize]) // a failed read ends the input
	r.at = 0
	r.end = uint16(size)
	copy(r.buf[size:], sentinel)
}

func (r *reader) word(at uint16) uint64 { return binary.LittleEndian.Uint64(r.buf[at:][:wordSize]) }

// skipTitles passes the lines that do not begin with a number.
func (r *reader) skipTitles() {
	inTitle := false
	for ; r.more(); r.at++ {
		c := r.buf[r.at]
		switch {
		case startsNumber(c) && !inTitle:
			return
		case endsLine(c):
			inTitle = false
		case !isBlank(c):
			inTitle = true
		}
	}
}

// lineHasMore moves to the next number on this line, if there is one.
func (r *reader) lineHasMore() bool {
	for ; r.more() && !endsLine(r.buf[r.at]); r.at++ {
		if startsNumber(r.buf[r.at]) {
			return true
		}
	}
	return false
}

// number skips whatever is not a number, and reads one.
func (r *reader) number() int {
	negative := false
	for ; r.more() && !isDigit(r.buf[r.at]); r.at++ {
		negative = r.buf[r.at] == '-'
	}
	if r.at == r.end {
		r.ended = true
		return 0
	}
	var value int64
	for ; r.more() && isDigit(r.buf[r.at]); r.at++ {
		value = 10*value + int64(r.buf[r.at]-'0')
		if value > math.MaxInt32 {
			value = math.MaxInt32
		}
	}
	if negative {
		return int(-value)
	}
	return int(value)
}

// shortValues has the number that two bytes begin, if they are two digits, or a
// digit and a gap. It has 0 for any others.
var shortValues [1 << 16]uint8

func init() {
	for first := 0; first <= 9; first++ {
		for second := 0; second <= '9'; second++ {
			pair := '0' + first + second<<8
			if isDigit(byte(second)) {
				shortValues[pair] = uint8(10*first + second - '0')
			} else if isGap(byte(second)) {
				shortValues[pair] = uint8(first)
			}
		}
	}
}

// shortNumber returns the number that begins at an offset, or 0, and where it ends:
// after the second byte if that is a digit, and otherwise before. An if would often
// be mispredicted, so it adds bit 4 of that byte, which a digit has and a gap lacks.
func (r *reader) shortNumber(at uint16) (value uint8, end uint16) {
	pair := binary.LittleEndian.Uint16(r.buf[at:][:2])
	secondIsDigit := pair >> (8 + 4) & 1
	return shortValues[pair], at + 1 + secondIsDigit
}

func (r *reader) skipGap(at uint16) uint16 {
	for isGap(r.buf[at]) {
		at++
	}
	return at
}

// quickNumber is number, but quicker for 1 to 99.
func (r *reader) quickNumber() int {
	value, end := r.shortNumber(r.skipGap(r.at))
	if value == 0 || !isGap(r.buf[end]) {
		return r.number()
	}
	r.at = end
	return int(value)
}

// shortJumps sets up to most jumps that are two squares below 100 with one byte
// between them, and returns how many.
func (r *reader) shortJumps(lands *board, most int) (count int) {
	if !isGap(r.buf[r.at]) {
		return 0
	}
	at := r.at // always at a gap; a local variable stays in a register
	for ; count < most; count++ {
		from, between := r.shortNumber(r.skipGap(at + 1))
		to, end := r.shortNumber(between + 1)
		if from == 0 || !isGap(r.buf[between]) || to == 0 || !isGap(r.buf[end]) {
			break
		}
		lands[from] = to
		at = end
	}
	r.at = at
	return count
}

// The digits 0 to 7 are the bytes 0x30 to 0x37, so three low bits are their value.
const (
	rollBits = 0b111
	highBits = (0xff - rollBits) * eachByte // the other bits, throughout a word
)

// regularRolls passes up to most rolls that each are the same white space and a
// digit, stride bytes in all. It returns their text, and how many they are.
//
// Such text repeats itself one stride later, but for the low bits of each byte. So
// it tests the first roll, and then compares each word with the one a stride
// before. The low bits cannot turn white space into a digit or a minus.
func (r *reader) regularRolls(most int) (text []byte, stride, count int) {
	digit := r.at
	for r.buf[digit] <= ' ' {
		digit++
	}
	if digit == r.at || r.buf[digit]&^rollBits != '0' {
		return nil, 1, 0
	}
	stride = int(digit-r.at) + 1
	most = clamp(most, 0, readSize)
	limit := int(r.at) + most*stride
	before, end := r.at, digit+1
	for int(end) <= limit && r.changes(before, end) == 0 {
		before += wordSize
		end += wordSize
	}
	end += uint16(bits.TrailingZeros64(r.changes(before, end)) / 8)
	// A roll is whole only if the text goes on after it, as 1 may begin 12.
	whole := (end - r.at - 1) / uint16(stride)
	count = clamp(int(whole), 0, most)
	text = r.buf[r.at:][:count*stride]
	r.at += uint16(len(text))
	return text, stride, count
}

// changes returns the high bits that differ between the words at two offsets.
func (r *reader) changes(a, b uint16) uint64 { return (r.word(a) ^ r.word(b)) & highBits }

// weights lets one sum tell plain rolls from the rest: two bytes in a row weigh
// over 1 only if they are two digits, or hold an 8, a 9 or a minus.
var weights = [256]uint8{'0': 1, '1': 1, '2': 1, '3': 1, '4': 1, '5': 1, '6': 1, '7': 1, '8': 2, '9': 2, '-': 2}

// raggedRolls passes up to most rolls that are one digit after any gap, and returns
// their digits. In place of "if it is a digit, keep it", it stores every byte and
// moves on by the byte's weight.
func (r *reader) raggedRolls(most int) []byte {
	digits := r.digits[:clamp(most, 0, len(r.digits))]
	at, count := r.at, uint(0)
	for ; count < uint(len(digits)); at++ {
		c, next := r.buf[at], r.buf[at+1]
		if weights[c]+weights[next] > 1 {
			break
		}
		digits[count] = c
		count += uint(weights[c])
	}
	r.at = at
	return digits[:count]
}

// A board says where a move ends, by the square before plus the roll. Its entries
// past the goal stand in for the rule that a token stops there.
type board [goal + rollBits + 1]uint8

func boardWithNoJumps() (b board) {
	for square := range b {
		b[square] = uint8(clamp(square, 1, goal))
	}
	return b
}

// A game is the state of one case.
type game struct {
	lands   board
	squares []uint8 // by player
	players int
	turn    int
	over    bool // rolls move nobody
}

func (g *game) start(lands *board, players int) {
	g.lands = *lands
	g.players = players
	g.turn = 0
	g.over = players <= 0
	size := clamp(players, 0, maxPlayers)
	if size+wordSize > cap(g.squares) {
		g.squares = make([]uint8, size+wordSize)
	}
	g.squares = g.squares[:size]
	for i := 0; i < size; i += wordSize { // eight players at a time go on square 1
		binary.LittleEndian.PutUint64(g.squares[i:i+wordSize], 1*eachByte)
	}
}

func (g *game) readJumps(in *reader, jumps int) {
	for ; jumps > 0; jumps-- {
		jumps -= in.shortJumps(&g.lands, jumps)
		if jumps == 0 {
			return
		}
		from := in.number()
		to := in.number()
		if in.ended {
			return
		}
		if from >= 1 && from < goal {
			g.lands[from] = uint8(clamp(to, 1, goal))
		}
	}
}

// readRolls tries the quickest way first, and each next way on what is left.
func (g *game) readRolls(in *reader, rolls int) {
	for rolls > 0 {
		text, stride, count := in.regularRolls(rolls)
		g.playDigits(text, stride)
		rolls -= count
		if rolls == 0 {
			return
		}
		digits := in.raggedRolls(rolls)
		g.playDigits(digits, 1)
		rolls -= len(digits)
		if len(digits) == 0 {
			roll := in.number()
			if in.ended {
				return
			}
			g.play(roll)
			rolls--
		}
	}
}

// play gives a roll of any size to the player whose turn it is.
func (g *game) play(roll int) {
	if g.over {
		return
	}
	if g.turn < len(g.squares) {
		from := int(g.squares[g.turn])
		step := clamp(roll, 1-from, goal-from)
		g.squares[g.turn] = g.lands[from+step]
		g.over = g.squares[g.turn] == goal
	}
	g.turn++
	if g.turn == g.players {
		g.turn = 0
	}
}

// playDigits is play for the digit that ends each stride of text.
func (g *game) playDigits(text []byte, stride int) {
	if g.over {
		return
	}
	squares, turn := g.squares, uint(g.turn)
	for at := uint(stride - 1); at < uint(len(text)); at += uint(stride) {
		if turn < uint(len(squares)) {
			// This is lands[square+roll], but the addition need not wait for the square.
			landsAfterRoll := g.lands[text[at]&rollBits:][:goal]
			square := landsAfterRoll[squares[turn]]
			squares[turn] = square
			if square == goal {
				g.over = true
				return
			}
		}
		turn++
		if turn == uint(g.players) {
			turn = 0
		}
	}
	g.turn = int(turn)
}

// A piece is a part of a line. Copying all of its text is one instruction, where
// copying size bytes is a call. The next piece overwrites the excess.
type piece struct {
	text [pieceSize]byte
	size uint8
}

func (p *piece) set(text string) { p.size = uint8(copy(p.text[:], text)) }

// putAt stores the piece at an offset, and returns the offset after it.
func (p *piece) putAt(line []byte, at uint8) uint8 {
	copy(line[at:][:pieceSize], p.text[:])
	return at + p.size
}

const (
	pieceSize = 16
	lineRoom  = 1<<8 + pieceSize // a piece fits at any uint8 offset
	// writeSize is large, and every write but the last is exactly that. The
	// operating system extends a file much faster in such blocks.
	writeSize = 128 << 10
)

// A writer prints positions.
type writer struct {
	buf             [writeSize + lineRoom]byte
	dst             io.Writer
	size            int
	opening, player piece
	endings         [goal + 1]piece // by square
}

func newWriter(dst io.Writer) *writer {
	w := &writer{dst: dst}
	w.opening.set("Position of ")
	w.player.set("player ")
	for square := range w.endings {
		w.endings[square].set(" is " + strconv.Itoa(square) + ".\n")
	}
	return w
}

// positions is Printf("Position of player %d is %d.\n") for each player. Ten in a
// row share all but the last digit of their number, so those are formatted once.
func (w *writer) positions(g *game) {
	playerAndTens := w.player
	lastDigit := byte('0')
	for i := 0; i < g.players; i++ {
		lastDigit++
		if lastDigit > '9' {
			lastDigit = '0'
			text := strconv.AppendInt(playerAndTens.text[:w.player.size], int64(i+1)/10, 10)
			playerAndTens.size = uint8(len(text))
		}
		square := uint8(1)
		if i < len(g.squares) {
			square = g.squares[i]
		}
		line := w.buf[w.size:][:lineRoom]
		at := w.opening.putAt(line, 0)
		at = playerAndTens.putAt(line, at)
		line[at] = lastDigit
		at = w.endings[square].putAt(line, at+1)
		w.size += int(at)
		if w.size >= writeSize {
			w.send(writeSize)
		}
	}
}

// send writes the first size bytes, and keeps the rest.
func (w *writer) send(size int) {
	w.dst.Write(w.buf[:size])
	w.size = copy(w.buf[:], w.buf[size:w.size])
}

func (w *writer) flush() { w.send(w.size) }

func solve(src io.Reader, dst io.Writer) {
	const headerSize = 3 // players, jumps and rolls
	in := &reader{src: src}
	out := newWriter(dst)
	defer out.flush()

	// A first line of exactly three numbers is a header, and cases run to the end
	// of the input. Otherwise the first number counts the cases.
	in.skipTitles()
	header := []int{in.number()}
	for len(header) < headerSize && in.lineHasMore() {
		header = append(header, in.number())
	}
	counted := len(header) < headerSize || in.lineHasMore()
	cases := math.MaxInt
	if counted {
		cases = header[0]
		header = header[1:]
	}

	noJumps := boardWithNoJumps()
	var g game
	for ; cases > 0; cases-- {
		for len(header) < headerSize {
			header = append(header, in.quickNumber())
		}
		if in.ended {
			return
		}
		players, jumps, rolls := header[0], header[1], header[2]
		g.start(&noJumps, players)
		g.readJumps(in, jumps)
		g.readRolls(in, rolls)
		out.positions(&g)
		header = header[:0]
		if !counted {
			in.skipTitles() // such as a closing Markdown fence
		}
	}
}

func main() { solve(os.Stdin, os.Stdout) }
