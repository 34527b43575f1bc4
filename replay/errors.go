package replay

import (
	"errors"
	"fmt"
	"strconv"
	"strings"
	"unicode/utf8"
)

// MaxSize is the size in bytes of the largest record that is read or written.
const MaxSize = 4 << 20

var (
	// ErrTooLarge is the error for a record of more than [MaxSize] bytes.
	ErrTooLarge = errors.New("replay: the record is larger than 4 MiB")

	// ErrInvalidRecord is the error for a [Record] that is nil or whose fields
	// make no sense, such as one that states a ninth player.
	ErrInvalidRecord = errors.New("replay: invalid record")

	// ErrOtherRules is the error for a record that names other rules than
	// those it is run with.
	ErrOtherRules = errors.New("replay: the record needs other rules")
)

// A SyntaxError tells where and why a text is not a record.
type SyntaxError struct {
	Line int   // from 1
	Err  error // the cause alone, to follow "file:line: "
}

// Error returns the line and the cause.
func (e *SyntaxError) Error() string { return fmt.Sprintf("replay: line %d: %v", e.Line, e.Err) }

// Unwrap returns the cause.
func (e *SyntaxError) Unwrap() error { return e.Err }

// A rewordedError matches another error but has its own text, so that a cause
// from the root package does not bring a second package name along.
type rewordedError struct {
	text string
	err  error
}

func (e *rewordedError) Error() string { return e.text }
func (e *rewordedError) Unwrap() error { return e.err }

func reword(err error, format string, args ...any) error {
	return &rewordedError{fmt.Sprintf(format, args...), err}
}

func unprefixed(err error) error {
	return reword(err, "%s", strings.TrimPrefix(err.Error(), "triangles: "))
}

// quote makes text from outside fit for a message: quoted, free of control
// characters, and short however long the text is.
func quote(text string) string { return quoteAtMost(text, 60) }

func quoteAtMost(text string, limit int) string {
	// The limit is on the quoted form, since an escape can take ten characters.
	width := 0
	for i, r := range text {
		if strconv.IsPrint(r) && r != utf8.RuneError {
			width++
		} else {
			width += len(strconv.QuoteRuneToASCII(r)) - len("''")
		}
		if width > limit {
			return strconv.Quote(text[:i]) + "..."
		}
	}
	return strconv.Quote(text)
}
