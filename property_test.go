package triangles_test

import (
	"errors"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"github.com/triangles/triangles"
	"github.com/triangles/triangles/internal/gen"
)

func same[T any](t rapid.TB, what string, got, want T) {
	if !reflect.DeepEqual(got, want) {
		t.Helper()
		t.Fatalf("%s: got %+v, want %+v", what, got, want)
	}
}

// agree compares all that a game says of its position with the reference, and
// returns the legal moves.
func agree(t rapid.TB, g *triangles.Game, ref *reference) []Move {
	legal := ref.legal()
	over := legal == nil
	same(t, "Over", g.Over(), over)
	same(t, "LegalMoves", g.LegalMoves(), legal)
	same(t, "AppendLegalMoves", g.AppendLegalMoves([]Move{{}}), append([]Move{{}}, legal...))
	same(t, "ToMove", g.ToMove(), ref.ToMove())
	same(t, "Len", g.Len(), ref.Len())
	same(t, "Setup", g.Setup(), ref.setup)
	m, found := g.AnyMove()
	same(t, "AnyMove", [2]bool{found, slices.Contains(legal, m)}, [2]bool{!over, !over})
	same(t, "Scores", g.Scores(), ref.scores())
	same(t, "History", g.History(), append([]Turn(nil), ref.turns...))
	if over {
		same(t, "Winners", g.Winners(), ref.leaders())
	} else {
		same(t, "Winners", g.Winners(), nil)
	}
	for a := Star(-1); a <= ref.stars(); a++ {
		var from []Move
		for _, m := range legal {
			if m.A == a || m.B == a {
				from = append(from, m)
			}
		}
		same(t, "LegalMovesFrom", g.LegalMovesFrom(a), from)
		for b := a; b <= ref.stars(); b++ {
			agreeOn(t, g, ref, Move{A: a, B: b}, over)
		}
		agreeAround(t, g, ref, a)
	}
	return legal
}

// agreeAround compares the lines at a star, and the triangles between them.
func agreeAround(t rapid.TB, g *triangles.Game, ref *reference, a Star) {
	var neighbours []Star
	var open []Move
	for b := range ref.stars() {
		if m := triangles.Join(a, b); ref.drawn(a, b) {
			neighbours = append(neighbours, b)
		} else if ref.Open(m) {
			open = append(open, m)
		}
	}
	same(t, "OpenMovesFrom", g.OpenMovesFrom(a), open)
	same(t, "Neighbours", slices.Collect(g.Neighbours(a)), neighbours)
	for _, b := range append(neighbours, -1) {
		for _, c := range neighbours {
			closer, closed := g.ClosedBy(Triangle{A: a, B: b, C: c})
			if want, ok := ref.ClosedBy(triangles.Tri(a, b, c)); closer != want || closed != ok {
				t.Fatalf("ClosedBy(%v) = %v, %v; want %v, %v", triangles.Tri(a, b, c), closer, closed, want, ok)
			}
		}
	}
}

func agreeOn(t rapid.TB, g *triangles.Game, ref *reference, m Move, over bool) {
	backwards := Move{A: m.B, B: m.A}
	owner, drawn := g.DrawnBy(backwards)
	if want, ok := ref.DrawnBy(m); owner != want || drawn != ok {
		t.Fatalf("DrawnBy(%v) = %v, %v; want %v", m, owner, drawn, want)
	}
	want := ref.fault(m)
	if want.Over = over; over && want.Err == nil {
		want.Err = triangles.ErrGameOver
	} else if want.Err == nil && !ref.permits(m) {
		want.Err = triangles.ErrNotAllowed
	}
	same(t, "Reasons", g.Reasons(backwards), ref.reasons(m, over))
	turn, err := g.Preview(backwards)
	if want.Err == nil {
		same(t, "Check", errors.Join(err, g.Check(m)), nil)
		previewed, _ := ref.preview(m)
		same(t, "Preview", turn, previewed)
		return
	}
	_, playErr := g.Play(backwards)
	for _, err := range []error{err, playErr, g.Check(m)} {
		var got *triangles.MoveError
		if !errors.As(err, &got) || *got != want || !errors.Is(err, want.Err) || errors.Is(err, triangles.ErrGameOver) != over {
			t.Fatalf("%v: got %#v, want %#v", m, err, want)
		}
	}
}

// wander plays a game to its end, with detours through Undo and Clone, and calls
// agree at one position in every so many.
func wander(t rapid.TB, rng *rand.Rand, b *triangles.Board, r Rules, every int) (*triangles.Game, *reference) {
	return wanderOn(t, rng, must(triangles.NewGame(b, r)), newReference(b, r), every)
}

// anyReference draws any mix of the eight hooks, and any setup.
func anyReference(t *rapid.T, b *triangles.Board) *reference {
	ref := newReference(b, gen.Rules(t, triangles.MaxPlayers))
	ref.hooks, ref.setup = gen.PositionHooks(t), gen.Setup(t, b, ref.rules)
	return ref
}

func (r *reference) newGame() *triangles.Game {
	return must(triangles.NewGameFrom(r.board, r.hooks.On(r.rules), r.setup))
}

