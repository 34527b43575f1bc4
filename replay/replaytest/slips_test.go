package replaytest_test

import (
	"fmt"
	"math"
	"strings"
	"testing"

	"github.com/triangles/triangles"
	"github.com/triangles/triangles/replay/replaytest"
	"github.com/triangles/triangles/variant"
)

type (
	board    = *triangles.Board
	position = triangles.Position
	player   = triangles.Player
	rules    = triangles.Rules
)

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

// named gives all rules one name, so that only their play can tell them apart.
func named(r rules) rules {
	r.Name = ""
	if r.HasHooks() {
		r.Name = "mine"
	}
	return r
}

func words(format string) func(int) rules {
	return func(n int) rules { return must(variant.Parse(fmt.Sprintf(format, n))) }
}

func oneOf(texts ...string) func(int) rules {
	return func(n int) rules { return must(variant.Parse(texts[n])) }
}

func allow(f func(n int, b board, m triangles.Move) bool) func(int) rules {
	return func(n int) rules { return rules{Allow: func(b board, m triangles.Move) bool { return f(n, b, m) }} }
}

func permit(f func(n int, p position, m triangles.Move) bool) func(int) rules {
	return func(n int) rules { return rules{Permit: func(p position, m triangles.Move) bool { return f(n, p, m) }} }
}

func worth(f func(n int, b board, t triangles.Triangle) int) func(int) rules {
	return func(n int) rules { return rules{Worth: func(b board, t triangles.Triangle) int { return f(n, b, t) }} }
}

func ends(f func(n int, p position) bool) func(int) rules {
	return func(n int) rules { return rules{Ends: func(p position) bool { return f(n, p) }} }
}

func award(f func(n int, p position, turn triangles.Turn) int) func(int) rules {
	return func(n int) rules {
		return rules{Award: func(p position, turn triangles.Turn, who player) int {
			return when(who == turn.Player, f(n, p, turn), 0)
		}}
	}
}

func when(condition bool, yes, no int) int {
	if condition {
		return yes
	}
	return no
}

func rise(b board, m triangles.Move) int {
	dy := int(b.Point(m.A).Y - b.Point(m.B).Y)
	return max(dy, -dy)
}

