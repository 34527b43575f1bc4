package triangles_test

import (
	"math/big"
	"slices"

	"github.com/triangles/triangles"
)

// This file is the rules written as plainly as possible, on big integers. It
// shares no code with the library, whose Board it only hands on to hooks.

func bigMinus(a, b int64) *big.Int    { return new(big.Int).Sub(big.NewInt(a), big.NewInt(b)) }
func bigTimes(a, b *big.Int) *big.Int { return new(big.Int).Mul(a, b) }

func bigCross(a, b, c Point) *big.Int {
	return new(big.Int).Sub(
		bigTimes(bigMinus(b.X, a.X), bigMinus(c.Y, a.Y)),
		bigTimes(bigMinus(b.Y, a.Y), bigMinus(c.X, a.X)))
}

// bigDot is negative if p sees a and b more than a right angle apart.
func bigDot(a, b, p Point) *big.Int {
	return new(big.Int).Add(
		bigTimes(bigMinus(a.X, p.X), bigMinus(b.X, p.X)),
		bigTimes(bigMinus(a.Y, p.Y), bigMinus(b.Y, p.Y)))
}

type reference struct {
	board  *triangles.Board
	points []Point
	rules  Rules
	signs  []int8 // of bigCross, for every triple
	turns  []Turn
	movers []Player // who was to move after each turn
}

func newReference(b *triangles.Board, r Rules) *reference {
	ref := &reference{board: b, points: b.Points(), rules: r}
	for _, p := range ref.points {
		for _, q := range ref.points {
			for _, s := range ref.points {
				ref.signs = append(ref.signs, int8(bigCross(p, q, s).Sign()))
			}
		}
	}
	return ref
}

func (r *reference) stars() Star { return Star(len(r.points)) }

func (r *reference) sign(a, b, c Star) int8 { return r.signs[(a*r.stars()+b)*r.stars()+c] }

func (r *reference) between(m Move) (stars []Star) {
	for s := range r.stars() {
		if r.sign(m.A, m.B, s) == 0 && s != m.A && s != m.B && bigDot(r.points[m.A], r.points[m.B], r.points[s]).Sign() < 0 {
			stars = append(stars, s)
		}
	}
	return stars
}

func (r *reference) inside(t Triangle) (stars []Star) {
	for s := range r.stars() {
		if sum := r.sign(t.A, t.B, s) + r.sign(t.B, t.C, s) + r.sign(t.C, t.A, s); sum == 3 || sum == -3 {
			stars = append(stars, s)
		}
	}
	return stars
}

func (r *reference) crosses(m, n Move) bool {
	return r.sign(m.A, m.B, n.A)*r.sign(m.A, m.B, n.B) < 0 && r.sign(n.A, n.B, m.A)*r.sign(n.A, n.B, m.B) < 0
}

// hullStars counts the stars that have all others on one side of some line through them.
func (r *reference) hullStars() (h int) {
	for a := range r.stars() {
		for b := range r.stars() {
			left := a == b
			for c := range r.stars() {
				left = left || r.sign(a, b, c) < 0
			}
			if !left {
				h++
				break
			}
		}
	}
	return h
}

func (r *reference) drawnBy(a, b Star) Player {
	for _, t := range r.turns {
		if t.Move == (Move{A: a, B: b}) || t.Move == (Move{A: b, B: a}) {
			return t.Player
		}
	}
	return 0
}

// fault judges an ascending move, leaving aside whether the game is over.
func (r *reference) fault(m Move) triangles.MoveError {
	for _, s := range []Star{m.A, m.B} {
		if s < 0 || s >= r.stars() {
			return triangles.MoveError{Move: m, Err: triangles.ErrUnknownStar, Star: s}
		}
	}
	switch {
	case m.A == m.B:
		return triangles.MoveError{Move: m, Err: triangles.ErrSameStar}
	case r.drawnBy(m.A, m.B) != 0:
		return triangles.MoveError{Move: m, Err: triangles.ErrAlreadyDrawn}
	case r.between(m) != nil:
		return triangles.MoveError{Move: m, Err: triangles.ErrThroughStar, Star: r.between(m)[0]}
	case r.rules.Allow != nil && !r.rules.Allow(r.board, m):
		return triangles.MoveError{Move: m, Err: triangles.ErrNotAllowed}
	}
	for _, t := range r.turns {
		if r.crosses(m, t.Move) {
			return triangles.MoveError{Move: m, Err: triangles.ErrCrosses, Line: t.Move}
		}
	}
	return triangles.MoveError{Move: m}
}

