package uva

import "example.com/snl/fastio"

// holdLine keeps reading a line for as long as the line could be three numbers with thousands
// separators, such as "1,500 1 2,000". It stores the first maxHeld tokens, and drops any more.
// Valid input never has more:
//
//  1. A number with thousands separators is one token followed by groups, which are tokens
//     of three digits.
//  2. Valid input has at most mostGroups three-digit tokens in a row: a jump that ends on 100,
//     and then the next case's header. The jump's start that follows has at most two digits.
//  3. So in valid input, three such numbers take at most 3*(1+mostGroups) tokens. One more
//     token shows that the line is not three numbers, and holdLine stops.
//
// If tokens are dropped, one of the stored tokens is a fault, so the input is refused anyway.
const (
	mostGroups = 1 + headerSize
	maxHeld    = headerSize*(1+mostGroups) + 1
)

// heldTokens is a queue of tokens that were read ahead, to see whether their line is a
// header. They must be used before any more are taken from the reader.
type heldTokens struct {
	tokens     [maxHeld]fastio.Token
	next, size int
	err        error // the reader's error that came with the last token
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

// nextToken returns the next held token, or else the reader's next token.
func (d *Decoder) nextToken() (*fastio.Token, error) {
	if d.held.isEmpty() {
		return d.in.Next()
	}
	return d.held.take()
}

// atLineEnd reports whether the current line has no more tokens, held or unread.
func (d *Decoder) atLineEnd() (bool, error) {
	if !d.held.isEmpty() {
		return false, nil
	}
	return d.in.AtLineEnd()
}

// holdLine reads the start of the next line into d.held, and refuses a header that has
// thousands separators. It reads three tokens, if the line has them, and then as many more
// as it takes to decide. It reports whether it reached the end of the line.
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
