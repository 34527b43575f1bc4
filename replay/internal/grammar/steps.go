package grammar

import (
	"errors"
	"fmt"

	"github.com/triangles/triangles"
	"github.com/triangles/triangles/replay/internal/message"
)

// parseMovesRow reads a row under "moves:". The grammar, in which commas,
// brackets and the like count as spaces, is
//
//	row     = step {step}
//	step    = [number] [player] line [outcome] [scores]
//	line    = name ["-"] name
//	outcome = ["closes"] count "triangles" | "no triangle" | "rejected" [reason [obstacle]]
//	scores  = number ":" number {":" number}
func (p *parser) parseMovesRow(row string) error {
	if p.noteFurniture(row) {
		return nil
	}
	if p.closedAt != 0 {
		return fmt.Errorf("%s comes after the result on line %d", message.Quote(row), p.closedAt)
	}
	s := stepScanner{scanner: newScanner(row), stars: len(p.record.Stars)}
	s.skip(tokenDash) // a bullet
	allBare, allNumbered := true, true
	for first := true; first || !s.at(tokenEnd); first = false {
		rest := row[s.ahead[0].offset:]
		if !first && !allBare && !s.at(tokenStep, tokenNumber) {
			return fmt.Errorf("unexpected %s after step %d", message.Quote(rest), p.stepCount())
		}
		numbered, err := s.number(p.stepCount() + 1)
		if err != nil {
			return err
		}
		step, inTheWay, err := s.step(numbered)
		if err != nil {
			return err
		}
		if inTheWay != nil {
			p.obstacles = append(p.obstacles, obstacle{step: p.stepCount(), reason: step.Outcome.Reason, line: *inTheWay})
		}
		// Otherwise it would be unclear which line a player or a score belongs to.
		allBare = allBare && !numbered && step.Player == 0 && step.Outcome == nil && step.Scores == nil
		allNumbered = allNumbered && numbered
		if !first && !allBare && !allNumbered {
			return fmt.Errorf("%s needs a row of its own: steps share a row only if all are bare or all numbered", message.Quote(rest))
		}
		if !step.rejected() {
			p.drawn++
		}
		p.steps.Add(step)
		p.record.StepLines, p.record.FinalScores = append(p.record.StepLines, p.line), step.Scores
	}
	return nil
}

// A stepScanner reads the steps of one row.
type stepScanner struct {
	scanner
	stars                    int  // on the board
	sawJoined, sawSpacedLong bool // a line like "BC", and one like "AB AC"
}

// number reads a step's number, if it has one, and checks it.
func (s *stepScanner) number(want int) (found bool, err error) {
	if !s.skip(tokenStep) && !s.at(tokenNumber, tokenFraction) {
		return false, nil
	}
	if s.at(tokenNumber) && s.ahead[1].kind == tokenEnd {
		return false, s.expected("a step") // a stray number, not a wrong one
	}
	n, err := s.count("a step number")
	if err != nil {
		return false, err
	}
	if n != want {
		return false, fmt.Errorf("step %d is numbered %d: a step is missing, repeated or out of order", want, n)
	}
	s.skip(tokenColon, tokenDash)
	return true, nil
}

func (s *stepScanner) step(numbered bool) (step Step, inTheWay *triangles.Move, err error) {
	// In a table, the player's column may hold the number alone.
	if s.skip(tokenPlayer) || numbered && s.at(tokenNumber) {
		if step.Player, err = s.player(); err != nil {
			return step, nil, err
		}
		s.skip(tokenColon, tokenDash)
	}
	if step.Move, err = s.line(); err != nil {
		return step, nil, err
	}
	s.skipLink()
	if step.Outcome, err = s.outcome(); err != nil {
		return step, nil, err
	}
	if inTheWay, err = s.obstacle(step.Outcome); err != nil {
		return step, nil, err
	}
	s.skipLink()
	if step.Scores, err = s.scores(); err != nil {
		return step, nil, err
	}
	if star := max(step.Move.A, step.Move.B); int(star) >= s.stars && !step.rejected() {
		return step, nil, message.Reword(triangles.ErrUnknownStar, "unknown star %v: the stars are A to %v", star, triangles.Star(s.stars-1))
	}
	return step, inTheWay, nil
}

// line reads the two ends of a line.
func (s *stepScanner) line() (triangles.Move, error) {
	first := s.ahead[0]
	switch {
	case isName(first) && s.ahead[1].kind == tokenDash && isName(s.ahead[2]):
		s.next()
		s.next()
	case first.kind != tokenWord || len(first.text) > 2*MaxNameLength:
		return triangles.Move{}, s.expected(`a line such as "A-B"`)
	case len(first.text) > 1 && (!isName(first) || int(starOf(first)) >= s.stars):
		return s.joinedLine()
	case s.ahead[1].kind == tokenWord && isName(s.ahead[1]):
		s.next()
		s.sawSpacedLong = s.sawSpacedLong || len(first.text)+len(s.ahead[0].text) > 2
	case len(first.text) > 1:
		return triangles.Move{}, fmt.Errorf(
			"%s is ambiguous, as this board has a star of that name: put a dash between a line's ends", message.Quote(first.text))
	default:
		return triangles.Move{}, fmt.Errorf("the line from %s lacks its other end in %s", first.text, message.Quote(s.row[first.offset:]))
	}
	return triangles.Move{A: starOf(first), B: starOf(s.next())}, s.checkOneReading()
}

