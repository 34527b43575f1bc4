package ai

import (
	"cmp"
	"context"
	"slices"

	"github.com/triangles/triangles"
	"github.com/triangles/triangles/ai/internal/playout"
)

// A Rating is what a line is thought, or known, to be worth.
type Rating struct {
	Move triangles.Move
	// Margin is as [Solution.Margin]: points already scored are not in it, and under
	// LowestWins the lowest is the best. With more than two players, it is what the
	// player gains on the mean of the others.
	Margin float64
	// Exact says that Margin is proven. Otherwise it is an estimate.
	Exact bool
}

// leastRatings is the fewest lines that Rate gives, if there are so many.
const leastRatings = 3

// Rate returns the most promising lines with their margins, best first: at least three,
// or all if there are fewer. If the first is Exact, it is proven too that no line is
// better. What is left of the budget then goes to proving the others, so a small position
// gets every line.
//
// Rate works under any rules and on any board. It spends its [Budget] and its deadline
// as [Hard] does, and has the errors of [Strategy.Choose]. On one thread with no
// deadline, it always gives the same answer.
//
// Where the board is too large to play out, a margin is only what the line gains in
// the exchange of triangles that it starts.
func Rate(ctx context.Context, g *triangles.Game, options ...Option) ([]Rating, error) {
	var ratings []Rating
	config, err := newSettings(options)
	if err == nil {
		err = think(ctx, g, 0, config, func(t *thinker) { ratings = t.study(1).ratings() })
	}
	if err != nil {
		return nil, err
	}
	return ratings, nil
}

// A valued line has its worth as a lead: more is better, and each other player counts.
type valued struct {
	move  triangles.Move
	lead  float64
	exact bool
}

func (t *thinker) rating(v valued) Rating {
	// Adding 0 turns -0 into 0.
	return Rating{v.move, float64(t.sign)*v.lead/float64(len(t.start)-1) + 0, v.exact}
}

func (s *study) ratings() (ratings []Rating) {
	lines := s.estimates(leastRatings)
	if s.prover.solved {
		lines = s.proveOthers(lines)
	}
	slices.SortStableFunc(lines, func(a, b valued) int { return cmp.Compare(b.lead, a.lead) })
	for _, v := range lines {
		ratings = append(ratings, s.rating(v))
	}
	return ratings
}

// estimates returns the best line, and then others that are worth no more: so many
// at least, if there are.
func (s *study) estimates(least int) []valued {
	standings := s.standings(least)
	first := s.estimate(standings[0])
	top := s.prover.clamp(first)
	lines := []valued{{s.best, top, s.prover.solved}}
	for _, other := range standings {
		if other.Move != s.best {
			lines = append(lines, valued{move: other.Move, lead: top - max(first-s.estimate(other), 0)})
		}
	}
	return lines
}

// standings returns those of the race. If they are too few, it adds lines that have had
// no playouts, as if these lost to the first what they lose at a glance.
func (s *study) standings(least int) (standings []playout.Standing) {
	if s.race != nil {
		standings = s.race.Standings()
	}
	add := func(m triangles.Move) {
		if slices.ContainsFunc(standings, func(known playout.Standing) bool { return known.Move == m }) {
			return
		}
		if lead, ok := s.glance(m); ok {
			mean := float64(lead)
			if len(standings) > 0 {
				mean += standings[0].Mean - float64(standings[0].Lead)
			}
			standings = append(standings, playout.Standing{Candidate: playout.Candidate{Move: m, Lead: lead}, Mean: mean})
		}
	}
	add(s.best)
	for _, c := range s.glances {
		if len(standings) < least {
			add(c.Move)
		}
	}
	for star := triangles.Star(0); s.game.Board().Has(star) && len(standings) < least; star++ {
		for _, m := range s.game.LegalMovesFrom(star) {
			if len(standings) < least {
				add(m)
			}
		}
	}
	return standings
}

// estimate returns a line's lead under best play, as far as playouts tell.
func (s *study) estimate(line playout.Standing) float64 {
	lead := float64(line.Lead)
	later := line.Mean - lead
	switch {
	case s.stage == nil || !s.stage.whole:
		return lead
	case !s.inChains() || later == 0:
		return line.Mean
	}
	// Where playouts disagree, it is still open who gets the long chains. Playouts leave
	// that to chance, but good players fight for them, and give up nearly all that they
	// are worth in doing so. So the later points count only as far as they are settled.
	const doubt = 32 // fitted to solved positions
	return lead + later*later*later/(later*later+doubt*line.Variance)
}

// proveOthers solves the lines after the first, and then those that are not among them,
// for as long as the meter allows.
func (s *study) proveOthers(lines []valued) []valued {
	for i := 1; i < len(lines); i++ {
		v, ok := s.prover.value(lines[i].move)
		if !ok {
			return lines
		}
		lines[i] = v
	}
	for _, m := range s.prover.solver.lines {
		if s.game.Check(m) != nil || slices.ContainsFunc(lines, func(v valued) bool { return v.move == m }) {
			continue
		}
		v, ok := s.prover.value(m)
		if !ok {
			break
		}
		lines = append(lines, v)
	}
	return lines
}
