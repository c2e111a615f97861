package difftest

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"strconv"
	"strings"
	"testing"

	"example.com/snl/internal/kernel"
	"example.com/snl/internal/naive"
)

// This file restates the contracts of Head.Read and Answer in slow and obvious code. The
// assembly and its twin must both take exactly the cases that this code takes.

const separators, decimal = " \t,;\r\n", "0123456789"

// A word is some digits and the separators before them.
type word struct {
	gap, digits string
	value       int
	end         int // the offset after the digits
}

// wordAt returns the word at an offset, and whether it has separators on both sides.
func wordAt(text string, at int) (w word, ok bool) {
	number := strings.TrimLeft(text[at:], separators)
	after := strings.TrimLeft(number, decimal)
	w.end = len(text) - len(after)
	w.gap = text[at : len(text)-len(number)]
	w.digits = number[:len(number)-len(after)]
	w.value, _ = strconv.Atoi(w.digits)
	return w, w.gap != "" && w.digits != "" && after != "" && strings.Contains(separators, after[:1])
}

func countLineEnds(text string) int {
	return strings.Count(text, "\n") + strings.Count(text, "\r") - strings.Count(text, "\r\n")
}

// A head is what a kernel.Head shows.
type head struct {
	players, jumps, rolls, size, lineEnds int
	endpoints, firstRolls                 string
}

func plainHead(text string, mustBeAlone bool, wholeRolls int) (h head, ok bool) {
	header, ok := plainHeader(text, mustBeAlone)
	if !ok {
		return head{}, false
	}
	h.players, h.jumps, h.rolls = header[0].value, header[1].value, header[2].value
	rolls := h.rolls
	if rolls > wholeRolls {
		rolls = 1
	}
	last := header[2]
	var numbers []byte
	for range 2*h.jumps + rolls {
		last, ok = wordAt(text, last.end)
		if !ok || len(last.digits) > 2 && last.digits != "100" {
			return head{}, false
		}
		numbers = append(numbers, byte(last.value))
	}
	if len(last.digits) != 1 || last.end+kernel.HeadReach > len(text) {
		return head{}, false
	}
	h.size, h.lineEnds = last.end, countLineEnds(text[:last.end])
	h.endpoints, h.firstRolls = string(numbers[:2*h.jumps]), string(numbers[2*h.jumps:])
	return h, true
}

func plainHeader(text string, mustBeAlone bool) (header [3]word, ok bool) {
	end := 0
	for i := range header {
		count, ok := wordAt(text, end)
		if !ok || len(count.digits) > kernel.MaxCountDigits || len(count.digits) >= 3 && count.digits[0] == '0' {
			return header, false
		}
		mustBeAlone = mustBeAlone || strings.HasSuffix(count.gap, ",") && len(count.digits) >= 3
		header[i], end = count, count.end
	}
	next, _ := wordAt(text, end)
	mustBeAlone = mustBeAlone || next.gap == "," && len(next.digits) >= 3

	// The LF of a CRLF is what ends a line.
	lineEnd := strings.IndexAny(strings.ReplaceAll(next.gap, "\r\n", " \n"), "\r\n")
	isAlone := countLineEnds(header[0].gap) > 0 && countLineEnds(header[1].gap+header[2].gap) == 0 &&
		lineEnd >= 0 && end+lineEnd < kernel.HeaderWindow
	return header, end < kernel.HeaderWindow && header[1].value <= kernel.MaxHeadJumps && (isAlone || !mustBeAlone)
}

// Head checks Head.Read at every tier, and reports whether it takes the text.
func Head(t testing.TB, h *kernel.Head, text []byte, mustBeAlone bool, wholeRolls int) (taken bool) {
	t.Helper()
	want, taken := plainHead(string(text), mustBeAlone, min(wholeRolls, kernel.MaxHeadRolls))
	AtEveryTier(t, func() {
		*h = kernel.Head{}
		var got head
		ok := h.Read(text, mustBeAlone, wholeRolls)
		if ok {
			got = head{h.Players, h.Jumps, h.Rolls, h.Size, h.LineEnds, string(h.Endpoints()), string(h.FirstRolls())}
		}
		if ok != taken || got != want {
			t.Fatalf("in %q, alone %v: Read gave %v, %#v; want %v, %#v", text, mustBeAlone, ok, got, taken, want)
		}
	})
	return taken
}