// Each family is pinned at its first number, and must then fail at each of the others.
var families = []struct {
	name    string
	rules   func(int) rules
	numbers []int
}{
	{"first to 5", words("first-to %d"), []int{5, 4, 6, 50}},
	{"first to 40", words("first-to %d"), []int{40, 39, 41}},
	{"first to 101", words("first-to %d"), []int{101, 100, 102}},
	{"first to, by area", words("area, first-to %d"), []int{5000, 4999, 5001}},
	{"first to, three players", words("players 3, extra-move, first-to %d"), []int{25, 24, 26}},
	{"first to, with dice", words("dice 3, connected, first-to %d"), []int{17, 16, 18}},
	{"first to, on own sides", words("own-sides, first-to %d"), []int{6, 5, 7}},
	{"first to, covering", words("covering, first-to %d"), []int{12, 11, 13}},
	{"long lines", words("max-length %d"), []int{600, 599, 601}},
	{"short lines", words("area, max-length %d"), []int{3, 2, 4}},
	{"very long lines", words("connected, max-length %d"), []int{1_000_000, 999_999, 1_000_001}},
	{"players", words("players %d"), []int{7, 6, 8, 2}},
	{"two players", words("players %d"), []int{2, 3}},
	{"dice", words("dice %d"), []int{1, 2}},
	{"lines", words("lines 1 1 2 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 %d"), []int{2, 1, 3}},
	{"options", oneOf("area", "area, lowest-wins", "area, extra-move", "area, players 3", "standard"), []int{0, 1, 2, 3, 4}},
	{"options taken away", oneOf("extra-move, lowest-wins", "extra-move", "lowest-wins"), []int{0, 1, 2}},
	{"words taken away", oneOf(
		"own-sides, connected, star-inside, first-to 9", "connected, star-inside, first-to 9", "own-sides, star-inside, first-to 9",
		"own-sides, connected, first-to 9", "own-sides, connected, star-inside"), []int{0, 1, 2, 3, 4}},
	{"covering", oneOf("covering", "star-inside"), []int{0, 1}},
	{"neighbours", oneOf("neighbours", "standard", "neighbours, max-length 300", "neighbours, connected"), []int{0, 1, 2, 3}},
	{"a worth", worth(func(n int, _ board, _ triangles.Triangle) int { return n }), []int{2, 3, 1, 0}},
	{"a large triangle", worth(func(n int, b board, t triangles.Triangle) int { return when(b.DoubleArea(t).Int64() > int64(n), 2, 1) }), []int{777, 776, 778}},
	{"a corner", worth(func(n int, _ board, t triangles.Triangle) int { return when(t.C == 11, n, 1) }), []int{2, 3, 1}},
	{"stars inside", func(n int) rules {
		return rules{Counts: func(b board, t triangles.Triangle) bool { return len(b.Inside(t)) <= n }}
	}, []int{1, 0, 2}},
	{"a bonus for two", award(func(n int, _ position, t triangles.Turn) int { return when(len(t.Closed) == 2, n, t.Points) }), []int{3, 4, 2}},
	{"a late bonus", award(func(n int, p position, t triangles.Turn) int { return when(p.Score(t.Player) >= n, 2, 1) * t.Points }), []int{20, 19, 21}},
	{"an early and a late bonus", award(func(n int, p position, t triangles.Turn) int {
		return when(p.Len() < 5 || p.Score(t.Player) >= n, 2, 1) * t.Points
	}), []int{20, 19, 21}},
	{"every nth line", allow(func(n int, _ board, m triangles.Move) bool { return int(m.A+m.B)%n != 0 }), []int{6, 3, 12}},
	{"one more line", allow(func(n int, _ board, m triangles.Move) bool { return m.A != 0 || int(m.B) > n }), []int{3, 2, 4}},
	{"steep lines", allow(func(n int, b board, m triangles.Move) bool { return rise(b, m) <= n }), []int{50, 49, 51}},
	{"level lines", allow(func(n int, b board, m triangles.Move) bool { return rise(b, m) >= n }), []int{1, 0, 2}},
	{"lines at a star", permit(func(n int, p position, m triangles.Move) bool { return max(p.Degree(m.A), p.Degree(m.B)) < n }), []int{6, 5, 7}},
	{"lines in all", permit(func(n int, p position, _ triangles.Move) bool { return p.Len() < n }), []int{40, 39, 41}},
	{"recent stars", permit(func(n int, p position, m triangles.Move) bool { return p.Len() < n || p.Turn(p.Len()-n).Move.A != m.A }), []int{1, 2}},
	{"a lead", ends(func(n int, p position) bool { return max(p.Score(1)-p.Score(2), p.Score(2)-p.Score(1)) >= n }), []int{10, 9, 11}},
	{"a length", ends(func(n int, p position) bool { return p.Len() >= n }), []int{100, 99, 101}},
	{"again", func(n int) rules {
		return rules{Again: func(_ board, t triangles.Turn) bool { return len(t.Closed) >= n }}
	}, []int{2, 1, 3}},
	{"lead by 2", ends(func(n int, p position) bool { return top(p) >= 11 && gap(p) >= n }), []int{2, 0}},
	{"either player", ends(func(n int, p position) bool { return p.Score(1) >= 10 || p.Score(player(n)) >= 10 }), []int{2, 1}},
	{"a score to jump over", ends(func(n int, p position) bool { return top(p) >= 11 && top(p) <= n }), []int{9999, 11}},
	{"a gap to jump over", ends(func(n int, p position) bool { return gap(p) >= 4 && gap(p) <= n }), []int{9999, 4}},
	{"long lines, and first to", func(n int) rules {
		r := ends(func(n int, p position) bool { return top(p) >= n })(n)
		r.Allow = func(b board, m triangles.Move) bool { return length(b, m) >= 50 }
		return r
	}, []int{15, 50}},
	{"points or lines", ends(func(n int, p position) bool { return top(p) >= 10 || p.Len() >= n }), []int{40, 50}},
	{"lines at both stars", permit(func(n int, p position, m triangles.Move) bool {
		return max(p.Degree(m.A), p.Degree(m.B)) < 5 && p.Degree(m.A)+p.Degree(m.B) < n
	}), []int{9999, 8}},
	{"a late star", worth(func(n int, _ board, t triangles.Triangle) int { return when(t.C >= 12, n, 2) }), []int{2, 7}},
	{"a negative x", worth(func(n int, b board, t triangles.Triangle) int { return when(b.Point(t.A).X < 0, n, 2) }), []int{2, 7}},
	{"first to 700", words("first-to %d"), []int{700, 699, 701}},
}

func top(p position) int { return max(p.Score(1), p.Score(2)) }
func gap(p position) int { return max(p.Score(1)-p.Score(2), p.Score(2)-p.Score(1)) }

func length(b board, m triangles.Move) float64 {
	p, q := b.Point(m.A), b.Point(m.B)
	return math.Hypot(float64(p.X)-float64(q.X), float64(p.Y)-float64(q.Y))
}

func TestGoldenFailsOnEveryChange(t *testing.T) {
	for i, family := range families {
		t.Run(family.name, func(t *testing.T) {
			if testing.Short() && i%8 > 0 {
				t.Skip("-short")
			}
			t.Parallel()
			pinned := named(family.rules(family.numbers[0]))
			text := must(replaytest.Pin(pinned))
			if rows := strings.Count(text, "\n"); rows > 500 {
				t.Errorf("the file has %d rows", rows)
			}
			if !must(replaytest.PlaysAlike(text, pinned)) {
				t.Fatal("the same rules fail")
			}
			for _, n := range family.numbers[1:] {
				if must(replaytest.PlaysAlike(text, named(family.rules(n)))) {
					t.Errorf("%d passes for %d", n, family.numbers[0])
				}
			}
		})
	}
}
