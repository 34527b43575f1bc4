package ai

import (
	"cmp"
	"slices"

	"github.com/triangles/triangles"
	"github.com/triangles/triangles/ai/internal/playout"
)

// Medium returns a careful player. It takes what is on offer and avoids giving
// triangles away, but will give one to get two. It looks no further than the
// exchange of triangles that a move starts.
func Medium(seed uint64) Strategy { return strategy(seed, nil, (*thinker).medium) }

// enoughLines is how many lines Medium looks at on a large board, if one of them
// is harmless. A board of 32 stars has fewer.
const enoughLines = 500

func (t *thinker) medium() {
	defer func() { t.meter.grace = 0 }()
	closers := t.findClosers()
	t.closers = closers
	moves := t.shuffled
	if offers := t.offers(closers); len(offers) > 0 {
		t.best, moves = offers[0], slices.Values(offers)
	}
	var best judgement
	seen := 0
	for m := range moves {
		j, ok := t.judge(m, closers)
		if t.meter.out() {
			return
		}
		if !ok {
			continue
		}
		if seen == 0 || j.beats(best) {
			t.best, best = m, j
		}
		if seen < leastRatings || m == t.best || j.lead > t.glances[leastRatings-1].Lead {
			t.note(playout.Candidate{Move: m, Lead: j.lead})
		}
		seen++
		if seen >= leastRatings && best.lead >= 0 {
			t.meter.grace = 0 // it has a fair move
		}
		if seen >= enoughLines && best.lead >= 0 {
			return
		}
	}
}

// note puts a line among the glances, in place of the worst if they are enough.
func (t *thinker) note(c playout.Candidate) {
	at := len(t.glances)
	for at > 0 && (c.Move == t.best || c.Lead > t.glances[at-1].Lead) {
		at--
	}
	t.glances = slices.Insert(t.glances[:min(len(t.glances), leastRatings-1)], at, c)
}

// offers returns those of the closers that gain something. The largest come
// first, in case time runs out.
func (t *thinker) offers(closers []triangles.Move) (offers []triangles.Move) {
	gains := map[triangles.Move]int64{}
	for _, m := range closers {
		if gains[m] = t.gain(m); gains[m] > 0 {
			offers = append(offers, m)
		}
		if t.meter.out() {
			break
		}
	}
	slices.SortStableFunc(t.shuffle(offers), func(a, b triangles.Move) int { return cmp.Compare(gains[b], gains[a]) })
	return offers
}