// joinedLine reads two names with nothing between them.
func (s *stepScanner) joinedLine() (triangles.Move, error) {
	word := s.next().text
	moves := triangles.SplitMove(word, s.stars)
	switch len(moves) {
	case 0:
		return triangles.Move{}, message.Reword(triangles.ErrUnknownStar,
			"%s is not a line between two of the stars A to %v", message.Quote(word), triangles.Star(s.stars-1))
	case 1:
		s.sawJoined = true
		return moves[0], s.checkOneReading()
	}
	i, j := len(moves[0].A.String()), len(moves[1].A.String())
	return triangles.Move{}, fmt.Errorf("%s is ambiguous: write %s-%s or %s-%s", message.Quote(word), word[:i], word[i:], word[:j], word[j:])
}

// checkOneReading refuses a row that reads "BC" as two stars, but "AB AC" as one line.
func (s *stepScanner) checkOneReading() error {
	if s.sawJoined && s.sawSpacedLong {
		return fmt.Errorf("%s is ambiguous on a board of %d stars: put a dash between a line's ends", message.Quote(s.row), s.stars)
	}
	return nil
}

// skipLink passes over a dash or colon that leads on to a detail. One that
// leads to another star, as in "A-B-C", is left for an error.
func (s *scanner) skipLink() {
	if next := s.ahead[1].kind; next != tokenWord && next != tokenEnd {
		s.skip(tokenDash, tokenColon)
	}
}

func (s *scanner) player() (triangles.Player, error) {
	n, err := s.count("a player's number")
	if err == nil && (n < 1 || n > triangles.MaxPlayers) {
		err = fmt.Errorf("there is no Player %d: players are numbered from 1 to at most %d", n, triangles.MaxPlayers)
	}
	return triangles.Player(n), err
}

// outcome reads what became of a line, or returns nil if that is not stated.
func (s *scanner) outcome() (*Outcome, error) {
	if s.skip(tokenRejected) {
		s.skipLink()
		outcome := &Outcome{Rejected: true}
		if s.at(tokenReason) {
			outcome.Reason = s.next().term.reason
		}
		return outcome, nil
	}
	if isName(s.ahead[0]) && s.ahead[1].kind == tokenDash && s.ahead[2].kind == tokenWord {
		return nil, nil // the next line, even if it starts at star NO
	}
	closes := s.skip(tokenCloses)
	if closes && lower(s.ahead[0].text) == "a" && s.ahead[1].kind == tokenTriangles {
		s.next()
		s.next()
		return &Outcome{Triangles: 1}, nil
	}
	if s.skip(tokenNoTriangle) {
		return &Outcome{}, nil
	}
	if !closes && s.ahead[1].kind != tokenTriangles {
		return nil, nil
	}
	n, err := s.count("a count of triangles")
	if err != nil {
		return nil, err
	}
	if n < 0 {
		return nil, errors.New("a count of triangles cannot be negative")
	}
	if !s.skip(tokenTriangles) {
		return nil, s.expected(`"triangle" or "triangles"`)
	}
	return &Outcome{Triangles: n}, nil
}

// scores reads the players' scores, or returns nil if they are not stated.
func (s *scanner) scores() ([]int, error) {
	if s.skip(tokenScore) {
		s.skip(tokenColon)
		if !s.atScores() {
			return nil, s.expected(`a score such as "1:0"`)
		}
	}
	if !s.atScores() {
		return nil, nil
	}
	scores := make([]int, 0, 2)
	for more := true; more; {
		if len(scores) == triangles.MaxPlayers {
			return nil, fmt.Errorf("a score lists at most %d players", triangles.MaxPlayers)
		}
		more = s.atScores()
		n, err := s.integer("a score", 0)
		if err != nil {
			return nil, err
		}
		scores = append(scores, int(n))
		if more {
			s.next()
		}
	}
	return scores, nil
}

// atScores reports whether two numbers are next, linked as scores are.
func (s *scanner) atScores() bool {
	link, second := s.ahead[1], s.ahead[2].kind
	return s.at(tokenNumber, tokenFraction) && (second == tokenNumber || second == tokenFraction) &&
		(link.kind == tokenColon || link.kind == tokenVersus || link.kind == tokenDash || lower(link.text) == "to")
}
