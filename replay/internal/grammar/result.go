package grammar

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/triangles/triangles"
	"github.com/triangles/triangles/internal/phrase"
)

// An ending is a result as one line states it.
type ending struct {
	key    string
	line   int
	steps  int // before it
	result Result
	scores []int // in the order written; nil if not stated

	scoresAlone bool               // the winner follows from them
	tied        []triangles.Player // who shares the best score, if that is stated
	toMove      triangles.Player
}

// keyUnfinished stands for a caption without a key, such as "Player 2 to move."
const keyUnfinished = "caption"

// isUnfinishedCaption reports whether a normalized row is the caption of a game that is not over.
func isUnfinishedCaption(row string) bool {
	if isDigit(byteAt(row, 0)) {
		return false
	}
	text := lower(row)
	if !slices.ContainsFunc([]string{"to move", "unfinished", "resign", "轮到", "对局未完", "认输"}, func(word string) bool { return strings.Contains(text, word) }) {
		return false // and quickly, as every step is asked
	}
	s := newScanner(row)
	e := s.ending(keyUnfinished)
	return s.err == nil && !e.result.Over
}

func (p *parser) parseResult(key, row string) error {
	s := newScanner(row)
	e := s.ending(key)
	e.line, e.steps = p.line, p.count
	if p.count > 0 {
		p.closedAt = p.line
	}
	if key != KeyResult {
		p.drop()
	}
	p.endings = append(p.endings, e)
	return s.err
}

// ending reads a result. Its grammar is
//
//	result = (player ("wins" | "resigns") | "draw" [tied] | "unfinished") ["at"] [scores] [turn] | scores | turn
//	tied   = "between players" number {"and" number}
//	turn   = player "to move"
func (s *scanner) ending(key string) ending {
	e, known := ending{key: key, result: Result{Over: true}}, true
	switch {
	case key == KeyResult && s.atScores():
		e.scoresAlone = true
	case key != KeyCaption && (s.skip(tokenUnfinished) || s.atTurn()):
		e.result.Over = false
	case s.skip(tokenPlayer):
		switch player := s.player(); {
		case s.skip(tokenWins):
			e.result.Winner = player
		case s.skip(tokenResigns):
			e.result = Result{Resigned: player}
		default: // a draw, in Chinese
			e.tied = []triangles.Player{player}
			for s.at(tokenNumber) {
				e.tied = append(e.tied, s.player())
			}
			known = s.skip(tokenTied)
		}
	default:
		s.skipWord("a")
		known = s.skip(tokenDraw)
		if s.skipWord("between") && s.skipWord("players") {
			for more := true; more; more = s.skipWord("and") {
				e.tied = append(e.tied, s.player())
			}
		}
	}
	s.skipWord("at")
	s.skipLink()
	e.scores = s.scores()
	if e.result == (Result{}) && s.atTurn() {
		chinese := s.skip(tokenToMove)
		known = s.skip(tokenPlayer)
		e.toMove = s.player()
		known = known && (chinese || s.skipWord("to") && s.skipWord("move"))
	}
	if !known || !s.at(tokenEnd) || e.tied != nil && e.scores == nil {
		s.failf(`the result must be %s, not %s`, results, quoted(s.row))
	}
	return e
}

const results = `"Player N wins", "Player N resigns", "draw", "unfinished" or a score such as "2:0"`

func (s *scanner) atTurn() bool {
	return s.at(tokenToMove) || s.at(tokenPlayer) && lower(s.ahead[2].text) == "to"
}

// settleResult puts the result into the record once its rules and steps are
// known. A final score becomes the last step's, so that Run checks it.
func (p *parser) settleResult() error {
	r := &p.record
	for _, e := range p.endings {
		p.line = e.line
		if e.scoresAlone {
			if leaders := p.leaders(e.scores); len(leaders) == 1 {
				e.result.Winner = leaders[0]
			}
		}
		if r.Result != nil && *r.Result != e.result {
			return fmt.Errorf("the result is %q here, but %q on line %d", e.result, *r.Result, r.ResultLine)
		}
		if int(e.result.Resigned) > r.Rules.PlayerCount() {
			return p.errNotInGame(e.result.Resigned, "resigns")
		}
		r.Result, r.ResultLine = &e.result, e.line
		if err := cmp.Or(p.settleScores(e), p.checkTurn(e)); err != nil {
			return err
		}
	}
	return nil
}

func (p *parser) settleScores(e ending) error {
	if e.scores == nil {
		return nil
	}
	r, final := &p.record, e.scores
	if !e.scoresAlone {
		final = p.scoresByPlayer(e)
	}
	if p.scores() == nil {
		r.FinalScores = final
	}
	if last := p.scores(); !slices.Equal(final, last) {
		return fmt.Errorf("the result gives a score of %s (Player 1 first), but after step %d it is %s",
			FormatScores(final), p.count, FormatScores(last))
	}
	if e.tied != nil && !slices.Equal(slices.Sorted(slices.Values(e.tied)), p.leaders(final)) {
		return fmt.Errorf("the players who draw are not those with the best score in %s", FormatScores(final))
	}
	return nil
}

func (p *parser) checkTurn(e ending) error {
	const hint = `to say who starts, write "to-move: %v" before "moves:"`
	if e.toMove == 0 {
		return nil
	}
	if e.steps < p.count {
		return fmt.Errorf("who is to move at the end must come after the last step; "+hint, e.toMove)
	}
	if game := p.play(); game != nil && game.ToMove() != e.toMove {
		return fmt.Errorf("%v is to move here, not %v; "+hint, game.ToMove(), e.toMove, e.toMove)
	}
	return nil
}

// String returns the result in its clean form.
func (r Result) String() string {
	switch {
	case r.Resigned != 0:
		return r.Resigned.String() + " resigns"
	case r.Winner != 0:
		return r.Winner.String() + " wins"
	case r.Over:
		return "draw"
	}
	return "unfinished"
}

// FormatScores returns scores in their clean form, like "1:0".
func FormatScores(scores []int) string { return phrase.Numbers(scores, ":") }