func wanderOn(t rapid.TB, rng *rand.Rand, g *triangles.Game, ref *reference, every int) (*triangles.Game, *reference) {
	for ends := 0; ; {
		legal := g.LegalMoves()
		if len(legal) < 2 || rng.IntN(every) == 0 {
			agree(t, g, ref)
		}
		if legal == nil {
			if ends++; ends == 2 || g.Len() == 0 {
				return g, ref
			}
		}
		switch roll := rng.IntN(8); {
		case legal == nil || roll == 0 && g.Len() > 0:
			turn, _ := g.Undo()
			same(t, "Undo", turn, ref.undo())
		case roll == 1:
			// Whatever then happens to the original must not show in the clone.
			original := g
			g = g.Clone()
			original.Undo()
			original.Undo()
			must(original.Play(original.LegalMoves()[0]))
		default:
			m := legal[rng.IntN(len(legal))]
			draft := g.Draft()
			same(t, "Play", must(g.Play(m)), ref.play(m))
			same(t, "a draft's Play", must(draft.Play(m)), ref.Turn(ref.Len()-1))
			if same(t, "a draft's ToMove", draft.ToMove(), g.ToMove()); draft.Over() && !g.Over() {
				t.Fatalf("a draft ends too soon")
			}
		}
	}
}

func dice(t *rapid.T) *rand.Rand { return rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "game"), 0)) }

func checkFormulas(t rapid.TB, g *triangles.Game, ref *reference) {
	n, h := g.Board().Len(), ref.hullStars()
	want := [2]int{3*n - 3 - h, 2*n - 2 - h}
	if !slices.ContainsFunc(ref.signs, func(s int8) bool { return s != 0 }) {
		want = [2]int{} // all in a row
	}
	same(t, "lines and triangles", [2]int{g.Len(), g.Score(1) + g.Score(2)}, want)
	lines, faces := g.Board().Triangulation()
	same(t, "Triangulation", [2]int{lines, faces}, want)
}

func TestStandardGamesAgreeWithReference(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		g, ref := wander(t, dice(t), gen.Board(t, 3, 12), Rules{ExtraMove: rapid.Bool().Draw(t, "extra")}, 1)
		checkFormulas(t, g, ref)
	})
}

func TestCustomGamesAgreeWithReference(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		wander(t, dice(t), gen.Board(t, 3, 12), gen.Rules(t, triangles.MaxPlayers), 1)
	})
}

func TestPositionHooksAndSetupsAgreeWithReference(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		ref := anyReference(t, gen.Board(t, 3, 9))
		wanderOn(t, dice(t), ref.newGame(), ref, 1)
	})
}

func TestLargeGamesWithPositionHooksAgreeWithReference(t *testing.T) {
	for seed := range 12 {
		n := []int{33, 34, 36, 66}[seed%4]
		if n > 64 && testing.Short() {
			continue
		}
		ref := rapid.Custom(func(t *rapid.T) *reference { return anyReference(t, gen.Board(t, n, n)) }).Example(seed)
		wanderOn(t, rand.New(rand.NewPCG(uint64(seed), 0)), ref.newGame(), ref, n)
	}
}

// Boards past 32 stars have no tables, and past 64 a set of stars takes two words.
// The reference is slow on them, so these are few.
func TestLargeGamesAgreeWithReference(t *testing.T) {
	for seed := range 20 {
		n := []int{32, 33, 34, 40, 66}[seed%5]
		b := rapid.Custom(func(t *rapid.T) *triangles.Board { return gen.Board(t, n, n) }).Example(seed)
		rng := rand.New(rand.NewPCG(uint64(seed), 0))
		if seed < 8 {
			g, ref := wander(t, rng, b, Rules{}, n/2)
			checkFormulas(t, g, ref)
		} else {
			wander(t, rng, b, rapid.Custom(func(t *rapid.T) Rules { return gen.Rules(t, 3) }).Example(seed), n/2)
		}
	}
}

func TestBoardAgreesWithReference(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		b := gen.Board(t, 3, 8)
		ref := newReference(b, Rules{})
		for p := range ref.stars() {
			for q := range ref.stars() {
				m := Move{A: p, B: q}
				same(t, "Between", b.Between(m), ref.between(m))
				for r := range ref.stars() {
					tri := Triangle{A: p, B: q, C: r}
					same(t, "Inside", b.Inside(tri), ref.inside(tri))
					same(t, "Empty", b.Empty(tri), ref.inside(tri) == nil)
					area := bigCross(b.Point(p), b.Point(q), b.Point(r))
					same(t, "DoubleArea", b.DoubleArea(tri).String(), area.Abs(area).String())
					for s := range ref.stars() {
						same(t, "Crosses", b.Crosses(m, Move{A: r, B: s}), ref.crosses(m, Move{A: r, B: s}))
					}
				}
			}
		}
	})
}

func TestOrientIsExactAndLawful(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	point := func() Point { return triangles.Pt(gen.Coordinate(rng), gen.Coordinate(rng)) }
	for range 100000 {
		a, b, c := point(), point(), point()
		want := triangles.Orientation(bigCross(a, b, c).Sign())
		got := []triangles.Orientation{triangles.Orient(a, b, c), triangles.Orient(b, c, a), -triangles.Orient(b, a, c)}
		if !slices.Equal(got, []triangles.Orientation{want, want, want}) {
			t.Fatalf("Orient(%v, %v, %v), rotated and swapped: %v, want %v", a, b, c, got, want)
		}
	}
	// East, then south, is clockwise on a screen.
	if diff := cmp.Diff("clockwise", triangles.Orient(Point{}, Point{X: 1}, Point{X: 1, Y: 1}).String()); diff != "" {
		t.Error(diff)
	}
}
