package ai_test

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/triangles/triangles"
	"github.com/triangles/triangles/ai"
	"github.com/triangles/triangles/variant"
)

// floorPlan returns a grid of so many cells, set up with walls round each room. The
// first rooms, row by row, have the widths given, and every further cell is a room of
// its own. Rooms of 1, 2 and 3 cells have 2, 7 and 14 open lines.
func floorPlan(columns, rows int, r Rules, widths ...int) *Game {
	var doors []int
	left := 0
	for _, width := range widths {
		for x := 1; x < width; x++ {
			doors = append(doors, left+left/columns+x)
		}
		left += width
	}
	var walls []Move
	for s := range (columns + 1) * (rows + 1) {
		if s%(columns+1) < columns {
			walls = append(walls, triangles.Join(triangles.Star(s), triangles.Star(s+1)))
		}
		if s/(columns+1) < rows && !slices.Contains(doors, s) {
			walls = append(walls, triangles.Join(triangles.Star(s), triangles.Star(s+columns+1)))
		}
	}
	return must(triangles.NewGameFrom(must(triangles.Grid(columns+1, rows+1)), r, triangles.Setup{Lines: walls}))
}

// A roomSum is minimax on a sum of rooms. It knows a room by its whole game tree, played
// out on a board of its own, and a position by how many rooms have each tree.
type roomSum struct {
	lowestWins bool
	trees      map[string]int
	branches   [][]branch // per tree
	known      map[string]int
}

type branch struct {
	points, tree int
	again        bool
}

func (h *roomSum) treeOf(room *Game, seen map[string]int) int {
	if tree, ok := seen[room.Key()]; ok {
		return tree
	}
	var branches []branch
	for _, m := range room.LegalMoves() {
		turn := must(room.Play(m))
		branches = append(branches, branch{turn.Points, h.treeOf(room, seen), room.Rules().ExtraMove && turn.Closed != nil})
		room.Undo()
	}
	slices.SortFunc(branches, func(a, b branch) int { return strings.Compare(fmt.Sprint(a), fmt.Sprint(b)) })
	branches = slices.Compact(branches)
	text := fmt.Sprint(branches)
	if _, ok := h.trees[text]; !ok {
		h.trees[text], h.branches = len(h.branches), append(h.branches, branches)
	}
	seen[room.Key()] = h.trees[text]
	return h.trees[text]
}

func (h *roomSum) value(rooms []byte) int {
	best, found := h.known[string(rooms)]
	if found {
		return best
	}
	for tree, count := range rooms {
		if count == 0 {
			continue
		}
		for _, b := range h.branches[tree] {
			rooms[tree]--
			rooms[b.tree]++
			v := h.value(rooms)
			rooms[b.tree]--
			rooms[tree]++
			if !b.again {
				v = -v
			}
			if v += b.points; !found || v != best && (v < best) == h.lowestWins {
				best, found = v, true
			}
		}
	}
	h.known[string(rooms)] = best
	return best
}

// houseMargin returns the margin of a floorPlan of so many cells.
func houseMargin(cells int, r Rules, widths []int) int {
	h := roomSum{lowestWins: r.LowestWins, trees: map[string]int{}, known: map[string]int{}}
	counts := map[int]byte{}
	for _, width := range widths {
		counts[h.treeOf(floorPlan(width, 1, r, width), map[string]int{})]++
		cells -= width
	}
	counts[h.treeOf(floorPlan(1, 1, r), map[string]int{})] += byte(cells)
	rooms := make([]byte, len(h.branches))
	for tree, count := range counts {
		rooms[tree] = count
	}
	return h.value(rooms)
}

func TestEndingsOfManyRegions(t *testing.T) {
	for _, r := range []Rules{{}, {ExtraMove: true}, {LowestWins: true}, {ExtraMove: true, LowestWins: true}} {
		for _, c := range []struct {
			columns, rows int
			widths        []int
		}{{9, 7, []int{2}}, {8, 8, []int{2, 2}}, {9, 7, []int{2, 2, 2}}, {9, 7, []int{3}}, {8, 8, []int{2, 3}}} {
			g := floorPlan(c.columns, c.rows, r, c.widths...)
			if n := countOpen(g); n <= ai.MaxOpenLines {
				t.Fatalf("%+v: only %d lines are open", c, n)
			}
			checkMargin(t, g, houseMargin(c.columns*c.rows, r, c.widths))
		}
	}
}

// refusal returns Solve's error, or nil if it starts to search.
func refusal(t *testing.T, g *Game) error {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	_, err := ai.Solve(ctx, g, ai.OnProgress(func(ai.Progress) { cancel() }))
	if errors.Is(err, context.Canceled) {
		return nil
	}
	return err
}

func checkLimit(t *testing.T, most int, fits, over *Game) {
	t.Helper()
	if a, b := countOpen(fits), countOpen(over); a != most || b != most+1 {
		t.Fatalf("%d and %d lines are open, want %d and one more", a, b, most)
	}
	if err := refusal(t, fits); err != nil {
		t.Errorf("%d lines: %v", most, err)
	}
	if err := refusal(t, over); !errors.Is(err, ai.ErrTooLarge) || !strings.Contains(err.Error(), fmt.Sprint(most)) {
		t.Errorf("%d lines: %v, want too large, with the limit", most+1, err)
	}
}

func TestTheLimitOnARegion(t *testing.T) {
	const sides = "AB BC CD DE EF FG GH"
	ring, connected := must(triangles.Ring(17)), must(variant.Parse("connected"))
	checkLimit(t, 128, played(ring, Rules{}, sides+" HI"), played(ring, Rules{}, sides))
	checkLimit(t, 128, floorPlan(8, 8, connected), floorPlan(9, 7, connected, 2))
}

func TestTheLimitOnAllOpenLines(t *testing.T) {
	if testing.Short() {
		t.Skip("a large board")
	}
	crowded := func(twos, threes int) *Game {
		return floorPlan(30, 31, Rules{LowestWins: true}, slices.Concat(slices.Repeat([]int{2}, twos), []int{1}, slices.Repeat([]int{3}, threes))...)
	}
	checkLimit(t, 4096, crowded(4, 278), crowded(7, 277))
}

// Each cell is two points to whoever draws a diagonal in it.
func TestAnEndingOfNineHundredRegions(t *testing.T) {
	if testing.Short() {
		t.Skip("a large board")
	}
	checkMargin(t, floorPlan(29, 31, Rules{}), 2)
	checkMargin(t, floorPlan(29, 31, Rules{ExtraMove: true}), 2*29*31)
}
