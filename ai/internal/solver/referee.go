package solver

import (
	"errors"

	"github.com/triangles/triangles"
	"github.com/triangles/triangles/ai/internal/points"
	"github.com/triangles/triangles/ai/internal/search"
	"github.com/triangles/triangles/internal/words"
)

// A referee plays the game itself for the plain search, where nothing can stand for it.
//
// A hook that sees the position may tell any two orders of play apart, so a key is
// a hash of the turns in order. The words of package variant are known to look at
// less: at who is to move, and at which turns were made, in whatever order.
type referee struct {
	game   *triangles.Game
	lines  []triangles.Move
	rules  triangles.Rules
	worded bool
	hashes []hash // a stack: of the turns so far
}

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

func (h hash) plus(other hash) hash { return hash{h[0] + other[0], h[1] + other[1]} }

func newReferee(g *triangles.Game, lines []triangles.Move) *referee {
	p := &referee{game: g.Draft(), lines: lines, rules: g.Rules(), worded: words.Named(g.Rules().Name) != nil}
	var h hash
	for _, turn := range g.History() {
		h = p.after(h, turn)
	}
	p.hashes = []hash{h}
	return p
}

func (p *referee) Capped() bool { return p.rules.Award == nil }

func (p *referee) after(h hash, turn triangles.Turn) hash {
	line := uint64(turn.Move.A)<<32 | uint64(turn.Move.B)<<8
	if !p.worded {
		return h.with(line)
	}
	made := hash{}.with(line | uint64(turn.Player))
	for _, t := range turn.Closed {
		made = made.with(uint64(t.A + t.B + t.C))
	}
	return h.plus(made)
}

func (p *referee) Key() (uint64, uint16) {
	h := p.hashes[len(p.hashes)-1].with(uint64(p.game.ToMove()))
	return h[0], uint16(h[1] >> 48)
}

func (p *referee) Play(line int) (gain int64, again, ok bool, err error) {
	other := 3 - p.game.ToMove()
	before := p.game.Score(other)
	turn, err := p.game.Play(p.lines[line])
	if errors.Is(err, triangles.ErrScoreOverflow) {
		return 0, false, false, errOverflow
	} else if err != nil {
		return 0, false, false, nil
	}
	theirs := p.game.Score(other) - before // what Award gave them, so it fits
	if max(magnitude(int64(turn.Points)), magnitude(int64(theirs))) > search.MostGain/2 {
		p.game.Undo()
		return 0, false, false, errOverflow
	}
	p.hashes = append(p.hashes, p.after(p.hashes[len(p.hashes)-1], turn))
	return points.Sign(p.rules) * (int64(turn.Points) - int64(theirs)), p.game.ToMove() != other, true, nil
}

func (p *referee) Undo() {
	p.game.Undo()
	p.hashes = p.hashes[:len(p.hashes)-1]
}

func (p *referee) Over() bool { return p.game.Over() }
