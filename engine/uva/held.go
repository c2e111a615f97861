package uva

import "example.com/snl/fastio"

// maxHeld is more tokens than a line needs to be cleared of thousands separators,
// if it is valid. Three numbers then have at most five groups each: any token, the
// end of a jump, and three counts. So a fault comes before any token that is dropped.
const maxHeld = 3*5 + 1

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
