package grammar

import (
	"fmt"
	"strings"

	"github.com/triangles/triangles"
	"github.com/triangles/triangles/internal/phrase"
)

// parseMovesRow reads a row under "moves:". The grammar, in which commas,
// brackets and the like count as spaces, is
//
//	row     = step {step}
//	step    = [number] [player] line [marks] [outcome] {award} [scores] [marks] {"{" comment "}"}
//	line    = name ["-" | "to"] name
//	outcome = ["closes"] count "triangles" | "no triangle" | "rejected" [reason [obstacle]]
//	scores  = number ":" number {":" number}
func (p *parser) parseMovesRow(line, row string) error {
	if p.noteLabel(row) {
		p.drop()
		return nil
	}
	if p.closedAt != 0 {
		return fmt.Errorf("%s comes after the result on line %d", phrase.Quote(row), p.closedAt)
	}
	s := newStepScanner(line, len(p.record.Stars))
	p.unread = s.afterGroups
	s.skip(tokenDash) // a bullet
	p.settleRemarks()
	allBare, allNumbered := true, true
	for first := true; first || !s.at(tokenEnd); first = false {
		rest := s.rest()
		if !first && !s.atNextStep(allBare) {
			return fmt.Errorf("unexpected %s after step %d", phrase.Quote(rest), p.count)
		}
		numbered := s.stepNumber(p.count + 1)
		step, claims := s.step(numbered)
		if s.err != nil {
			return s.err
		}
		if err := p.checkAwards(step, claims.awards); err != nil {
			return err
		}
		if claims.inTheWay != nil {
			p.drop()
			p.obstacles = append(p.obstacles, obstacle{step: p.count, at: p.line, reason: step.Outcome.Reason, line: *claims.inTheWay})
		}
		// Otherwise it would be unclear which line a player or a score belongs to.
		allBare = allBare && !numbered && step.Player == 0 && step.Outcome == nil && step.Scores == nil
		allNumbered = allNumbered && numbered
		if !first && !allBare && !allNumbered {
			return fmt.Errorf("%s needs a row of its own: steps share a row only if all are bare or all numbered", phrase.Quote(rest))
		}
		if !step.rejected() {
			p.drawn++
		}
		p.steps.Add(step, p.line)
		p.count++
		p.stepLine = p.line
		p.record.FinalScores = step.Scores
		if numbered && p.count == p.hiddenStep {
			p.hiddenLine = 0
		}
	}
	return nil
}

// A stepScanner reads the steps of one row.
type stepScanner struct {
	scanner
	stars int // on the board

	// A row that reads "BC" as two stars cannot also read "AB AC" as one line.
	sawJoined, sawSpacedLong bool
	sawTo                    bool // as the name of a star

	groups        []group // that are still ahead
	afterGroups   string  // the rest of the line, as written
	linesInBraces bool
}

func newStepScanner(line string, stars int) stepScanner {
	row, groups, rest := normalizeSteps(line)
	return stepScanner{scanner: newScanner(row), stars: stars, groups: groups, afterGroups: rest}
}

// oneLetterStars is the board to read a row on when the real one is not known.
const oneLetterStars = 26

// isSteps reports whether a normalized row starts as a step does, whatever its number.
func isSteps(row string, stars int) bool { return readsAsSteps(row, stars) || likeStep(lower(row)) }

func readsAsSteps(row string, stars int) bool {
	s := newStepScanner(row, stars)
	s.isTrial = true
	s.skip(tokenDash)
	s.skip(tokenStep)
	numbered := s.skip(tokenNumber)
	s.skip(tokenColon, tokenDash)
	s.step(numbered)
	for !s.at(tokenEnd, tokenNumber, tokenStep) {
		s.step(false)
	}
	return s.err == nil
}

// The claims of a step are what it states that a Step does not keep, so that the
// parser must check them.
type claims struct {
	inTheWay *triangles.Move
	awards   []award
}

