package grammar

import (
	"errors"
	"fmt"
	"slices"

	"github.com/triangles/triangles"
	"github.com/triangles/triangles/internal/explain"
	"github.com/triangles/triangles/internal/phrase"
)

// A drawnRow is a row under "drawn:". It is kept until the stars are known, since
// they decide how "ABC" reads.
type drawnRow struct {
	row  string
	line int
}

// parseSetupKey reads one of the keys that state the position to start from.
//
//	drawn   = {line}
//	scores  = number ":" number {":" number}
//	to-move = ["player"] number
func (p *parser) parseSetupKey(key, value string) error {
	if moves := p.keyLines[KeyMoves]; moves != 0 {
		return fmt.Errorf(`%q tells of the position to start from, so it must come before "moves:" on line %d`, key+":", moves)
	}
	if key == KeyDrawn {
		return p.beginSection(key, value)
	}
	s, want := newScanner(normalize(value)), `a player such as "Player 2"`
	if key == KeyScores {
		want = `a score such as "1:0"`
		p.record.Setup.Scores = s.scores()
	} else if s.skip(tokenPlayer) || s.at(tokenNumber, tokenFraction) {
		p.record.Setup.ToMove = s.player()
	}
	if s.end == 0 || !s.at(tokenEnd) {
		s.failf("%q wants %s, not %s", key+":", want, quoted(s.row))
	}
	return s.err
}

// settleSetup reads the drawn lines, and checks the position as far as that
// takes no hooks.
func (p *parser) settleSetup() error {
	r, count := &p.record, p.record.Rules.PlayerCount()
	if n := len(r.Setup.Scores); n != 0 && n != count {
		p.line = p.keyLines[KeyScores]
		return phrase.Reword(triangles.ErrInvalidSetup, `"scores:" lists %d, but the game has %d players`, n, count)
	}
	if int(r.Setup.ToMove) > count {
		p.line = p.keyLines[KeyToMove]
		return phrase.Reword(triangles.ErrInvalidSetup, "%v", p.errNotInGame(r.Setup.ToMove, "is to move"))
	}
	var textLines []int
	for _, d := range p.drawnRows {
		p.line = d.line
		s := newStepScanner(d.row, len(r.Stars))
		s.skip(tokenDash) // a bullet
		for !s.at(tokenEnd) {
			m := s.line()
			s.mustHave(m)
			r.Setup.Lines, textLines = append(r.Setup.Lines, m), append(textLines, d.line)
		}
		if s.err != nil {
			return s.err
		}
	}
	if textLines == nil {
		return nil
	}
	board, err := triangles.NewBoard(r.Stars...)
	if err == nil {
		_, err = triangles.NewGameFrom(board, triangles.Rules{}, triangles.Setup{Lines: r.Setup.Lines})
	}
	if rejected, ok := errors.AsType[*triangles.MoveError](err); ok {
		same := func(m triangles.Move) bool { return triangles.Join(m.A, m.B) == rejected.Move }
		i := slices.IndexFunc(r.Setup.Lines, same)
		if errors.Is(err, triangles.ErrAlreadyDrawn) {
			i += 1 + slices.IndexFunc(r.Setup.Lines[i+1:], same)
		}
		p.line = textLines[i]
	}
	return explain.Rejection(err)
}
