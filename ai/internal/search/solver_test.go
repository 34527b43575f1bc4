package search

import (
	"errors"
	"math/bits"
	"math/rand/v2"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/triangles/triangles"
)

func TestAnswersAgreeWithMinimax(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		m := newModel(drawPuzzle(t, 13))
		c := Config{Threads: rapid.IntRange(1, 3).Draw(t, "threads"), Memory: plenty, Poll: goOn}
		checkAnswers(t, loaded(c, m.Puzzle), m)
		checkAnswers(t, loadedPlain(c, m.Puzzle), m)
	})
}

func TestCrampedAnswersAgreeWithMinimax(t *testing.T) {
	emptied := 0
	rapid.Check(t, func(t *rapid.T) {
		m := newModel(drawPuzzle(t, 10))
		s := cramped(m.Puzzle)
		checkAnswers(t, s, m)
		emptied += one(cap(s.workers[0].saved) > 0)
	})
	if emptied == 0 {
		t.Error("no store was ever emptied")
	}
}

// unreduced returns the same game with an Again hook, under which regions are told
// apart by the names of their lines and no reduction applies.
func unreduced(p Puzzle) Puzzle {
	extraMove := p.ExtraMove
	p.Regions, p.ExtraMove, p.Triangulates = slices.Clone(p.Regions), true, false
	for i := range p.Regions {
		p.Regions[i].Again = func(bool, int, []uint16) bool { return extraMove }
	}
	return p
}

// These puzzles are too large for minimax.
func TestReductionsChangeNoValue(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		p := drawPuzzle(t, 16)
		if p.Regions[0].Again != nil || modeOf(p).wide {
			t.Skip("nothing is reduced, or the values take too long to close in on")
		}
		c := Config{Memory: plenty, Poll: goOn}
		on, off := loaded(c, p), loaded(c, unreduced(p))
		if r := off.rules; !on.rules.anonymous || r.anonymous || r.chains || r.simplifies || r.even {
			t.Fatalf("the modes are %+v and %+v", on.rules.mode, r.mode)
		}
		if got, want := lineValues(on, p), lineValues(off, p); !slices.Equal(got, want) {
			t.Fatalf("values %v, want %v", got, want)
		}
	})
}

func TestWhatIsKnownChangesNoAnswer(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		m := newModel(drawPuzzle(t, 11))
		want, anyLine, slack := m.value(), rapid.IntRange(0, len(m.lines)-1), rapid.Int64Range(0, 5)
		q := Question{
			Only: -1, First: rapid.SliceOfN(anyLine, 0, 3).Draw(t, "first"), Guess: rapid.Int64Range(-MaxSwing, MaxSwing).Draw(t, "guess"),
			Low: want - slack.Draw(t, "below"), High: want + slack.Draw(t, "above"), Line: -1,
		}
		if rapid.Bool().Draw(t, "a line is known") {
			q.Line = anyLine.Draw(t, "line")
			q.Low = m.valueOf(q.Line)
		}
		c := Config{Memory: plenty, Poll: goOn}
		for _, s := range []answerer{loaded(c, m.Puzzle), loadedPlain(c, m.Puzzle)} {
			got := must(s.Answer(q))
			if got.Low != want || got.High != want || m.valueOf(got.Line) != want || q.Line >= 0 && q.Low == want && got.Line != q.Line {
				t.Fatalf("%T answers %+v with %+v, want %d", s, q, got, want)
			}
		}
	})
}

func TestTheFirstOfEqualLinesIsGiven(t *testing.T) {
	p := puzzleOf(false, true, each(1), ending(must(triangles.Ring(5)), MaxLines, nil))
	m, c := newModel(p), Config{Memory: plenty, Poll: goOn}
	given := map[int]bool{}
	for line := range m.lines {
		if m.valueOf(line) < m.value() {
			continue
		}
		q := Unknown()
		q.First, given[line] = []int{line, (line + 1) % len(m.lines)}, true
		for _, s := range []answerer{loaded(c, p), loadedPlain(c, p)} {
			if got := must(s.Answer(q)); got.Line != line {
				t.Errorf("%T gives line %d, though %d came first", s, got.Line, line)
			}
		}
	}
	if len(given) < 2 {
		t.Errorf("the best lines are %v, too few to choose from", given)
	}
}

// One solver serves puzzles of changing modes and sizes, as it does in a review.
func TestEarlierPuzzlesChangeNoAnswer(t *testing.T) {
	s := New(Config{Threads: 2, Memory: plenty, Poll: goOn})
	rapid.Check(t, func(t *rapid.T) {
		m := newModel(drawPuzzle(t, 12))
		s.Load(m.Puzzle)
		checkAnswers(t, s, m)
	})
}

