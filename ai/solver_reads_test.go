package ai_test

import (
	"math/rand/v2"
	"reflect"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/triangles/triangles"
	"github.com/triangles/triangles/ai"
	"github.com/triangles/triangles/variant"
)

// digest turns some numbers into one that depends on them all.
func digest(numbers ...int) int {
	var sum uint64
	for _, n := range numbers {
		sum = rand.NewPCG(sum, uint64(n)).Uint64()
	}
	return int(sum >> 33)
}

func digestOfTurn(turn triangles.Turn) int {
	sum := digest(int(turn.Player), int(turn.Move.A), int(turn.Move.B), turn.Points)
	for _, t := range turn.Closed {
		sum = digest(sum, int(t.A), int(t.B), int(t.C))
	}
	return sum
}

// zeroUnless makes one number of a player and a yes or no.
func zeroUnless(p triangles.Player, yes bool) int {
	if yes {
		return int(p) + 1
	}
	return 0
}

// A reader returns a digest of something in a position.
type reader func(p triangles.Position) int

// readers has ways to read a position, each by one method of it and no other.
var readers = map[string]reader{
	"Board":  func(p triangles.Position) int { return p.Board().Len() },
	"Rules":  func(p triangles.Position) int { return zeroUnless(0, p.Rules().ExtraMove) },
	"ToMove": func(p triangles.Position) int { return int(p.ToMove()) },
	"Len":    triangles.Position.Len,
	"Drawn":  triangles.Position.Drawn,
	"Score":  func(p triangles.Position) int { return p.Score(1) - 7*p.Score(2) },
	"Turn": func(p triangles.Position) int {
		if p.Len() < 3 {
			return 0
		}
		return digestOfTurn(p.Turn(p.Len() - 3))
	},
	"Degree":   eachStar(triangles.Position.Degree),
	"Enclosed": eachStar(func(p triangles.Position, s triangles.Star) int { return zeroUnless(0, p.Enclosed(s)) }),
	"Open": eachStar(func(p triangles.Position, s triangles.Star) int {
		return zeroUnless(0, p.Open(triangles.Join(s, (s+2)%5)))
	}),
	"DrawnBy": eachStar(func(p triangles.Position, s triangles.Star) int {
		return zeroUnless(p.DrawnBy(triangles.Join(s, (s+1)%5)))
	}),
	"ClosedBy": eachStar(func(p triangles.Position, s triangles.Star) int {
		return zeroUnless(p.ClosedBy(triangles.Tri(s, (s+1)%5, (s+2)%5)))
	}),
}

func eachStar(read func(triangles.Position, triangles.Star) int) reader {
	return func(p triangles.Position) (sum int) {
		for s := range triangles.Star(5) {
			sum = digest(sum, read(p, s))
		}
		return sum
	}
}

// hooksOn returns rules with one hook, whose answers are arbitrary but pure.
func hooksOn(read reader, seed uint64) Rules {
	roll := func(p triangles.Position, sides int, shown ...int) int {
		return digest(int(seed), read(p), digest(shown...)) % sides
	}
	r := Rules{Name: "reading", ExtraMove: seed/4%2 == 1, Counts: func(*triangles.Board, triangles.Triangle) bool { return true }}
	switch seed % 4 {
	case 0:
		r.Ends = func(p triangles.Position) bool { return roll(p, 6) == 0 }
	case 1:
		r.Next = func(p triangles.Position, _ triangles.Player) triangles.Player { return triangles.Player(roll(p, 2)) }
	case 2:
		r.Permit = func(p triangles.Position, m Move) bool { return roll(p, 4, int(m.A), int(m.B)) > 0 }
	case 3:
		r.Award = func(p triangles.Position, t triangles.Turn, to triangles.Player) int {
			return roll(p, 3, digestOfTurn(t), int(to)) * t.Points
		}
	}
	return r
}

// The solver takes positions for one if they agree in all that hooks have read so far.
func TestHooksThatReadOneThingAgreeWithMinimax(t *testing.T) {
	seeds := uint64(32)
	if testing.Short() {
		seeds = 8
	}
	for method := range reflect.TypeFor[triangles.Position]().Methods() {
		read := readers[method.Name]
		if read == nil {
			t.Fatalf("no hook here reads %s", method.Name)
		}
		onlyLate := func(p triangles.Position) int {
			if p.Score(1) < 2 {
				return 0
			}
			return read(p)
		}
		for seed := range seeds {
			for when, read := range map[string]reader{"always": read, "late": onlyLate} {
				g := scattered(6, seed, hooksOn(read, seed))
				if !narrowDown(g, naiveLines, rand.New(rand.NewPCG(seed, 0))) {
					continue
				}
				want := map[Move]int{}
				for _, m := range g.LegalMoves() {
					want[m] = marginOf(g, m, naive)
				}
				if diff := cmp.Diff(want, margins(must(ai.Analyze(t.Context(), g)))); diff != "" {
					t.Errorf("%s, read %s, seed %d (-want +got):\n%s", method.Name, when, seed, diff)
				}
			}
		}
	}
}

func TestAHookThatReadsTheScoresLetsOrdersOfPlayMeet(t *testing.T) {
	g := scattered(8, 1, Rules{Name: "first to 3", Ends: func(p triangles.Position) bool { return max(p.Score(1), p.Score(2)) >= 3 }})
	word := must(ai.Solve(t.Context(), scattered(8, 1, must(variant.Parse("first-to 3")))))
	// With every order of play apart, it takes millions.
	if hook := must(ai.Solve(t.Context(), g)); hook.Margin != word.Margin || hook.Nodes > 400_000 {
		t.Errorf("the hook gives %+v, and the word %+v", hook, word)
	}
}

// Where Allow bars some lines, those that are left open do not tell how many are drawn.
func TestAHookThatCountsTheLinesAgreesWithMinimax(t *testing.T) {
	for seed := range uint64(40) {
		g := scattered(7, seed, Rules{
			Name: "ten lines", ExtraMove: true,
			Allow: func(_ *triangles.Board, m Move) bool { return (uint64(m.A+2*m.B)+seed)%4 != 0 },
			Ends:  func(p triangles.Position) bool { return p.Len() == 10 },
		})
		if got, want := must(ai.Solve(t.Context(), g)).Margin, (minimax{}).value(g); got != want {
			t.Errorf("seed %d: margin %d, want %d", seed, got, want)
		}
	}
}

// Again is shown the line, so it can tell apart two positions of one shape.
func TestAHookThatLooksAtTheClosingLineAgreesWithMinimax(t *testing.T) {
	for seed := range uint64(20) {
		g := scattered(7, seed, Rules{
			Name: "odd ends", ExtraMove: true,
			Again: func(_ *triangles.Board, turn triangles.Turn) bool { return (turn.Move.A+turn.Move.B)%2 == 1 },
			Ends:  func(p triangles.Position) bool { return p.Len() == 12 },
		})
		narrowDown(g, 14, rand.New(rand.NewPCG(seed, 0)))
		want, known := map[Move]int{}, minimax{}
		for _, m := range g.LegalMoves() {
			want[m] = known.valueOf(g, m)
		}
		if diff := cmp.Diff(want, margins(must(ai.Analyze(t.Context(), g)))); diff != "" {
			t.Errorf("seed %d (-want +got):\n%s", seed, diff)
		}
	}
}
