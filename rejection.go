package triangles

import (
	"errors"
	"fmt"
	"strings"
)

// The reasons to reject a line. Where several apply, the first in this list is
// given. Match them with [errors.Is].
var (
	// ErrUnknownStar means that an end of the line is not on the board.
	ErrUnknownStar = errors.New("triangles: no such star")
	// ErrSameStar means that both ends are the same star.
	ErrSameStar = errors.New("triangles: line joins a star to itself")
	// ErrAlreadyDrawn means that someone has drawn the line before.
	ErrAlreadyDrawn = errors.New("triangles: line is already drawn")
	// ErrThroughStar means that a star lies on the line, between its ends.
	ErrThroughStar = errors.New("triangles: line passes through a star")
	// ErrNotAllowed means that the Allow hook of the [Rules] forbids the line, or
	// that no other reason applies and the Permit hook refuses it.
	ErrNotAllowed = errors.New("triangles: line is not allowed by the rules")
	// ErrCrosses means that the line crosses a drawn one.
	ErrCrosses = errors.New("triangles: line crosses a drawn line")
	// ErrGameOver means that the game has ended. After the end,
	// every rejection matches it as well as its own reason.
	ErrGameOver = errors.New("triangles: the game is over")
)

// reasons is only ever read. Records and JSON hold its words, so they never change.
var reasons = [...]struct {
	err   error
	words string
}{
	{ErrUnknownStar, "no such star"},
	{ErrSameStar, "joins a star to itself"},
	{ErrAlreadyDrawn, "already drawn"},
	{ErrThroughStar, "passes through a star"},
	{ErrNotAllowed, "not allowed"},
	{ErrCrosses, "crosses a line"},
	{ErrGameOver, "the game is over"},
}

// ReasonWords returns the words for the first reason to reject a line that err
// matches, like "crosses a line", or "" if it matches none. They are the same in
// every release.
func ReasonWords(err error) string {
	for _, r := range reasons {
		if errors.Is(err, r.err) {
			return r.words
		}
	}
	return ""
}

// ReasonFor is the inverse of [ReasonWords]. It returns nil for any other text.
func ReasonFor(words string) error {
	for _, r := range reasons {
		if words == r.words {
			return r.err
		}
	}
	return nil
}

// A MoveError says why a line was rejected.
type MoveError struct {
	Move Move  // the line, ascending
	Err  error // the reason: one of ErrUnknownStar to ErrGameOver
	Star Star  // for ErrThroughStar, the lowest star in the way; for ErrUnknownStar, that star
	Line Move  // for ErrCrosses, the earliest drawn line in the way
	Over bool  // whether the game was over, whatever the reason
}

// Error returns text like "triangles: cannot draw B-D: crosses A-C".
func (e *MoveError) Error() string {
	return fmt.Sprintf("triangles: cannot draw %v: %s", e.Move, e.Reason())
}

// Reason returns the cause alone, like "crosses A-C", for showing to a player.
func (e *MoveError) Reason() string {
	switch {
	case e.Err == nil:
		return "rejected"
	case errors.Is(e.Err, ErrUnknownStar):
		return fmt.Sprintf("there is no star %v", e.Star)
	case errors.Is(e.Err, ErrThroughStar):
		return fmt.Sprintf("passes through star %v", e.Star)
	case errors.Is(e.Err, ErrCrosses):
		return fmt.Sprintf("crosses %v", e.Line)
	}
	return strings.TrimPrefix(strings.TrimPrefix(e.Err.Error(), "triangles: "), "line ")
}

// Unwrap returns the reason, Err.
func (e *MoveError) Unwrap() error { return e.Err }

// Is makes every rejection after the end of the game match [ErrGameOver].
func (e *MoveError) Is(target error) bool { return e.Over && target == ErrGameOver }

// Reasons returns every reason to reject a line, where [Game.Check] gives the
// first. It returns none for a legal line.
func (g *Game) Reasons(m Move) []error {
	var errs []error
	for _, fault := range g.appendFaults(nil, Join(m.A, m.B)) {
		errs = append(errs, fault.Err)
	}
	return errs
}

// rejection returns why an ascending move cannot be drawn, or nil.
func (g *Game) rejection(m Move) error {
	if g.tables != nil && !g.over && g.isPair(m) && g.openLines().has(pairIndex(g.stars, m)) && g.permits(m) {
		return nil
	}
	if g.isListed() && !g.over && g.isOpen(m) && g.permits(m) {
		return nil
	}
	return g.firstFault(m)
}

func (g *Game) firstFault(m Move) error {
	faults := g.appendFaults(make([]MoveError, 0, 2), m)
	if len(faults) == 0 {
		return nil
	}
	first := faults[0]
	first.Move, first.Over = m, g.over
	return &first
}

// appendFaults tries the reasons on an ascending move, in their documented order.
func (g *Game) appendFaults(faults []MoveError, m Move) []MoveError {
	faults = g.appendObstacles(faults, m)
	switch {
	case g.over:
		return append(faults, MoveError{Err: ErrGameOver})
	case len(faults) == 0 && !g.permits(m):
		return append(faults, MoveError{Err: ErrNotAllowed})
	}
	return faults
}

// appendObstacles tries the reasons that keep a line from being open.
func (g *Game) appendObstacles(faults []MoveError, m Move) []MoveError {
	if m.A < 0 || m.A >= Star(g.stars) {
		faults = append(faults, MoveError{Err: ErrUnknownStar, Star: m.A})
	} else if m.B >= Star(g.stars) {
		faults = append(faults, MoveError{Err: ErrUnknownStar, Star: m.B})
	}
	if m.A == m.B {
		faults = append(faults, MoveError{Err: ErrSameStar})
	}
	if g.isPair(m) {
		if g.neighbours(m.A).has(int(m.B)) {
			faults = append(faults, MoveError{Err: ErrAlreadyDrawn})
		} else if between := g.starsOn(m); len(between) > 0 {
			faults = append(faults, MoveError{Err: ErrThroughStar, Star: between[0]})
		} else if !g.allows(m) {
			faults = append(faults, MoveError{Err: ErrNotAllowed})
		}
		if line, ok := g.firstCrossed(m); ok {
			faults = append(faults, MoveError{Err: ErrCrosses, Line: line})
		}
	}
	return faults
}

// starsOn is [Board.Between], which a small board's tables can mostly spare. The computer
// players ask about many lines that are rejected.
func (g *Game) starsOn(m Move) []Star {
	if g.tables != nil && g.tables.clear.has(pairIndex(g.stars, m)) {
		return nil
	}
	return g.board.Between(m)
}
