package grammar

import (
	"cmp"
	"errors"
	"fmt"

	"github.com/triangles/triangles"
)

// An award is what a step says that its line gives a player. A Record keeps the
// scores alone, so the parser checks it against them.
type award struct {
	player triangles.Player // 0 for the step's own
	points int
}

// awards reads the points that a table of steps gives after an outcome.
//
//	award = ["for"] number "points" ["for" player] | [player] "得" number "分"
func (s *stepScanner) awards() (awards []award) {
	for len(awards) < triangles.MaxPlayers && !s.atGroup() {
		var a award
		if s.at(tokenPlayer) && s.ahead[2].kind == tokenGains {
			s.next()
			a.player = s.player()
		}
		if s.ahead[2].kind == tokenPoints && !s.skip(tokenGains) {
			s.skipWord("for")
		}
		if !s.at(tokenNumber) || s.ahead[1].kind != tokenPoints {
			if a.player != 0 {
				s.expected("a number of points")
			}
			break
		}
		a.points = s.score()
		s.next()
		if s.ahead[1].kind == tokenPlayer && s.skipWord("for") {
			s.next()
			a.player = s.player()
		}
		awards = append(awards, a)
	}
	return awards
}

// checkAwards checks them against the scores before and after the next step.
func (p *parser) checkAwards(step Step, awards []award) error {
	before := p.record.FinalScores
	if p.count == 0 && awards != nil {
		before = make([]int, len(step.Scores))
		copy(before, p.record.Setup.Scores)
	}
	for _, a := range awards {
		a.player = cmp.Or(a.player, step.Player)
		if a.player == 0 || int(a.player) > min(len(before), len(step.Scores)) {
			return errors.New(`a step's points need its player and the scores before and after it: write "closes 1 triangle" or a score such as "(1:0)" instead`)
		}
		if from, to := before[a.player-1], step.Scores[a.player-1]; from+a.points != to {
			return fmt.Errorf("step %d gives %v %d, but that score goes from %d to %d", p.count+1, a.player, a.points, from, to)
		}
	}
	return nil
}
