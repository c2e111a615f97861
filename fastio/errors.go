package fastio

import (
	"errors"
	"fmt"
)

// The kinds of InputError, for use with [errors.Is].
var (
	ErrEmpty     = errors.New("empty input")
	ErrTruncated = errors.New("input ends early")
	ErrExtra     = errors.New("extra input")
	ErrSyntax    = errors.New("invalid syntax")
	ErrRange     = errors.New("value out of range")
	ErrLimit     = errors.New("past a limit")
)

// A Place is a position in the input. Both numbers count from 1. Columns count
// bytes of UTF-8, not including a byte-order mark.
type Place struct {
	Line, Column int64
}

// Refuse returns an *InputError at this place.
func (p Place) Refuse(kind error, message string) error {
	return &InputError{Place: p, Kind: kind, Message: message}
}

// An InputError says where input was refused, and why.
type InputError struct {
	Place
	Kind    error // what errors.Is matches
	Message string
}

// Error returns "LINE:COLUMN: message".
func (e *InputError) Error() string {
	return fmt.Sprintf("%d:%d: %s", e.Line, e.Column, e.Message)
}

// Unwrap returns the error's kind.
func (e *InputError) Unwrap() error { return e.Kind }
