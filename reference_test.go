package triangles_test

import (
	"math/big"
	"slices"

	"github.com/triangles/triangles"
	"github.com/triangles/triangles/internal/gen"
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
	awards [][]int  // what each turn gave each player
	hooks  gen.Hooks
	setup  triangles.Setup

	betweens map[Move][]Star
}

func newReference(b *triangles.Board, r Rules) *reference {
	ref := &reference{board: b, points: b.Points(), rules: r, betweens: map[Move][]Star{}}
	n := len(ref.points)
	ref.signs = make([]int8, n*n*n)
	for i := range n {
		for j := range i {
			for k := range j {
				// Turning the corners round keeps the sign, and swapping two changes it.
				sign := int8(bigCross(ref.points[i], ref.points[j], ref.points[k]).Sign())
				for _, c := range [][3]int{{i, j, k}, {j, k, i}, {k, i, j}} {
					ref.signs[(c[0]*n+c[1])*n+c[2]], ref.signs[(c[1]*n+c[0])*n+c[2]] = sign, -sign
				}
			}
		}
	}
	return ref
}

func (r *reference) stars() Star { return Star(len(r.points)) }

func (r *reference) sign(a, b, c Star) int8 { return r.signs[(a*r.stars()+b)*r.stars()+c] }

func (r *reference) between(m Move) (stars []Star) {
	if known, ok := r.betweens[m]; ok {
		return known
	}
	defer func() { r.betweens[m] = stars }() // big numbers are slow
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

func (r *reference) Board() *triangles.Board { return r.board }
func (r *reference) Rules() Rules            { return r.rules }
func (r *reference) Len() int                { return len(r.turns) }
func (r *reference) Turn(i int) Turn         { return r.turns[i] }
func (r *reference) Drawn() int              { return len(r.lines()) }
func (r *reference) Open(m Move) bool        { return r.fault(triangles.Join(m.A, m.B)).Err == nil }

// lines returns all that are drawn, in order.
func (r *reference) lines() []Turn {
	if r.setup.Lines == nil {
		return r.turns
	}
	lines := make([]Turn, 0, len(r.setup.Lines)+len(r.turns))
	for _, m := range r.setup.Lines {
		lines = append(lines, Turn{Move: m})
	}
	return append(lines, r.turns...)
}

func (r *reference) Degree(s Star) (n int) {
	for _, t := range r.lines() {
		if t.Move.A == s || t.Move.B == s {
			n++
		}
	}
	return n
}

func (r *reference) DrawnBy(m Move) (Player, bool) {
	m = Move{A: min(m.A, m.B), B: max(m.A, m.B)}
	for _, t := range r.turns {
		if t.Move == m {
			return t.Player, true
		}
	}
	return 0, slices.Contains(r.setup.Lines, m)
}

func (r *reference) drawn(a, b Star) bool {
	_, drawn := r.DrawnBy(Move{A: a, B: b})
	return drawn
}

func (r *reference) ClosedBy(t Triangle) (Player, bool) {
	for _, turn := range r.turns {
		if slices.Contains(turn.Closed, t) {
			return turn.Player, true
		}
	}
	return 0, r.drawn(t.A, t.B) && r.drawn(t.A, t.C) && r.drawn(t.B, t.C) && r.counts(t)
}

func (r *reference) Score(p Player) int { return append(r.scores(), 0)[p-1] }

func (r *reference) permits(m Move) bool { return r.hooks.Permit == nil || r.hooks.Permit(r, m) }

// fault judges an ascending move, leaving aside Permit and whether the game is over.
func (r *reference) fault(m Move) triangles.MoveError {
	for _, s := range []Star{m.A, m.B} {
		if s < 0 || s >= r.stars() {
			return triangles.MoveError{Move: m, Err: triangles.ErrUnknownStar, Star: s}
		}
	}
	switch {
	case m.A == m.B:
		return triangles.MoveError{Move: m, Err: triangles.ErrSameStar}
	case r.drawn(m.A, m.B):
		return triangles.MoveError{Move: m, Err: triangles.ErrAlreadyDrawn}
	case r.between(m) != nil:
		return triangles.MoveError{Move: m, Err: triangles.ErrThroughStar, Star: r.between(m)[0]}
	case r.rules.Allow != nil && !r.rules.Allow(r.board, m):
		return triangles.MoveError{Move: m, Err: triangles.ErrNotAllowed}
	}
	for _, t := range r.lines() {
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
	note(triangles.ErrAlreadyDrawn, r.drawn(m.A, m.B))
	note(triangles.ErrThroughStar, line && r.between(m) != nil)
	note(triangles.ErrNotAllowed, line && r.between(m) == nil && r.rules.Allow != nil && !r.rules.Allow(r.board, m))
	note(triangles.ErrCrosses, line && slices.ContainsFunc(r.lines(), func(t Turn) bool { return r.crosses(m, t.Move) }))
	note(triangles.ErrNotAllowed, errs == nil && !over && !r.permits(m))
	note(triangles.ErrGameOver, over)
	return errs
}

func (r *reference) counts(t Triangle) bool {
	if r.rules.Counts != nil {
		return r.rules.Counts(r.board, t)
	}
	return r.inside(t) == nil
}

// legal returns the lines that can be drawn, or none if the game is over.
func (r *reference) legal() (moves []Move) {
	if r.hooks.Ends != nil && r.hooks.Ends(r) {
		return nil
	}
	for _, m := range r.open() {
		if r.permits(m) {
			moves = append(moves, m)
		}
	}
	return moves
}

// open returns the lines without a fault, or none if no triangle can be closed.
func (r *reference) open() (moves []Move) {
	const drawn, open = 1, 2
	state := map[Move]int{}
	for a := range r.stars() {
		for b := a + 1; b < r.stars(); b++ {
			if m := (Move{A: a, B: b}); r.drawn(a, b) {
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

func (r *reference) ToMove() Player {
	if len(r.movers) == 0 {
		return max(r.setup.ToMove, 1)
	}
	return r.movers[len(r.movers)-1]
}

// preview returns the turn of a line, and what it gives each player.
func (r *reference) preview(m Move) (Turn, []int) {
	turn := Turn{Player: r.ToMove(), Move: m}
	for c := range r.stars() {
		if !r.drawn(m.A, c) || !r.drawn(m.B, c) {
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
	awards := make([]int, max(r.rules.Players, 2))
	awards[turn.Player-1] = turn.Points
	for i := range awards {
		if r.hooks.Award != nil {
			awards[i] = r.hooks.Award(r, turn, Player(i+1))
		}
	}
	turn.Points = awards[turn.Player-1]
	return turn, awards
}

func (r *reference) play(m Move) Turn {
	turn, awards := r.preview(m)
	next := turn.Player%Player(len(awards)) + 1
	if r.rules.ExtraMove && turn.Closed != nil && (r.rules.Again == nil || r.rules.Again(r.board, turn)) {
		next = turn.Player
	}
	r.turns, r.awards, r.movers = append(r.turns, turn), append(r.awards, awards), append(r.movers, turn.Player)
	if r.hooks.Next != nil {
		seat := bigMinus(int64(r.hooks.Next(r, next)), 1)
		next = Player(seat.Mod(seat, big.NewInt(int64(len(awards)))).Int64() + 1)
	}
	r.movers[len(r.movers)-1] = next
	return turn
}

func (r *reference) undo() Turn {
	last := len(r.turns) - 1
	turn := r.turns[last]
	r.turns, r.awards, r.movers = r.turns[:last], r.awards[:last], r.movers[:last]
	return turn
}

func (r *reference) scores() []int {
	scores := make([]int, max(r.rules.Players, 2))
	copy(scores, r.setup.Scores)
	for _, awards := range r.awards {
		for i, points := range awards {
			scores[i] += points
		}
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
