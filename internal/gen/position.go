package gen

import (
	"math"
	"math/rand/v2"

	"pgregory.net/rapid"

	"github.com/triangles/triangles"
)

// A View is a [triangles.Position], or a reference that stands in for one.
type View interface {
	Board() *triangles.Board
	Rules() triangles.Rules
	Len() int
	Turn(int) triangles.Turn
	Drawn() int
	Degree(triangles.Star) int
	DrawnBy(triangles.Move) (triangles.Player, bool)
	ClosedBy(triangles.Triangle) (triangles.Player, bool)
	Open(triangles.Move) bool
	Score(triangles.Player) int
	ToMove() triangles.Player
}

// Hooks are the hooks that see the position, written for any View.
type Hooks struct {
	Permit func(View, triangles.Move) bool
	Award  func(View, triangles.Turn, triangles.Player) int
	Next   func(View, triangles.Player) triangles.Player
	Ends   func(View) bool
}

// PositionHooks draws each of them or not. They are arbitrary but pure, and depend
// on something of all that a View shows, the order of play included.
func PositionHooks(t *rapid.T) (h Hooks) {
	salt := rapid.Uint64().Draw(t, "position salt")
	roll := func(v View, sides int, facts ...int) int {
		hash := salt
		for _, fact := range append(facts, factsOf(v)...) {
			hash = (hash ^ uint64(fact)) * 0x100000001b3
		}
		return int(rand.NewPCG(hash, 0).Uint64() % uint64(sides))
	}
	if rapid.Bool().Draw(t, "permit") {
		share := rapid.IntRange(2, 7).Draw(t, "eighths permitted")
		h.Permit = func(v View, m triangles.Move) bool {
			if m.A >= m.B || !v.Open(m) {
				panic("Permit was asked about " + m.String())
			}
			return roll(v, 8, 1, int(m.A), int(m.B), v.Degree(m.A)) < share
		}
	}
	if rapid.Bool().Draw(t, "award") {
		h.Award = func(v View, turn triangles.Turn, p triangles.Player) int {
			return turn.Points*roll(v, 2, 2, int(p)) + roll(v, 4, 3, int(p), int(turn.Player), int(turn.Move.B), len(turn.Closed)) - 1
		}
	}
	if rapid.Bool().Draw(t, "next") {
		h.Next = func(v View, would triangles.Player) triangles.Player {
			return []triangles.Player{would, would, would + 1, v.ToMove(), 0, -7, math.MinInt, math.MaxInt}[roll(v, 8, 4)]
		}
	}
	if rapid.Bool().Draw(t, "ends") {
		h.Ends = func(v View) bool { return roll(v, 3*v.Board().Len(), 5) == 0 }
	}
	return h
}

func factsOf(v View) []int {
	facts := []int{v.Len(), v.Drawn(), int(v.ToMove()), v.Score(1), v.Score(2), v.Score(3), v.Rules().PlayerCount()}
	if v.Len() > 0 {
		turn := v.Turn(v.Len() / 2)
		facts = append(facts, int(turn.Move.A), int(turn.Move.B), turn.Points, len(turn.Closed))
		for _, t := range turn.Closed {
			closer, _ := v.ClosedBy(t)
			drawer, _ := v.DrawnBy(t.Sides()[0])
			facts = append(facts, int(closer), int(drawer))
		}
	}
	if v.Open(triangles.Move{A: 2, B: 0}) {
		facts = append(facts, 1)
	}
	return facts
}

// On returns r with these hooks.
func (h Hooks) On(r triangles.Rules) triangles.Rules {
	if h.Permit != nil {
		r.Permit = func(p triangles.Position, m triangles.Move) bool { return h.Permit(p, m) }
	}
	if h.Award != nil {
		r.Award = func(p triangles.Position, t triangles.Turn, to triangles.Player) int { return h.Award(p, t, to) }
	}
	if h.Next != nil {
		r.Next = func(p triangles.Position, would triangles.Player) triangles.Player { return h.Next(p, would) }
	}
	if h.Ends != nil {
		r.Ends = func(p triangles.Position) bool { return h.Ends(p) }
	}
	return named(r)
}

// Setup draws a valid position to start from; half of the time, the usual one.
func Setup(t *rapid.T, b *triangles.Board, r triangles.Rules) (s triangles.Setup) {
	if rapid.Bool().Draw(t, "usual start") {
		return s
	}
	rng := rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "setup"), 0))
	s.ToMove = triangles.Player(rng.IntN(r.PlayerCount() + 1))
	for range r.PlayerCount() * rng.IntN(2) {
		s.Scores = append(s.Scores, rng.IntN(7)-3)
	}
	g, err := triangles.NewGame(b, named(triangles.Rules{Allow: r.Allow}))
	if err != nil {
		t.Fatal(err)
	}
	for range rng.IntN(4 * b.Len()) {
		m := triangles.Join(triangles.Star(rng.IntN(b.Len())), triangles.Star(rng.IntN(b.Len())))
		if _, err := g.Play(m); err == nil {
			s.Lines = append(s.Lines, m)
		}
	}
	return s
}
