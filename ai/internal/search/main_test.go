package search

import (
	"math"
	"math/bits"
	"math/rand/v2"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/triangles/triangles"
	"github.com/triangles/triangles/internal/gen"
	"github.com/triangles/triangles/internal/plane"
)

func TestMain(m *testing.M) {
	gen.Seed(200)
	m.Run()
}

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

const plenty = 16 << 20 // bytes

func goOn(Status) error { return nil }

// regionOf returns the open lines of a standard game, with each triangle worth 1.
func regionOf(g *triangles.Game) Region {
	b, lines := g.Board(), g.LegalMoves()
	r := Region{Names: make([]uint64, len(lines)), Crosses: func(i, j int) bool { return b.Crosses(lines[i], lines[j]) }}
	for c := range triangles.Star(b.Len()) {
		for a := range c * c {
			if a/c >= a%c {
				continue
			}
			t, stated := triangles.Tri(a/c, a%c, c), Triangle{Worth: 1}
			_, closed := g.ClosedBy(t)
			closable := b.Empty(t) && !closed
			for i, side := range t.Sides() {
				line := slices.Index(lines, side)
				if _, drawn := g.DrawnBy(side); drawn {
					line = Drawn
				}
				stated.Sides[i], closable = uint8(line), closable && line >= 0
			}
			if closable {
				r.Triangles = append(r.Triangles, stated)
			}
		}
	}
	return r
}

// ending returns a position on a board with at most so many open lines.
func ending(b *triangles.Board, most int, rng *rand.Rand) Region {
	return regionOf(playedDownTo(b, most, rng))
}

func playedDownTo(b *triangles.Board, most int, rng *rand.Rand) *triangles.Game {
	g := must(triangles.NewGame(b, triangles.Rules{}))
	for lines := g.LegalMoves(); len(lines) > most; lines = g.LegalMoves() {
		must(g.Play(lines[rng.IntN(len(lines))]))
	}
	return g
}

// standardPuzzle returns a position of the standard game with its census, and the
// open lines of its regions that have a join left.
func standardPuzzle(g *triangles.Game) (p Puzzle, lines []triangles.Move) {
	all, open, groups := regionOf(g), g.LegalMoves(), plane.GroupsOf(g)
	p.Census, p.Triangulates = new(Census), true
	left := region{graph: newGraph(all, 1, 1), open: firstLines(len(open))}
	for i := range all.Triangles {
		left.alive = append(left.alive, uint16(i))
	}
	for more, rest := true, (region{}); more; left = rest {
		more = left.split(&rest)
		t := left.tally()
		p.Census.Lines += left.finish().count()
		p.Census.Rooms += int(t.room) + one(t.quad)
		p.Census.Quads += one(t.quad)
		if t.joins == 0 {
			continue
		}
		var own []triangles.Move
		var r Region
		numbers := map[uint8]uint8{Drawn: Drawn}
		for ; !left.open.empty(); left.open = left.open.withoutFirst() {
			m := open[left.open.first()]
			numbers[uint8(left.open.first())], own = uint8(len(own)), append(own, m)
			r.Names, r.Groups = append(r.Names, uint64(m.A<<16|m.B)), append(r.Groups, [2]int{int(groups.Of[m.A]), int(groups.Of[m.B])})
		}
		r.Crosses = func(a, b int) bool { return g.Board().Crosses(own[a], own[b]) }
		for _, i := range left.alive {
			sides := all.Triangles[i].Sides
			r.Triangles = append(r.Triangles, Triangle{[3]uint8{numbers[sides[0]], numbers[sides[1]], numbers[sides[2]]}, 1})
		}
		p.Regions, lines = append(p.Regions, r), append(lines, own...)
	}
	return p, lines
}

