package player

import (
	"cmp"
	"context"
	"slices"

	"github.com/triangles/triangles"
	"github.com/triangles/triangles/ai/internal/playout"
	"github.com/triangles/triangles/ai/internal/work"
	"github.com/triangles/triangles/internal/points"
)

// A Rating is an ai.Rating.
type Rating struct {
	Move   triangles.Move
	Margin float64
	Exact  bool
}

// leastRatings is the fewest lines that Rate gives, if there are so many.
const leastRatings = 3

// Rate is ai.Rate.
func Rate(ctx context.Context, g *triangles.Game, limits work.Limits) (ratings []Rating, err error) {
	_, err = run(ctx, g, randomFor(g, 0, nil), limits, func(c *Chooser) { ratings = c.evaluate().ratings() })
	if err != nil {
		return nil, err
	}
	return ratings, nil
}

// A ratedLine has its worth as a lead: more is better, and each other player counts.
type ratedLine struct {
	move  triangles.Move
	lead  float64
	exact bool
}

func (c *Chooser) rating(v ratedLine) Rating {
	// Adding 0 turns -0 into 0.
	return Rating{v.move, float64(c.sign)*v.lead/float64(len(c.start)-1) + 0, v.exact}
}

func (e *evaluation) ratings() (ratings []Rating) {
	lines := e.estimates(leastRatings)
	if e.prover.proven() {
		lines = e.proveOthers(lines)
	}
	slices.SortStableFunc(lines, func(a, b ratedLine) int { return cmp.Compare(b.lead, a.lead) })
	for _, v := range lines {
		ratings = append(ratings, e.rating(v))
	}
	return ratings
}

// estimates returns the best line, and then others that are worth no more: so many
// at least, if there are.
func (e *evaluation) estimates(least int) []ratedLine {
	results := e.results(least)
	first := e.estimate(results[0])
	top := e.prover.clamp(first - e.bias(first))
	// The prover climbs from below, so a proof that comes this near has most likely arrived.
	if low := float64(e.prover.known.Low); !e.inChains() && top < low+1 {
		top = low
	}
	lines := []ratedLine{{e.best, top, e.prover.proven() && points.Unrounded(top)}}
	for _, other := range results {
		if other.Move != e.best {
			lines = append(lines, ratedLine{move: other.Move, lead: top - max(first-e.estimate(other), 0)})
		}
	}
	return lines
}

// bias returns by how much the estimate of the best line is likely to be too high. That
// line was picked with care, while in its playouts the next player draws any harmless one.
// Care would gain them about as much. The turns after that go on alike, so the truth lies
// halfway between the best line and a middling harmless one.
func (e *evaluation) bias(best float64) float64 {
	if e.race == nil || e.inChains() {
		return 0
	}
	var harmless []float64
	results := e.race.Results()
	for _, line := range results {
		if line.Lead >= results[0].Lead {
			harmless = append(harmless, e.estimate(line))
		}
	}
	if len(harmless) == 0 {
		return 0
	}
	slices.Sort(harmless)
	return max(best-harmless[len(harmless)/2], 0) / 2
}

// results returns those of the race. If they are too few, it adds lines that have had
// no playouts, as if these lost to the first what they lose in the exchange.
func (e *evaluation) results(least int) (results []playout.Result) {
	if e.race != nil {
		results = e.race.Results()
	}
	add := func(m triangles.Move) {
		if e.game.Check(m) != nil || slices.ContainsFunc(results, func(known playout.Result) bool { return known.Move == m }) {
			return
		}
		lead, _ := e.exchangeLead(m)
		mean := float64(lead)
		if len(results) > 0 {
			mean += results[0].Mean - float64(results[0].Lead)
		}
		results = append(results, playout.Result{Candidate: playout.Candidate{Move: m, Lead: lead}, Mean: mean})
	}
	add(e.best)
	for _, c := range e.shortlist {
		if len(results) < least {
			add(c.Move)
		}
	}
	for star := triangles.Star(0); e.game.Board().Has(star) && len(results) < least; star++ {
		for _, m := range e.game.LegalMovesFrom(star) {
			if len(results) < least {
				add(m)
			}
		}
	}
	return results
}

// estimate returns a line's lead under best play, as far as playouts tell.
func (e *evaluation) estimate(line playout.Result) float64 {
	lead := float64(line.Lead)
	later := line.Mean - lead
	switch {
	case e.plan == nil || !e.plan.whole:
		return lead
	case !e.inChains() || later == 0:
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
func (e *evaluation) proveOthers(lines []ratedLine) []ratedLine {
	e.meter.Minimum = e.meter.Spent + 2*leastRatings*work.CheckEvery // enough for lines that take no search
	for i := 1; i < len(lines); i++ {
		v, ok := e.prover.value(lines[i].move)
		if !ok {
			return lines
		}
		lines[i] = v
	}
	rated := slices.Clone(lines)
	for star := range triangles.Star(e.game.Board().Len()) {
		for _, m := range e.game.LegalMovesFrom(star) {
			if m.A != star || e.game.Check(m) != nil || slices.ContainsFunc(rated, func(v ratedLine) bool { return v.move == m }) {
				continue
			}
			v, ok := e.prover.value(m)
			if !ok {
				return lines
			}
			lines = append(lines, v)
		}
	}
	return lines
}
