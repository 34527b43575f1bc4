package grammar

import (
	"cmp"
	"slices"

	"github.com/triangles/triangles"
	"github.com/triangles/triangles/variant"
)

// scoresByPlayer returns an ending's scores with Player 1's first. A caption has
// the best first. After "result:" either order is usual, and the best score is the winner's.
func (p *parser) scoresByPlayer(e ending) []int {
	ranked := slices.IsSortedFunc(e.scores, p.bestFirst)
	switch {
	case !e.result.Over || int(e.result.Winner) > len(e.scores):
		return e.scores
	case len(e.scores) == 2 && e.result.Winner == 2 && (ranked || e.key == KeyCaption):
		return []int{e.scores[1], e.scores[0]}
	case len(e.scores) == 2 || !ranked || e.key != KeyCaption && e.result.Winner < 2:
		return e.scores
	}
	// Among three or more, a ranking does not say which loser has which score. The
	// last step may, or else the game.
	known := p.scores()
	if known == nil {
		if game := p.play(); game != nil {
			known = game.Scores()
		}
	}
	if slices.Equal(slices.SortedFunc(slices.Values(known), p.bestFirst), e.scores) {
		return known
	}
	leaders := e.tied
	if e.result.Winner != 0 {
		leaders = []triangles.Player{e.result.Winner}
	}
	best, rest := e.scores[0], e.scores[min(len(leaders), len(e.scores)):]
	scores := make([]int, len(e.scores))
	for i := range scores {
		scores[i] = best
		if !slices.Contains(leaders, triangles.Player(i+1)) && len(rest) > 0 {
			scores[i], rest = rest[0], rest[1:]
		}
	}
	return scores
}

// scores returns them as they stand after the steps so far, or nil if that is not stated.
func (p *parser) scores() []int {
	if p.count > 0 {
		return p.record.FinalScores
	}
	if p.record.Setup.Scores != nil {
		return p.record.Setup.Scores
	}
	return make([]int, p.record.Rules.PlayerCount())
}

func (p *parser) bestFirst(a, b int) int {
	if p.record.Rules.LowestWins {
		return cmp.Compare(a, b)
	}
	return cmp.Compare(b, a)
}

// leaders returns the players who have the best of some scores.
func (p *parser) leaders(scores []int) (players []triangles.Player) {
	best := slices.MinFunc(scores, p.bestFirst)
	for i, score := range scores {
		if score == best {
			players = append(players, triangles.Player(i+1))
		}
	}
	return players
}

// play returns the game after the last step, for the few things that a caption
// states and a Record cannot keep. It returns nil if that takes a user's own hooks,
// or if a step is wrong, which is for Run to tell.
func (p *parser) play() *triangles.Game {
	rules, _ := variant.Restore(p.record.Rules)
	if _, err := variant.Format(p.record.Rules); err != nil {
		return nil
	}
	board, _ := triangles.NewBoard(p.record.Stars...)
	game, err := triangles.NewGameFrom(board, rules, p.record.Setup)
	for i := 0; i < p.count && err == nil; i++ {
		if line, drawn := p.steps.Move(i); drawn {
			_, err = game.Play(line)
		}
	}
	if err != nil {
		return nil
	}
	return game
}