// plainCase returns the case at the start of text and its size, if Answer takes that case
// when it expects a certain gap.
func plainCase(text, gap string, mustBeAlone bool) (c naive.Case, size int, ok bool) {
	h, ok := plainHead(text, mustBeAlone, 0)
	if !ok || h.players < 1 || h.players > kernel.MaxAnswerPlayers || h.rolls < 1 || h.rolls > kernel.MaxAnswerRolls {
		return c, 0, false
	}
	c.Players = h.players
	for i := range h.jumps {
		jump := naive.Jump{From: int(h.endpoints[2*i]), To: int(h.endpoints[2*i+1])}
		ok = ok && jump.From >= 1 && jump.From <= 99 && jump.To >= 1
		c.Jumps = append(c.Jumps, jump)
	}
	c.Rolls, size = []uint8(h.firstRolls), h.size
	for ok && len(c.Rolls) < h.rolls {
		roll, isWord := wordAt(text, size)
		ok = isWord && roll.gap == gap && len(roll.digits) == 1
		c.Rolls, size = append(c.Rolls, uint8(roll.value)), roll.end
	}
	validRolls := len(bytes.Trim(c.Rolls, "\x01\x02\x03\x04\x05\x06")) == 0
	return c, size, ok && validRolls && size+kernel.AnswerReach <= len(text)
}

// testLines has starts of every size, and endings that all differ.
var testLines = func() (lines kernel.FirstLines) {
	for i := range lines.Starts {
		size := len(fmt.Appendf(lines.Starts[i][:0], "%s", testLineStart(i)))
		lines.Starts[i][len(lines.Starts[i])-1] = byte(size)
	}
	for square := range kernel.Goal + 1 {
		lines.Endings[square] = binary.LittleEndian.Uint64(fmt.Appendf(nil, "%4d\n\x00\x00\x05", square))
	}
	return lines
}()

func testLineStart(player int) string { return fmt.Sprintf("%*d", 25-player%24, player) }

// plainAnswer is what a new Answerer should do. It learns its gap from the first case.
func plainAnswer(text string, most int, mustBeAlone bool) (out []byte, p kernel.Progress) {
	first, _ := plainHead(text, mustBeAlone, 0)
	second, _ := wordAt(text, first.size)
	if len(second.gap) >= kernel.MaxVectorStride {
		return nil, p
	}
	for p.Cases < most && !p.FilledOutput() {
		c, size, ok := plainCase(text[p.Used:], second.gap, mustBeAlone)
		if !ok {
			break
		}
		for player, square := range c.Play().Positions {
			out = fmt.Appendf(out, "%s%4d\n", testLineStart(player), square)
		}
		p.Cases++
		p.Used += size
		p.Written = len(out)
	}
	p.LineEnds = countLineEnds(text[:p.Used])
	return out, p
}

// Answer resets a, checks its Answer at every tier, and returns how far that came.
func Answer(t testing.TB, a *kernel.Answerer, out *[kernel.LineRoom]byte, text []byte, most int, mustBeAlone bool) kernel.Progress {
	t.Helper()
	wantOut, want := plainAnswer(string(text), most, mustBeAlone)
	AtEveryTier(t, func() {
		*a = kernel.Answerer{}
		clear(out[:want.Written])
		if got := a.Answer(out, &testLines, text, most, mustBeAlone); got != want {
			t.Fatalf("up to %d cases of %.600q, alone %v: Answer came to %+v, want %+v", most, text, mustBeAlone, got, want)
		}
		SameText(t, out[:want.Written], wantOut)
	})
	return want
}