// leastSwing returns the least that a puzzle may state as its Swing.
func leastSwing(p Puzzle) (most int64) {
	m := newModel(p)
	var finish func(open, drawn uint64)
	finish = func(open, drawn uint64) {
		if open != 0 {
			line := bits.TrailingZeros64(open)
			finish(open&(open-1)&^m.lines[line].cross, drawn|1<<line)
			if open&m.lines[line].cross != 0 {
				finish(open&(open-1), drawn)
			}
			return
		}
		var total int64
		first := 0
		for _, r := range p.Regions {
			for i, t := range r.Triangles {
				total += max(t.Worth, -t.Worth) * int64(one(m.lines[first].sides[i]&^drawn == 0))
			}
			first += len(r.Names)
		}
		most = max(most, total)
	}
	finish(m.now().open, 0)
	return most
}

// Swing caps the bounds on every position. When it has no slack, a cap that is one
// too low cuts off the games in which one player takes all.
func TestSwingWithNoSlack(t *testing.T) {
	sweeps := 0
	rapid.Check(t, func(t *rapid.T) {
		p := drawPuzzle(t, rapid.IntRange(3, 12).Draw(t, "lines"))
		p.Swing = leastSwing(p)
		m := newModel(p)
		checkAnswers(t, loaded(Config{Memory: plenty, Poll: goOn}, p), m)
		sweeps += one(p.Swing > 0 && max(m.value(), -m.value()) == p.Swing)
	})
	if sweeps == 0 {
		t.Error("no value reached its Swing")
	}
}

// The triangles together are worth more than an int64 holds, but those of one game
// are not. Only the cap keeps the bounds from overflowing.
func TestSwingCapsSumsThatWouldOverflow(t *testing.T) {
	// Ten lines that all cross, and each closes a triangle.
	fan := func() Region {
		r := Region{Names: make([]uint64, 10), Crosses: func(int, int) bool { return true }}
		for line := range uint8(len(r.Names)) {
			r.Triangles = append(r.Triangles, slices.Repeat([]Triangle{{Sides: [3]uint8{line, Drawn, Drawn}}}, 3)...)
		}
		return r
	}
	for seed := range uint64(8) {
		rng := rand.New(rand.NewPCG(seed, 0))
		regions := []Region{fan(), fan(), fan()}[:1+seed%3]
		most := MaxSwing / int64(3*len(regions))
		p := puzzleOf(seed%2 == 0, false, func() int64 { return most - rng.Int64N(most/8) }, regions...)
		m, c := newModel(p), Config{Memory: plenty, Poll: goOn}
		checkAnswers(t, loaded(c, p), m)
		checkAnswers(t, loadedPlain(c, p), m)
	}
}

// An entry holds its bounds in 16 bits only while the swing leaves room for that.
func TestSwingsRoundSixteenBits(t *testing.T) {
	for _, swing := range []int64{mostNarrowSwing, mostNarrowSwing + 1, 1<<15 - 1, 1 << 15, 1<<16 - 1} {
		for seed := range uint64(6) {
			rng := rand.New(rand.NewPCG(seed, 0))
			r := ending(must(triangles.Scatter(6, seed)), 11, rng)
			most := swing / leastSwing(puzzleOf(false, true, each(1), r))
			p := puzzleOf(seed%2 == 0, true, func() int64 { return most - rng.Int64N(9) }, r)
			p.Swing = swing
			checkAnswers(t, loaded(Config{Memory: plenty, Poll: goOn}, p), newModel(p))
		}
	}
}

func TestFullMemoryChangesNoAnswer(t *testing.T) {
	if testing.Short() {
		t.Skip("it takes long searches to fill the memory")
	}
	for extraMove, stars := range map[bool]int{false: 10, true: 8} {
		p := opening(stars, 2, extraMove)
		want := lineValues(loaded(Config{Memory: plenty, Poll: goOn}, p), p)
		s := loaded(Config{Memory: 1, Poll: goOn}, p)
		if got := lineValues(s, p); !slices.Equal(got, want) {
			t.Errorf("extra move %v: values %v, want %v", extraMove, got, want)
		}
		emptied := cap(s.workers[0].saved) > 0
		if entries := int64(len(s.table.buckets) * len(bucket{}) / s.table.stride); !emptied || s.nodes.Load() < 2*entries {
			t.Errorf("extra move %v: too small a test: emptied %v, %d nodes for %d entries", extraMove, emptied, s.nodes.Load(), entries)
		}
	}
}

var errStop = errors.New("stop")

// A stopper stops a search after ever more polls, so that it ends at last.
type stopper struct{ polls, stops int }

