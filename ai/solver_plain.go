package ai

import (
	"errors"

	"github.com/triangles/triangles"
	"github.com/triangles/triangles/ai/internal/search"
	"github.com/triangles/triangles/variant"
)

// A plainGame is a two-player game as the plain solver plays it, where no puzzle
// can stand for it.
//
// A hook that sees the position may tell any two orders of play apart, so a key is
// a hash of the turns in order. The words of package variant are known to look at
// less: which lines are drawn and who is to move; own-sides, at who drew them;
// first-to, at the scores; lines and dice, at how many turns earned the extra move.
type plainGame struct {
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

func newPlainGame(g *triangles.Game, lines []triangles.Move) *plainGame {
	_, err := variant.Format(g.Rules())
	p := &plainGame{game: g.Draft(), lines: lines, rules: g.Rules(), worded: err == nil}
	var h hash
	for _, turn := range g.History() {
		h = p.after(h, turn)
	}
	p.hashes = []hash{h}
	return p
}

// capped reports whether a triangle brings no more than its worth, and nothing
// else scores.
func (p *plainGame) capped() bool { return p.rules.Award == nil || p.worded }

func (p *plainGame) after(h hash, turn triangles.Turn) hash {
	line := uint64(turn.Move.A)<<32 | uint64(turn.Move.B)<<8
	if !p.worded {
		return h.with(line)
	}
	if p.rules.Award != nil {
		line |= uint64(turn.Player)
	}
	if p.rules.Next != nil && p.rules.ExtraMove && turn.Closed != nil {
		h = h.plus(hash{}.with(0))
	}
	return h.plus(hash{}.with(line))
}

func (p *plainGame) Key() (uint64, uint16) {
	h := p.hashes[len(p.hashes)-1].with(uint64(p.game.ToMove()))
	if p.rules.Ends != nil {
		h = h.with(uint64(p.game.Score(1))).with(uint64(p.game.Score(2)))
	}
	return h[0], uint16(h[1] >> 48)
}

func (p *plainGame) Play(line int) (gain int64, again, ok bool, err error) {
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
	return sign(p.rules) * (int64(turn.Points) - int64(theirs)), p.game.ToMove() != other, true, nil
}

func (p *plainGame) Undo() {
	p.game.Undo()
	p.hashes = p.hashes[:len(p.hashes)-1]
}

func (p *plainGame) Over() bool { return p.game.Over() }
