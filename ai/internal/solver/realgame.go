package solver

import (
	"errors"

	"github.com/triangles/triangles"
	"github.com/triangles/triangles/ai/internal/search"
	"github.com/triangles/triangles/internal/points"
	"github.com/triangles/triangles/internal/reads"
	"github.com/triangles/triangles/internal/words"
)

// A realGame plays the game itself for the plain search, where nothing can stand for it.
//
// Its key holds only what the hooks have read so far, so that many orders of play meet in
// one position. That is safe. Say that a position was searched, and another agrees with it
// in all that hooks had read by the end of that search. The same lines then lead both to
// the same calls of the hooks, which read the same and so answer the same. Once a hook reads
// more, all keys change. So nothing is found again whose search began before that.
type realGame struct {
	game    *triangles.Game
	lines   []triangles.Move
	rules   triangles.Rules
	read    *reads.Log
	worded  bool      // the hooks are those of package variant
	history []summary // a stack: of the turns so far
}

// A summary has a hash of each thing that hooks can read of some turns. Each is a sum
// over the turns.
type summary struct{ lines, drawers, closers, turns hash }

// A hash is two independent words.
type hash [2]uint64

func (h hash) with(x uint64) hash {
	for i, odd := range [2]uint64{0x9e3779b97f4a7c15, 0xd1342543de82ef95} {
		v := (h[i] ^ x + 1) * odd
		v = (v ^ v>>32) * odd
		h[i] = v ^ v>>29
	}
	return h
}

func (h hash) plus(other hash) hash  { return hash{h[0] + other[0], h[1] + other[1]} }
func (h hash) minus(other hash) hash { return hash{h[0] - other[0], h[1] - other[1]} }

// newRealGame returns one that adds to a log what the hooks read.
func newRealGame(g *triangles.Game, lines []triangles.Move, read *reads.Log) *realGame {
	r := &realGame{
		game: g.Draft(), lines: lines, rules: g.Rules(), read: read,
		worded: words.Named(g.Rules().Name) != nil, history: []summary{{}},
	}
	reads.Record(r.game, read)
	for _, turn := range g.History() {
		r.push(turn)
	}
	return r
}

func (r *realGame) push(turn triangles.Turn) {
	s := r.history[len(r.history)-1]
	line := hash{}.with(uint64(turn.Move.A)<<32 | uint64(turn.Move.B))
	whole := line.with(uint64(turn.Player))
	s.lines, s.drawers = s.lines.plus(line), s.drawers.plus(whole)
	for _, t := range turn.Closed {
		triangle := uint64(t.A)<<48 | uint64(t.B)<<32 | uint64(t.C)<<16 | uint64(turn.Player)
		s.closers = s.closers.plus(hash{}.with(triangle))
		whole = whole.with(triangle)
	}
	// The words read every turn, but only for what it closed, and in no order.
	if !r.worded {
		s.turns = s.turns.plus(whole.with(uint64(turn.Points)).with(uint64(len(r.history))))
	} else if turn.Closed != nil {
		s.turns = s.turns.plus(whole)
	}
	r.history = append(r.history, s)
}

func (r *realGame) Key() (a uint64, b uint16, needs search.Detail) {
	count := len(r.history) - 1
	facts, turns := r.read.Facts, r.read.Turns
	if r.worded && turns > 0 {
		turns = triangles.MaxStars * 3
	}
	now := r.history[count]
	h := now.turns.minus(r.history[max(count-turns, 0)].turns)
	if facts&reads.Drawers != 0 {
		h = h.plus(now.drawers)
	}
	if facts&reads.Closers != 0 {
		h = h.plus(now.closers)
	}
	if facts&reads.Count != 0 {
		h = h.with(uint64(count))
	}
	if facts&reads.Scores != 0 {
		h = h.with(uint64(r.game.Score(1))).with(uint64(r.game.Score(2)))
	}
	switch {
	case facts&reads.Lines != 0:
		h = h.plus(now.lines)
	case turns > 0 || r.rules.Permit != nil || r.rules.Award != nil || r.rules.Again != nil:
		needs = search.OpenLines // these are shown a line, and may tell it from one like it
	default:
		needs = search.Shape
	}
	h = h.with(uint64(turns)<<16 | uint64(facts)<<8 | uint64(r.game.ToMove()))
	return h[0], uint16(h[1] >> 48), needs
}

func (r *realGame) Capped() bool { return r.rules.Award == nil }

func (r *realGame) Play(line int) (gain int64, again, ok bool, err error) {
	other := 3 - r.game.ToMove()
	before := r.game.Score(other)
	turn, err := r.game.Play(r.lines[line])
	if errors.Is(err, triangles.ErrScoreOverflow) {
		return 0, false, false, errOverflow
	} else if err != nil {
		return 0, false, false, nil
	}
	theirs := r.game.Score(other) - before // what Award gave them, so it fits
	if max(magnitude(int64(turn.Points)), magnitude(int64(theirs))) > search.MostGain/2 {
		r.game.Undo()
		return 0, false, false, errOverflow
	}
	r.push(turn)
	return points.Sign(r.rules) * (int64(turn.Points) - int64(theirs)), r.game.ToMove() != other, true, nil
}

func (r *realGame) Undo() {
	r.game.Undo()
	r.history = r.history[:len(r.history)-1]
}

func (r *realGame) Over() bool { return r.game.Over() }
