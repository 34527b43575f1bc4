// Package fault holds what the library's errors carry for its own programs, so that
// none of them has to read an error's text.
package fault

import (
	"errors"
	"strings"
)

// A replay.SyntaxError matches one of these if the file as a whole is to blame.
var (
	ErrEmpty   = errors.New("the file is empty")
	ErrNotText = errors.New("the file is not text")
)

// ErrNotUTF8 is matched by a replay.SyntaxError for a line in another encoding.
var ErrNotUTF8 = errors.New("the line is not UTF-8")

// An Engine is a failure of a program that speaks the protocol. Its texts are short,
// and safe for a terminal.
type Engine struct {
	Kind   Kind
	What   string  // what it did, as the rest of a sentence that starts "the engine"
	Causes []error // that it matches

	LastAnswer     string
	Output, Stderr []string // its last lines of chatter
}

// A Kind is a way for an engine to fail.
type Kind string

// The kinds, in the words of a report.
const (
	CannotStart Kind = "cannot start"
	Refusal     Kind = "refusal"
	IllegalLine Kind = "illegal line"
	Nonsense    Kind = "nonsense"
	OutOfTime   Kind = "out of time"
	Ended       Kind = "ended"
	Killed      Kind = "killed" // as it did not end after "quit"
)

func (e *Engine) Error() string   { return "protocol: " + e.layOut("; ", " ", " | ") }
func (e *Engine) Unwrap() []error { return e.Causes }

// Lines returns the failure with the engine's output on indented lines of its own.
func (e *Engine) Lines() string { return e.layOut("\n      ", "\n        ", "\n        ") }

func (e *Engine) layOut(beforePart, beforeLines, betweenLines string) string {
	text := "the engine " + e.What
	if e.LastAnswer != "" {
		text += beforePart + `last answer: "` + e.LastAnswer + `"`
	}
	if e.Output != nil {
		text += beforePart + "last output:" + beforeLines + strings.Join(e.Output, betweenLines)
	}
	if e.Stderr != nil {
		text += beforePart + "standard error:" + beforeLines + strings.Join(e.Stderr, betweenLines)
	}
	return text
}