// reasons lists all that is wrong with an ascending move.
func (r *reference) reasons(m Move, over bool) (errs []error) {
	known := m.A >= 0 && m.B < r.stars()
	line := known && m.A != m.B
	note := func(err error, applies bool) {
		if applies {
			errs = append(errs, err)
		}
	}
	note(triangles.ErrUnknownStar, !known)
	note(triangles.ErrSameStar, m.A == m.B)
	note(triangles.ErrAlreadyDrawn, r.drawnBy(m.A, m.B) != 0)
	note(triangles.ErrThroughStar, line && r.between(m) != nil)
	note(triangles.ErrNotAllowed, line && r.between(m) == nil && r.rules.Allow != nil && !r.rules.Allow(r.board, m))
	note(triangles.ErrCrosses, line && slices.ContainsFunc(r.turns, func(t Turn) bool { return r.crosses(m, t.Move) }))
	note(triangles.ErrGameOver, over)
	return errs
}

func (r *reference) counts(t Triangle) bool {
	if r.rules.Counts != nil {
		return r.rules.Counts(r.board, t)
	}
	return r.inside(t) == nil
}

// open returns the lines without a fault, or none if no triangle can be closed.
func (r *reference) open() (moves []Move) {
	const drawn, open = 1, 2
	state := map[Move]int{}
	for a := range r.stars() {
		for b := a + 1; b < r.stars(); b++ {
			if m := (Move{A: a, B: b}); r.drawnBy(a, b) != 0 {
				state[m] = drawn
			} else if r.fault(m).Err == nil {
				state[m] = open
				moves = append(moves, m)
			}
		}
	}
	for m, s := range state {
		for c := m.B + 1; c < r.stars(); c++ {
			s2, s3 := state[Move{A: m.A, B: c}], state[Move{A: m.B, B: c}]
			if s2 != 0 && s3 != 0 && max(s, s2, s3) == open && r.counts(Triangle{A: m.A, B: m.B, C: c}) {
				return moves
			}
		}
	}
	return nil
}

func (r *reference) toMove() Player {
	if len(r.movers) == 0 {
		return 1
	}
	return r.movers[len(r.movers)-1]
}

func (r *reference) preview(m Move) Turn {
	turn := Turn{Player: r.toMove(), Move: m}
	for c := range r.stars() {
		if r.drawnBy(m.A, c) == 0 || r.drawnBy(m.B, c) == 0 {
			continue
		}
		corners := []Star{m.A, m.B, c}
		slices.Sort(corners)
		if t := (Triangle{A: corners[0], B: corners[1], C: corners[2]}); r.counts(t) {
			turn.Closed = append(turn.Closed, t)
			if r.rules.Worth != nil {
				turn.Points += r.rules.Worth(r.board, t)
			} else {
				turn.Points++
			}
		}
	}
	return turn
}

func (r *reference) play(m Move) Turn {
	turn := r.preview(m)
	next := turn.Player%Player(max(r.rules.Players, 2)) + 1
	if r.rules.ExtraMove && turn.Closed != nil && (r.rules.Again == nil || r.rules.Again(r.board, turn)) {
		next = turn.Player
	}
	r.turns, r.movers = append(r.turns, turn), append(r.movers, next)
	return turn
}

func (r *reference) undo() Turn {
	last := len(r.turns) - 1
	turn := r.turns[last]
	r.turns, r.movers = r.turns[:last], r.movers[:last]
	return turn
}

func (r *reference) scores() []int {
	scores := make([]int, max(r.rules.Players, 2))
	for _, t := range r.turns {
		scores[t.Player-1] += t.Points
	}
	return scores
}

func (r *reference) leaders() (players []Player) {
	scores := r.scores()
	for i, mine := range scores {
		beaten := slices.ContainsFunc(scores, func(other int) bool {
			return other != mine && (other < mine) == r.rules.LowestWins
		})
		if !beaten {
			players = append(players, Player(i+1))
		}
	}
	return players
}
