package replaytest_test

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/triangles/triangles"
	"github.com/triangles/triangles/replay/replaytest"
)

var houseRules = flag.Int("house-rules", 24, "how many house rules to test the promise of Golden on")

// A condition compares something that a hook can measure with a number.
type condition struct {
	measure    int
	comparison string
	number     int
	who        player // 0 for the one whom it concerns, or for either
}

// measures are in the order of the hooks that they serve. Each has the range of its ordinary values.
var measures = []struct {
	name      string
	low, high int
}{
	{"Allow by length", 100, 1000}, {"Allow by star", 3, 28},
	{"Counts by width", 50, 700}, {"Worth by width", 50, 700}, {"Worth by corner", 3, 28}, {"Again by points", 1, 2},
	{"Permit by degree", 3, 9}, {"Permit by score", 2, 20},
	{"Award by score", 2, 20}, {"Award by lines", 5, 70}, {"Award by degree", 3, 9},
	{"Next by lines", 5, 70}, {"Next by lead", 1, 6},
	{"Ends by score", 3, 26}, {"Ends by lead", 2, 9}, {"Ends by lines", 10, 75},
}

func (c condition) String() string {
	return fmt.Sprintf("%s %s %d for player %d", measures[c.measure].name, c.comparison, c.number, c.who)
}

// holds tests the value of the condition's player, or else that of each of the usual ones.
func (c condition) holds(value func(player) int, usual ...player) bool {
	if c.who != 0 {
		usual = []player{c.who}
	}
	return slices.ContainsFunc(usual, func(p player) bool {
		v := value(p)
		return c.comparison == ">=" && v >= c.number || c.comparison == ">" && v > c.number || c.comparison == "==" && v == c.number
	})
}

// holdsFor is holds for a value that belongs to one player.
func (c condition) holdsFor(owner player, value int) bool {
	return (c.who == 0 || c.who == owner || owner == 0) && c.holds(func(player) int { return value }, owner)
}

func (c condition) setHook(r *rules) {
	width := func(b board, t triangles.Triangle) int {
		xs := []int64{b.Point(t.A).X, b.Point(t.B).X, b.Point(t.C).X}
		return int(min(uint64(slices.Max(xs)-slices.Min(xs)), 9999))
	}
	lead := func(p position) func(player) int {
		return func(who player) int { return p.Score(who) - p.Score(3-who) }
	}
	bonus := func(earns func(position, triangles.Turn) bool) {
		r.Award = award(func(_ int, p position, t triangles.Turn) int { return t.Points * when(earns(p, t), 2, 1) })(0).Award
	}
	again := func(earns func(position) bool) {
		r.Next = func(p position, next player) player { return player(when(earns(p), int(p.ToMove()), int(next))) }
	}
	switch measures[c.measure].name {
	case "Allow by length":
		r.Allow = func(b board, m triangles.Move) bool { return !c.holdsFor(0, int(min(length(b, m), 9999))) }
	case "Allow by star":
		r.Allow = func(_ board, m triangles.Move) bool { return !c.holdsFor(0, int(m.B-m.A)) }
	case "Counts by width":
		r.Counts = func(b board, t triangles.Triangle) bool { return !c.holdsFor(0, width(b, t)) && b.Empty(t) }
	case "Worth by width":
		r.Worth = func(b board, t triangles.Triangle) int { return when(c.holdsFor(0, width(b, t)), 3, 1) }
	case "Worth by corner":
		r.Worth = func(_ board, t triangles.Triangle) int { return when(c.holdsFor(0, int(t.C)), 2, 1) }
	case "Again by points":
		r.Again = func(_ board, t triangles.Turn) bool { return c.holdsFor(t.Player, t.Points) }
	case "Permit by degree":
		r.Permit = func(p position, m triangles.Move) bool {
			return !c.holdsFor(p.ToMove(), max(p.Degree(m.A), p.Degree(m.B)))
		}
	case "Permit by score":
		r.Permit = func(p position, m triangles.Move) bool { return m.A > 0 || !c.holds(p.Score, p.ToMove()) }
	case "Award by score":
		bonus(func(p position, t triangles.Turn) bool { return c.holds(p.Score, t.Player) })
	case "Award by lines":
		bonus(func(p position, t triangles.Turn) bool { return c.holdsFor(t.Player, p.Len()) })
	case "Award by degree":
		bonus(func(p position, t triangles.Turn) bool { return c.holdsFor(t.Player, p.Degree(t.Move.A)) })
	case "Next by lines":
		again(func(p position) bool { return p.Len()%7 == 0 && c.holdsFor(p.ToMove(), p.Len()) })
	case "Next by lead":
		again(func(p position) bool { return c.holds(lead(p), 3-p.ToMove()) })
	case "Ends by score":
		r.Ends = func(p position) bool { return c.holds(p.Score, 1, 2) }
	case "Ends by lead":
		r.Ends = func(p position) bool { return c.holds(lead(p), 1, 2) }
	case "Ends by lines":
		r.Ends = func(p position) bool { return c.holdsFor(p.ToMove(), p.Len()) }
	}
}