// tangle returns lines that cross and make triangles at random, as on no board.
func tangle(lines int, rng *rand.Rand) Region {
	cross := make([]uint64, lines)
	for range rng.IntN(2*lines + 1) {
		if a, b := rng.IntN(lines), rng.IntN(lines); a != b {
			cross[a], cross[b] = cross[a]|1<<b, cross[b]|1<<a
		}
	}
	r := Region{Names: make([]uint64, lines), Crosses: func(a, b int) bool { return cross[a]>>b&1 != 0 }}
	for range rng.IntN(2*lines + 1) {
		t, barred := Triangle{Sides: [3]uint8{Drawn, Drawn, Drawn}, Worth: 1}, uint64(0)
		for i := range 1 + rng.IntN(3) {
			if line := rng.IntN(lines); barred>>line&1 == 0 {
				t.Sides[i], barred = uint8(line), barred|1<<line|cross[line]
			}
		}
		r.Triangles = append(r.Triangles, t)
	}
	return r
}

// puzzleOf names the lines of some regions, and gives their triangles worths. Its
// Swing is the sum of all of those.
func puzzleOf(extraMove, triangulates bool, worth func() int64, regions ...Region) Puzzle {
	p, name := Puzzle{Regions: regions, ExtraMove: extraMove, Triangulates: triangulates}, uint64(0)
	for _, r := range regions {
		for i := range r.Names {
			r.Names[i], name = name, name+1
		}
		for i := range r.Triangles {
			w := worth()
			r.Triangles[i].Worth, p.Swing = w, min(p.Swing+max(w, -w), MaxSwing)
		}
	}
	return p
}

func each(worth int64) func() int64 { return func() int64 { return worth } }

// opening returns the puzzle of an empty board.
func opening(stars int, seed uint64, extraMove bool) Puzzle {
	return puzzleOf(extraMove, true, each(1), ending(must(triangles.Scatter(stars, seed)), MaxLines, nil))
}

// drawPuzzle draws a puzzle of any mode, of up to three regions and so many lines.
func drawPuzzle(t *rapid.T, most int) Puzzle {
	rng := rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "seed"), 0))
	onBoards := rapid.IntRange(0, 2).Draw(t, "kind") > 0
	var regions []Region
	for n := rapid.IntRange(1, 3).Draw(t, "regions"); n > 0; n-- {
		r := tangle(most/n, rng)
		if onBoards {
			r = ending(gen.Board(t, 4, 9), most/n, rng)
		}
		if most -= len(r.Names); len(r.Names) > 0 {
			regions = append(regions, r)
		}
	}
	if regions == nil {
		t.Skip("no line is open")
	}
	worths := []func() int64{
		each(1), each(1), each(1), each(-1), each(7),
		func() int64 { return rng.Int64N(3) },
		func() int64 { return 3 * (rng.Int64N(7) - 3) },
		func() int64 { return rng.Int64N(9000) - 1000 },
		func() int64 { return rng.Int64N(1<<50) - 1<<48 },
	}
	p := puzzleOf(rng.IntN(2) == 0, onBoards && rng.IntN(4) > 0, worths[rng.IntN(len(worths))], regions...)
	if salt := rng.Uint64(); rng.IntN(5) == 0 {
		for i := range p.Regions {
			p.Regions[i].Again = func(first bool, line int, closed []uint16) bool {
				return mix(salt+uint64(one(first)+2*line+256*int(slices.Max(closed))))%3 > 0
			}
		}
	}
	return p
}

// A model plays a puzzle of up to 30 lines as its doc comments say. It is a [Game],
// and value is the definition of best play.
type model struct {
	Puzzle
	lines []modelLine
	path  []state
	known map[uint64]int64
}

type modelLine struct {
	region, first int // its region, and that one's first line
	cross         uint64
	sides         []uint64 // per triangle of its region
}

type state struct {
	open, drawn uint64
	second      bool // the other player is to move
}

func newModel(p Puzzle) *model {
	m := &model{Puzzle: p, known: map[uint64]int64{}}
	for i, r := range p.Regions {
		first, sides := len(m.lines), make([]uint64, len(r.Triangles))
		for j, t := range r.Triangles {
			for _, side := range t.Sides {
				sides[j] |= 1 << side << first // nothing for Drawn
			}
		}
		for a := range r.Names {
			line := modelLine{region: i, first: first, sides: sides}
			for b := range r.Names {
				line.cross |= uint64(one(a != b && r.Crosses(a, b))) << (first + b)
			}
			m.lines = append(m.lines, line)
		}
	}
	m.path = []state{{open: 1<<len(m.lines) - 1}}
	return m
}

