package fault

import (
	"errors"
	"fmt"
)

// Position is a place in a user's file. Line counts from 1; 0 is the whole file.
type Position struct {
	File string
	Line int
}

// String returns "file:line", or as much of it as is known.
func (p Position) String() string {
	if p.Line == 0 {
		return p.File
	}
	return fmt.Sprintf("%s:%d", p.File, p.Line)
}

// Error is a mistake in the input that the user can correct.
type Error struct {
	Position
	Message string
	Fix     string
	// Ineffective is set when all that is wrong is a key of providergen.yaml that has
	// no effect, or a guess that lacks the key to confirm it. It is the path of that key,
	// such as resources.disk.read.style.
	Ineffective string
	cause       error
}

// At returns an error at a position.
func At(position Position, format string, args ...any) *Error {
	return &Error{Position: position, Message: fmt.Sprintf(format, args...)}
}

// New returns an error whose position the caller does not know. See Place.
func New(format string, args ...any) *Error { return At(Position{}, format, args...) }

// WithFix returns e with advice on how to correct it.
func (e *Error) WithFix(format string, args ...any) *Error {
	fixed := *e
	fixed.Fix = fmt.Sprintf(format, args...)
	return &fixed
}

// Suggest returns e with the candidate nearest to word as its fix, if one is near.
func (e *Error) Suggest(word string, candidates []string) *Error {
	if nearest, ok := Nearest(word, candidates); ok {
		return e.WithFix("did you mean %q?", nearest)
	}
	return e
}

// Error returns "file:line: message", with the fix on a second line.
func (e *Error) Error() string {
	text := e.Message
	if e.File != "" {
		text = fmt.Sprintf("%s: %s", e.Position, text)
	}
	if e.Fix != "" {
		text += "\n  fix: " + e.Fix
	}
	return text
}

// Unwrap returns the system error behind e, if there is one.
func (e *Error) Unwrap() error { return e.cause }

// Place gives err a position, unless it has one.
func Place(err error, position Position) error {
	var known *Error
	switch {
	case err == nil:
		return nil
	case !errors.As(err, &known):
		return At(position, "%v", err)
	case known.File != "":
		return err
	}
	return &Error{Position: position, Message: known.Message, Fix: known.Fix}
}

// IneffectiveKey returns the key that err reports as having no effect, or "".
func IneffectiveKey(err error) string {
	if known, ok := errors.AsType[*Error](err); ok {
		return known.Ineffective
	}
	return ""
}