func (s *stopper) poll(Status) error {
	if s.polls++; s.polls < 1<<(s.stops/4) {
		return nil
	}
	s.polls, s.stops = 0, s.stops+1
	return errStop
}

// resume asks until there is an answer, with other hints each time. All that a
// stopped search says must be true.
func resume(t rapid.TB, s answerer, values []int64, rng *rand.Rand) {
	t.Helper()
	want := slices.Max(values)
	for q := Unknown(); ; {
		got, err := s.Answer(q)
		if got.Low > want || got.High < want || got.Line >= 0 && values[got.Line] < got.Low {
			t.Fatalf("%+v, %v; the lines are worth %v", got, err, values)
		}
		if err == nil && got.Low == got.High && got.Line >= 0 {
			return
		} else if !errors.Is(err, errStop) {
			t.Fatalf("%+v, %v; want an answer or Poll's error", got, err)
		}
		if q = Unknown(); rng.IntN(2) == 0 {
			q.Low, q.High, q.Line = got.Low, got.High, got.Line
		}
		q.First, q.Guess = rng.Perm(len(values))[:rng.IntN(min(4, len(values)))], want+rng.Int64N(9)-4
	}
}

func TestAStoppedAnswerCanBeResumed(t *testing.T) {
	stops := 0
	rapid.Check(t, func(t *rapid.T) {
		p, rng := drawPuzzle(t, 14), rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "hints"), 0))
		if modeOf(p).wide {
			p = drawPuzzle(t, 11) // closing in on such values takes many searches
		}
		values := lineValues(loaded(Config{Memory: plenty, Poll: goOn}, p), p)
		var stop stopper
		c := Config{Threads: rapid.IntRange(1, 2).Draw(t, "threads"), Memory: rapid.SampledFrom([]int64{plenty, 1}).Draw(t, "memory"), Poll: stop.poll}
		s := loaded(c, p)
		resume(t, s, values, rng)
		stops += stop.stops
		s.config.Poll = goOn
		if got := lineValues(s, p); !slices.Equal(got, values) {
			t.Fatalf("after %d stops the lines are worth %v, want %v", stop.stops, got, values)
		}
	})
	if stops < 20 {
		t.Errorf("only %d stops", stops)
	}
}

func TestAStoppedPlainAnswerCanBeResumed(t *testing.T) {
	stops := 0
	rapid.Check(t, func(t *rapid.T) {
		p, rng := drawPuzzle(t, 11), rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "hints"), 0))
		var stop stopper
		s := loadedPlain(Config{Memory: plenty, Poll: stop.poll}, p)
		resume(t, s, lineValues(loaded(Config{Memory: plenty, Poll: goOn}, p), p), rng)
		stops += stop.stops
		s.config.Poll = goOn
		checkAnswers(t, s, newModel(p))
	})
	if stops < 20 {
		t.Errorf("only %d stops", stops)
	}
}

// sumOf returns the puzzle of several positions played side by side.
func sumOf(games ...*triangles.Game) Puzzle {
	sum := Puzzle{Census: new(Census), Triangulates: true}
	for _, g := range games {
		p, _ := standardPuzzle(g)
		for _, r := range p.Regions {
			whole := region{graph: newGraph(r, 1, 1), open: firstLines(len(r.Names))}
			for i := range r.Triangles {
				whole.alive = append(whole.alive, uint16(i))
			}
			sum.Census.Lines += whole.finish().count()
			sum.Census.Rooms += int(whole.tally().room)
			sum.Regions = append(sum.Regions, r)
		}
	}
	return sum
}

// One region in twenty has no form, and a board seldom has it beside a larger one.
func TestSumsOfRegionsWithJoinsAgreeWithTheUncountedSearch(t *testing.T) {
	c, formless := Config{Memory: plenty, Poll: goOn}, 0
	for seed := range uint64(150) {
		rng := rand.New(rand.NewPCG(seed, 0))
		p := sumOf(playedDownTo(must(triangles.Scatter(7, seed)), 21, rng), playedDownTo(must(triangles.Scatter(6, seed)), 15, rng))
		uncounted := puzzleOf(false, true, each(1), p.Regions...)
		s := loaded(c, p)
		if got, want := lineValues(s, p), lineValues(loaded(c, uncounted), p); !slices.Equal(got, want) {
			t.Fatalf("seed %d: values %v, want %v", seed, got, want)
		}
		for w, id := s.workers[0], shapeID(2); id <= 2*w.pools[0].count; id += 2 {
			formless += one(w.shape(id).examined && w.shape(id).rest != 0)
		}
	}
	if formless < 10 {
		t.Errorf("only %d shapes have no form", formless)
	}
}
