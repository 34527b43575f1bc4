package search

import (
	"cmp"
	"math"
	"slices"
	"sync/atomic"

	"github.com/triangles/triangles/ai/internal/work"
)

// Config limits a [Solver].
type Config struct {
	Threads int
	Memory  int64 // in bytes
	// Poll is called often, on the goroutine that called the solver. If it returns
	// an error, the search stops and returns that.
	Poll func(Status) error
	// Weights, if set, order the moves in place of the tuned ones.
	Weights *Weights
}

// Status is how far a search has come.
type Status struct {
	Nodes int64 // positions searched since the solver was made
	Work  int64 // Nodes, plus the cost of making shapes in the same unit
	// The value is from Low to High, and Line is known to reach Low; it is -1 until
	// such a line is found.
	Low, High int64
	Line      int
}

// A Question asks for the value of a position, and a line that reaches it.
type Question struct {
	Only  int   // the one line to try, or -1 for all
	First []int // lines to try before the others, in this order
	Guess int64 // a good one saves time
	// The value is known to be from Low to High. If Line is not -1, it is known to
	// reach Low, and is the answer unless another is better.
	Low, High int64
	Line      int
}

// Unknown returns the question of which nothing is known.
func Unknown() Question {
	return Question{Only: -1, Guess: noGuess, Low: -2 * MaxSwing, High: 2 * MaxSwing, Line: -1}
}

const noGuess = math.MinInt64

func (q Question) guessOr(usual int64) int64 {
	if q.Guess == noGuess {
		return usual
	}
	return q.Guess
}

// A Solver finds values in one puzzle after another. What it learns in one call
// serves the next.
type Solver struct {
	config  Config
	table   *table // made by the first Load
	workers []*worker
	graphs  uint64 // made so far

	rules  rules
	root   *root
	moves  []rootMove // the root's, in the order for the question at hand
	active int        // how many workers the puzzle is worth
	status Status
	err    error

	nodes, work atomic.Int64
	stop        atomic.Bool
	marks       []atomic.Uint64 // key.a of positions that some worker is in
}

// minSharedLines is the least size of position that is worth sharing among workers.
const minSharedLines = 12

// fixedBytes is set aside for the puzzle, its graphs and the marks. It is enough for
// MaxLines lines with all their triangles.
const fixedBytes = 384 << 10

// New returns a solver, which needs a puzzle from [Solver.Load].
func New(c Config) *Solver {
	const (
		workerBytes = 1 << 19  // the least that makes a further worker useful
		stackBytes  = 96 << 10 // for a worker's scratch space and stacks
		leastMemory = 96 << 10 // with less, even a small search would forget all it learns
	)
	c.Threads = max(min(c.Threads, int(min(c.Memory/workerBytes, 1024))), 1)
	c.Memory = max(c.Memory-int64(fixedBytes+c.Threads*stackBytes), leastMemory)
	c.Weights = cmp.Or(c.Weights, &tuned)
	return &Solver{config: c}
}

// Load sets the puzzle to solve. It must keep to the limits stated by
// this package's constants.
func (s *Solver) Load(p Puzzle) {
	m := modeOf(p)
	r := rules{
		mode: m, coinMoves: newCoinMoves(m), weights: s.config.Weights,
		swing: p.Swing / m.unit, parity: int64(one(m.even)), small: smallShape(m, p.Regions),
	}
	if r.countsGroups {
		r.swing = mostNarrowSwing // as a value in the table leaves out the rooms, it is far less
	}
	if r.simplifies {
		r.alone = appraiseCoinSets(&r.coinMoves)
		r.swing += coinSet(simpleCoinSets - 1).swing() // a form may have coins that its region lacks
	}

	graphs := make([]*graph, len(p.Regions))
	var lines, triangles int
	for i, region := range p.Regions {
		s.graphs++
		graphs[i] = newGraph(region, r.unit, mix(s.graphs))
		lines, triangles = lines+len(region.Names), max(triangles, len(region.Triangles))
	}
	start := usualStart
	s.active = s.config.Threads
	if lines < minSharedLines {
		s.active, start = 1, smallStart
	}
	if s.table == nil {
		s.table = newTable(s.config.Memory/4, s.config.Threads, start)
	}
	if r.mode != s.rules.mode {
		s.table.reset(r.wide)
		for _, w := range s.workers {
			w.forget()
			w.pass = 0
		}
	}
	s.rules = r

	for len(s.workers) < s.active {
		s.workers = append(s.workers, s.newWorker())
	}
	for _, w := range s.workers {
		w.rules, w.shared = r, s.active > 1
		if r.countsGroups && w.pass == 0 {
			w.addPass()
		}
		// Shapes of earlier puzzles are still in use, so this never shrinks.
		w.selected = slices.Grow(w.selected[:0], max(triangles, cap(s.workers[0].selected)))
	}
	s.root = newRoot(&s.workers[0].shapes, graphs, p.Census)
}