// slips returns the condition with another number, comparison or player.
func (c condition) slips() []condition {
	slips := slices.Repeat([]condition{c}, 7)
	slips[0].number++
	slips[1].number--
	slips[2].number += 10
	slips[3].comparison = ">"
	slips[4].comparison = "=="
	slips[5].who = 1
	slips[6].who = 2
	return slips
}

func rulesOf(extraMove bool, conditions ...condition) rules {
	r := rules{Name: "house", ExtraMove: extraMove}
	for _, c := range conditions {
		c.setHook(&r)
	}
	return r
}

// differ plays random lines on a board under two rules, and reports whether anything differs.
func differ(b board, seed uint64, one, other rules) bool {
	rng, g, h := rand.New(rand.NewPCG(seed, 1)), must(triangles.NewGame(b, one)), must(triangles.NewGame(b, other))
	var legal, otherLegal []triangles.Move
	for {
		legal, otherLegal = g.AppendLegalMoves(legal[:0]), h.AppendLegalMoves(otherLegal[:0])
		if !slices.Equal(legal, otherLegal) || g.Over() {
			return !slices.Equal(legal, otherLegal)
		}
		m := legal[rng.IntN(len(legal))]
		if !slices.Equal(must(g.Play(m)).Closed, must(h.Play(m)).Closed) || g.Score(1) != h.Score(1) || g.Score(2) != h.Score(2) || g.ToMove() != h.ToMove() {
			return true
		}
	}
}

// Golden fails for any change that alters one in twenty ordinary games of up to 30 stars.
// Each house rule has two hooks, and the slips are made in the second.
func TestThePromiseOfGolden(t *testing.T) {
	if testing.Short() {
		t.Skip("-short")
	}
	t.Parallel()
	var boards []board
	for i := range 108 {
		boards = append(boards, must(triangles.Scatter(4+i%27, 1<<40+uint64(i))))
	}
	var promised, nearTheLimit, rarer, rarerCaught int
	for i := range *houseRules {
		rng := rand.New(rand.NewPCG(uint64(i), 2))
		anyCondition := func(measure int) condition {
			m := measures[measure]
			return condition{measure: measure, comparison: ">=", number: m.low + rng.IntN(m.high-m.low+1)}
		}
		extraMove, first, second := rng.IntN(3) == 0, anyCondition(rng.IntN(len(measures))), anyCondition(i%len(measures))
		pinned := rulesOf(extraMove, first, second)
		text := must(replaytest.Pin(pinned))
		for _, slip := range second.slips() {
			changed, altered := rulesOf(extraMove, first, slip), 0
			for seed, b := range boards {
				altered += when(differ(b, uint64(seed), pinned, changed), 1, 0)
			}
			if altered == 0 {
				continue
			}
			caught := !must(replaytest.PlaysAlike(text, changed))
			if 20*altered < len(boards) {
				rarer++
				rarerCaught += when(caught, 1, 0)
				continue
			}
			promised++
			nearTheLimit += when(5*altered < len(boards), 1, 0)
			if !caught {
				t.Errorf("%v, and %v: %v alters %d of %d games, and passes", first, second, slip, altered, len(boards))
			}
		}
	}
	t.Logf("%d slips alter one game in 20 or more, %d of them fewer than one in 5; of %d rarer ones, %d are caught", promised, nearTheLimit, rarer, rarerCaught)
	if promised < 3**houseRules || nearTheLimit < promised/20 {
		t.Error("those are too few to test the promise")
	}
}
