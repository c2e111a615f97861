package uva

import "example.com/snl/fastio"

// A line is held for as long as it could be three numbers with thousands separators.
// Tokens past maxHeld are dropped, and no valid input has any:
//
//  1. Each of those numbers is one token and then its groups, which have three digits.
//  2. Valid input has at most mostGroups such tokens in a row: a jump's end of 100
//     and a header. A jump's start comes next, and has two digits at most.
//  3. So one token more than three such numbers shows that the line is no header.
//
// A line that is held for longer has a fault among the tokens that are kept.
const (
	mostGroups = 1 + headerSize
	maxHeld    = headerSize*(1+mostGroups) + 1
)

// heldTokens are the tokens of a line that had to be read to tell its form, and
// that are still to be used.
type heldTokens struct {
	tokens     [maxHeld]fastio.Token
	next, size int
	err        error // came with the last token
}

func (h *heldTokens) isEmpty() bool { return h.next == h.size }

func (h *heldTokens) clear() { h.next, h.size, h.err = 0, 0, nil }

func (h *heldTokens) add(token *fastio.Token, err error) {
	if h.size == maxHeld {
		return
	}
	held := &h.tokens[h.size]
	held.Text = append(held.Text[:0], token.Text...)
	held.Place = token.Place
	h.size++
	h.err = err
}

func (h *heldTokens) take() (*fastio.Token, error) {
	token := &h.tokens[h.next]
	h.next++
	if h.isEmpty() {
		return token, h.err
	}
	return token, nil
}

// nextToken is the reader's Next, after any tokens that are held.
func (d *Decoder) nextToken() (*fastio.Token, error) {
	if d.held.isEmpty() {
		return d.in.Next()
	}
	return d.held.take()
}

// atLineEnd is the reader's AtLineEnd, which held tokens come before.
func (d *Decoder) atLineEnd() (bool, error) {
	if !d.held.isEmpty() {
		return false, nil
	}
	return d.in.AtLineEnd()
}

// holdLine reads the next line, which may be a header, as far as it must to refuse
// thousands separators. That is at least three tokens, if the line has them.
func (d *Decoder) holdLine() (ended bool, err error) {
	d.held.clear()
	var line headerLine
	for !ended && (line.tokens < headerSize || !line.isCleared()) {
		token, err := d.in.Next()
		d.held.add(token, err)
		if err != nil {
			return false, nil
		}
		line.add(token, d.in.Peek(0))
		ended, err = d.in.AtLineEnd()
		if err != nil {
			return false, err
		}
	}
	if line.hasThousands() {
		return false, d.held.tokens[0].Place.Refuse(fastio.ErrSyntax,
			"this line is three numbers only if it has thousands separators; write numbers without them")
	}
	return ended, nil
}