// atNextStep reports whether the row may go on with another step. After one with
// details, only a number can start it; a number that no line follows starts none.
func (s *stepScanner) atNextStep(afterBare bool) bool {
	if !s.at(tokenStep, tokenNumber) {
		return afterBare
	}
	trial := *s
	trial.skip(tokenStep)
	trial.skip(tokenNumber, tokenCount)
	trial.skip(tokenColon, tokenDash)
	if !trial.at(tokenPlayer, tokenNumber) {
		trial.line()
	}
	return trial.err == nil
}

// stepNumber reads a step's number, if it has one, and checks it.
func (s *stepScanner) stepNumber(want int) (found bool) {
	if !s.skip(tokenStep) && !s.at(tokenNumber, tokenFraction) {
		return false
	}
	if s.at(tokenNumber) && s.ahead[1].kind == tokenEnd {
		s.expected("a step") // a stray number, not a wrong one
	}
	if n := s.count("a step number"); n != want {
		s.failf("step %d is numbered %d: a step is missing, repeated or out of order", want, n)
	}
	s.skip(tokenColon, tokenDash)
	return true
}

func (s *stepScanner) step(numbered bool) (step Step, c claims) {
	// In a table, the player's column may hold the number alone.
	if s.skip(tokenPlayer) || numbered && s.at(tokenNumber, tokenFraction) {
		step.Player = s.player()
		s.skip(tokenColon, tokenDash)
	}
	step.Move = s.line()
	if s.err != nil {
		return step, c
	}
	c = s.commentedDetails(&step)
	if !step.rejected() {
		s.mustHave(step.Move)
	}
	return step, c
}

// details reads what a step says of its line.
func (s *stepScanner) details(step *Step) (c claims) {
	s.skipLink()
	step.Outcome = s.outcome()
	c.inTheWay = s.obstacle(step.Outcome)
	c.awards = s.awards()
	s.skipLink()
	step.Scores = s.scores()
	// After a word, a "!" alone is only punctuation.
	if marks := s.marks(); strings.Contains(marks, "?") {
		step.addComment(marks)
	}
	return c
}

// mustHave fails unless a line's ends are on the board.
func (s *stepScanner) mustHave(m triangles.Move) {
	if star := max(m.A, m.B); int(star) >= s.stars {
		s.failf(`unknown star %v: the stars are A to %v, and a line is written "A-B"%.0w`, star, triangles.Star(s.stars-1), triangles.ErrUnknownStar)
	}
}

// starTO is the index of the star whose name is also the word in "A to B".
const starTO = 534

// line reads the two ends of a line.
func (s *stepScanner) line() (m triangles.Move) {
	switch first := s.ahead[0]; {
	case s.atDashedLine():
		m.A = starOf(s.next())
		s.next()
		m.B = starOf(s.next())
	case first.kind != tokenWord || len(first.text) > 2*MaxNameLength:
		s.expected(`a line such as "A-B"`)
	case len(first.text) > 1 && (!isName(first) || int(starOf(first)) >= s.stars):
		m, s.sawJoined = s.joinedLine(), true
	case s.atSpacedLine() && lower(s.ahead[1].text) == "to" && s.stars <= starTO && s.ahead[2].kind == tokenWord && isName(s.ahead[2]):
		m.A = starOf(s.next())
		s.next()
		m.B = starOf(s.next())
	case s.atSpacedLine():
		s.sawTo = s.sawTo || lower(s.ahead[1].text) == "to"
		s.sawSpacedLong = s.sawSpacedLong || len(first.text)+len(s.ahead[1].text) > 2
		m.A, m.B = starOf(s.next()), starOf(s.next())
	case s.sawTo:
		s.failf(`"to" is a star on this board: put a dash between a line's ends`)
	case len(first.text) > 1:
		s.failf("%s is ambiguous, as this board has a star of that name: put a dash between a line's ends", quoted(first.text))
	default:
		s.failf(`the line from %s lacks its other end in %s: a line is written "A-B"`, first.text, quoted(s.rest()))
	}
	if s.sawJoined && s.sawSpacedLong {
		s.failf("%s is ambiguous on a board of %d stars: put a dash between a line's ends", quoted(s.row), s.stars)
	}
	return m
}