func (m *model) now() state { return m.path[len(m.path)-1] }
func (m *model) Undo()      { m.path = m.path[:len(m.path)-1] }
func (m *model) Over() bool { return false }

func (m *model) Key() (uint64, uint16, Detail) {
	return mix(m.now().drawn<<1 | uint64(one(m.now().second))), 0, Nothing
}

func (m *model) Play(line int) (gain int64, again, ok bool, err error) {
	s, l := m.now(), &m.lines[line]
	r := &m.Regions[l.region]
	var closed []uint16
	for i, sides := range l.sides {
		if sides&^s.drawn == 1<<line {
			gain, again = gain+r.Triangles[i].Worth, m.ExtraMove
			if r.Again != nil {
				closed = append(closed, uint16(i))
			}
		}
	}
	again = again && (r.Again == nil || r.Again(!s.second, line-l.first, closed))
	m.path = append(m.path, state{s.open &^ l.cross &^ (1 << line), s.drawn | 1<<line, s.second == again})
	return gain, again, true, nil
}

func (m *model) Capped() bool { return true }

func (m *model) value() int64 {
	key, _, _ := m.Key()
	best, ok := m.known[key]
	if ok || m.now().open == 0 {
		return best
	}
	best = math.MinInt64
	for open := m.now().open; open != 0; open &= open - 1 {
		best = max(best, m.valueOf(bits.TrailingZeros64(open)))
	}
	m.known[key] = best
	return best
}

func (m *model) valueOf(line int) int64 {
	gain, again, _, _ := m.Play(line)
	defer m.Undo()
	if again {
		return gain + m.value()
	}
	return gain - m.value()
}

// flat returns all the lines as one region, for a plain solver.
func (m *model) flat() Region {
	flat := Region{Crosses: func(a, b int) bool { return m.lines[a].cross>>b&1 != 0 }}
	for _, r := range m.Regions {
		for _, t := range r.Triangles {
			for i, side := range t.Sides {
				t.Sides[i] = uint8(min(int(side)+len(flat.Names), Drawn))
			}
			flat.Triangles = append(flat.Triangles, t)
		}
		flat.Names = append(flat.Names, r.Names...)
	}
	return flat
}

// An answerer is a Solver or a Plain.
type answerer interface {
	Answer(Question) (Status, error)
}

func loaded(c Config, p Puzzle) *Solver {
	s := New(c)
	s.Load(p)
	return s
}

func loadedPlain(c Config, p Puzzle) *Plain {
	s, m := NewPlain(c), newModel(p)
	s.Load(m.flat(), WordRules{}, m)
	return s
}

// cramped returns a solver with room for just a few shapes and entries.
func cramped(p Puzzle) *Solver {
	s := New(Config{Poll: goOn})
	s.config.Memory, s.table = 12<<10, newTable(0, 1, usualStart)
	s.Load(p)
	return s
}

// lineValues asks for the value of each line of a puzzle.
func lineValues(s answerer, p Puzzle) (values []int64) {
	for _, r := range p.Regions {
		for range r.Names {
			q := Unknown()
			q.Only = len(values)
			values = append(values, must(s.Answer(q)).Low)
		}
	}
	return values
}

// checkAnswers holds the best line and then every line to the model.
func checkAnswers(t rapid.TB, s answerer, m *model) {
	t.Helper()
	got, want := must(s.Answer(Unknown())), m.value()
	if got.Low != want || got.High != want || m.valueOf(got.Line) != want {
		t.Fatalf("%+v, whose line reaches %d; want %d", got, m.valueOf(got.Line), want)
	}
	for line, got := range lineValues(s, m.Puzzle) {
		if want := m.valueOf(line); got != want {
			t.Fatalf("line %d is worth %d, want %d", line, got, want)
		}
	}
}
