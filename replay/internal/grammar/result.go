package grammar

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/triangles/triangles/replay/internal/message"
)

// An ending is a result as one line states it.
type ending struct {
	key    string
	line   int
	result Result
	scores []int // in the order written; nil if not stated
}

// parseResult reads a normalized result. Its grammar is
//
//	result = (player "wins" | player "resigns" | "draw" | "unfinished") [scores]
func (p *parser) parseResult(key, row string) error {
	e := ending{key: key, line: p.line, result: Result{Over: true}}
	s := newScanner(row)
	known := true
	switch {
	case s.skip(tokenPlayer):
		if player := s.player(); s.skip(tokenResigns) {
			e.result = Result{Resigned: player}
		} else {
			e.result.Winner, known = player, s.skip(tokenWins)
		}
	case key == KeyResult && s.skip(tokenUnfinished):
		e.result.Over = false
	default:
		s.skipWord("a")
		known = s.skip(tokenDraw)
	}
	s.skipLink()
	if e.scores = s.scores(); !known || !s.at(tokenEnd) {
		s.failf(`the result must be "Player N wins", "Player N resigns", "draw" or "unfinished", not %s`, message.Quote(row))
	}
	if p.count > 0 {
		p.closedAt = p.line
	}
	p.endings = append(p.endings, e)
	return s.err
}

// settleResult puts the result into the record once its rules and steps are
// known. A final score becomes the last step's, so that Run checks it.
func (p *parser) settleResult() error {
	r := &p.record
	for _, e := range p.endings {
		p.line = e.line
		if r.Result != nil && *r.Result != e.result {
			return fmt.Errorf("the result is %q here, but %q on line %d", e.result, *r.Result, r.ResultLine)
		}
		if int(e.result.Resigned) > r.Rules.PlayerCount() {
			return p.errNotInGame(e.result.Resigned, "resigns")
		}
		r.Result, r.ResultLine = &e.result, e.line
		if e.scores == nil {
			continue
		}
		final, last := e.scoresByPlayer(r.Rules.LowestWins), make([]int, r.Rules.PlayerCount())
		if copy(last, r.Setup.Scores); p.count > 0 {
			if r.FinalScores == nil {
				r.FinalScores = final
			}
			last = r.FinalScores
		}
		if !slices.Equal(final, last) {
			return fmt.Errorf("the result gives a score of %s (Player 1 first), but after step %d it is %s",
				FormatScores(final), p.count, FormatScores(last))
		}
	}
	return nil
}

// scoresByPlayer returns the scores with Player 1's first. A caption has the
// winner's first. After "result:" either order is usual, and the better of two
// scores is the winner's.
func (e ending) scoresByPlayer(lowestWins bool) []int {
	if len(e.scores) != 2 || e.result.Winner != 2 {
		return e.scores
	}
	if first, second := e.scores[0], e.scores[1]; e.key == KeyCaption || (first < second) == lowestWins {
		return []int{second, first}
	}
	return e.scores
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
func FormatScores(scores []int) string {
	texts := make([]string, len(scores))
	for i, score := range scores {
		texts[i] = strconv.Itoa(score)
	}
	return strings.Join(texts, ":")
}