// atDashedLine and atSpacedLine report whether a line like "A-B" or "A B" is next.
func (s *scanner) atDashedLine() bool {
	return isName(s.ahead[0]) && s.ahead[1].kind == tokenDash && isName(s.ahead[2])
}

func (s *scanner) atSpacedLine() bool {
	return isName(s.ahead[0]) && s.ahead[1].kind == tokenWord && isName(s.ahead[1])
}

// joinedLine reads two names with nothing between them.
func (s *stepScanner) joinedLine() triangles.Move {
	word := s.next().text
	switch moves := triangles.SplitMove(word, s.stars); len(moves) {
	case 1:
		return moves[0]
	case 0:
		s.failf("%s is not a line between two of the stars A to %v%.0w", quoted(word), triangles.Star(s.stars-1), triangles.ErrUnknownStar)
	default:
		i, j := len(moves[0].A.String()), len(moves[1].A.String())
		s.failf("%s is ambiguous: write %s-%s or %s-%s", quoted(word), word[:i], word[i:], word[:j], word[j:])
	}
	return triangles.Move{}
}

// skipLink passes over a dash or colon that leads on to a detail. One that
// leads to another star, as in "A-B-C", is left for an error.
func (s *scanner) skipLink() {
	if next := s.ahead[1].kind; next != tokenWord && next != tokenEnd {
		s.skip(tokenDash, tokenColon)
	}
}

func (s *scanner) player() triangles.Player {
	n := s.count("a player's number")
	if n < 1 || n > triangles.MaxPlayers {
		s.fail(errNoPlayer(triangles.Player(n)))
	}
	return triangles.Player(n)
}

// outcome reads what became of a line, or returns nil if that is not stated.
func (s *scanner) outcome() *Outcome {
	if s.skip(tokenRejected) {
		s.skipLink()
		if s.at(tokenReason) {
			return &Outcome{Rejected: true, Reason: s.next().term.reason}
		}
		return &Outcome{Rejected: true}
	}
	if isName(s.ahead[0]) && s.ahead[1].kind == tokenDash && s.ahead[2].kind == tokenWord {
		return nil // the next line, even if it starts at star NO
	}
	closes := s.skip(tokenCloses)
	counted := s.ahead[1].kind == tokenTriangles
	if s.skip(tokenNoTriangle) {
		return &Outcome{}
	}
	if !closes && !counted {
		return nil
	}
	if closes && counted && s.skipWord("a") {
		s.next()
		return &Outcome{Triangles: 1}
	}
	n := s.count("a count of triangles")
	if n < 0 {
		s.failf("a count of triangles cannot be negative")
	}
	if !s.skip(tokenTriangles) {
		s.expected(`"triangle" or "triangles"`)
	}
	return &Outcome{Triangles: n}
}

// scores reads the players' scores, or returns nil if they are not stated.
func (s *scanner) scores() []int {
	if s.skip(tokenScore) {
		s.skip(tokenColon)
		if !s.atScores() {
			s.expected(`a score such as "1:0"`)
		}
	}
	if !s.atScores() {
		return nil
	}
	scores := make([]int, 0, 2)
	for len(scores) < triangles.MaxPlayers {
		more := s.atScores()
		scores = append(scores, s.score())
		if !more {
			return scores
		}
		s.next()
	}
	s.failf("a score lists at most %d players", triangles.MaxPlayers)
	return nil
}

// atScores reports whether two numbers are next, linked as scores are.
func (s *scanner) atScores() bool {
	link, second := s.ahead[1], s.ahead[2].kind
	return s.at(tokenNumber, tokenFraction) && (second == tokenNumber || second == tokenFraction) &&
		(link.kind == tokenColon || link.kind == tokenVersus || link.kind == tokenDash || lower(link.text) == "to")
}