// AddLine gives a puzzle with a Census one more line, and returns its number. Any line of
// a region with no join left is worth the same as all that are like it. For a best line to be
// among the puzzle's, it is enough to add each kind of double and capture that there is.
func (s *Solver) AddLine(line SettledLine) (number int) {
	number = len(s.root.moves)
	s.root.moves = append(s.root.moves, rootMove{move{gain: int64(line.Closes)}, -1, line, number})
	if line.Closes > 0 && line.MakesQuad == 0 { // which is mostly best
		toFront(s.root.moves)
	}
	return number
}

func (s *Solver) newWorker() *worker {
	if len(s.workers) == 1 {
		s.marks = make([]atomic.Uint64, 1<<12)
	}
	w := &worker{solver: s, table: s.table}
	w.store = newStore(s.config.Memory / 4 * 3 / int64(s.config.Threads))
	w.mayExamine = func() bool { return w.goesOn() && !w.pools[0].full() }
	return w
}

// smallShape returns the most lines in a shape that is examined in full when it is
// made. Past that, the moves that no search would have tried cost more than is
// saved. But every further region multiplies a search, so among several it pays to
// examine all but the largest.
func smallShape(m mode, regions []Region) int {
	if !m.simplifies && !m.chains || m.countsGroups {
		return 0
	}
	const least, most = 10, 26
	sizes := []int{0, 0, 0}
	for _, r := range regions {
		sizes = append(sizes, len(r.Names))
	}
	slices.Sort(sizes)
	return max(least, min(sizes[len(sizes)-3], most))
}

// Answer closes in on a value by asking whether it reaches one threshold after
// another. The first few follow the guess, which is mostly near; after those it
// halves the range, as worths may be in the millions.
//
// It ends when Low meets High and Line reaches them. With an error, the status is
// as far as it got.
func (s *Solver) Answer(q Question) (Status, error) {
	s.moves = append(s.moves[:0], s.root.moves...)
	moves, guess := s.moves, q.guessOr(s.root.guess)/s.rules.unit
	for _, line := range slices.Backward(q.First) {
		i := slices.IndexFunc(moves, func(m rootMove) bool { return m.number == line })
		toFront(moves[:i+1])
	}
	if q.Only >= 0 {
		i := slices.IndexFunc(moves, func(m rootMove) bool { return m.number == q.Only })
		moves = moves[i : i+1]
	}
	low := q.Low/s.rules.unit - int64(one(q.Low%s.rules.unit < 0)) // rounded down
	known := s.root.bounds
	if q.Only >= 0 && s.rules.countsGroups {
		known.low -= mostLost
	}
	s.status = Status{Low: max(low, known.low), High: min(q.High/s.rules.unit, known.high), Line: q.Line}
	if known.low > low && s.rules.countsGroups {
		s.status.Line = -1 // which may fall short of that
	}
	s.err = nil
	for asked := 0; s.status.Low < s.status.High || s.status.Line < 0; asked++ {
		beta := s.status.threshold(guess, asked >= 4 || s.rules.worth == 0 && asked > 0)
		beta += (beta - known.high) & s.rules.parity
		value, best := s.ask(moves, beta)
		if s.err != nil {
			break
		}
		guess = value
		if value >= beta {
			s.status.Low, s.status.Line = value, moves[best].number
			toFront(moves[:best+1]) // likely to reach the next one too
		} else {
			s.status.High = value
		}
	}
	return s.current(), s.err
}

// threshold returns the next one to ask about: the nearest to a guess that can tell
// something, or the one that halves the range.
func (s Status) threshold(guess int64, halve bool) int64 {
	if halve {
		guess = s.High - (s.High-s.Low)/2
	}
	return min(max(guess, s.Low+1), s.High)
}

// toFront makes the last of some moves the first.
func toFront[Move any](moves []Move) {
	last := moves[len(moves)-1]
	copy(moves[1:], moves)
	moves[0] = last
}

// current returns the status in the puzzle's own units.
func (s *Solver) current() Status {
	return Status{s.nodes.Load(), s.work.Load(), s.status.Low * s.rules.unit, s.status.High * s.rules.unit, s.status.Line}
}

// ask has all workers search the root for one threshold, and takes the answer of
// the first to finish.
func (s *Solver) ask(moves []rootMove, beta int64) (value int64, best int) {
	s.stop.Store(false)
	work.InParallel(s.active, func(n int) {
		defer s.stop.Store(true) // also if Poll or a hook panics
		s.table.growth.RLock()
		defer s.table.growth.RUnlock()
		w := s.workers[n]
		w.halted = false
		v, i := w.searchRoot(s.root, moves, beta)
		if !w.halted && s.stop.CompareAndSwap(false, true) {
			value, best = v, i
		}
		w.poll()
	})
	return value, best
}

// report takes a worker's counts and tells it whether to halt.
func (s *Solver) report(w *worker, nodes, work int64) bool {
	s.nodes.Add(nodes)
	s.work.Add(work)
	if w == s.workers[0] && !s.stop.Load() {
		s.err = s.config.Poll(s.current())
		if s.err != nil {
			s.stop.Store(true)
		}
	}
	return s.stop.Load()
}
