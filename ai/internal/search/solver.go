package search

import (
	"slices"
	"sync"
	"sync/atomic"
)

// Config limits a [Solver].
type Config struct {
	Threads int
	Memory  int64 // in bytes
	// Poll is called often, on the goroutine that called the solver. If it returns
	// an error, the search stops and returns that.
	Poll func(Status) error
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

// A Solver finds values in one puzzle. What it learns in one call serves the next.
type Solver struct {
	config  Config
	graph   *graph
	table   *table
	workers []*worker
	root    *root
	status  Status
	err     error

	nodes, work atomic.Int64
	stop        atomic.Bool
	marks       []atomic.Uint64 // key.a of positions that some worker is in
}

// minSharedLines is the least size of position that is worth sharing among workers.
const minSharedLines = 12

// New returns a solver for a puzzle with at least one line, within the limits
// stated by this package's constants.
func New(p Puzzle, c Config) *Solver {
	const (
		workerBytes = 1 << 18  // the least that makes a further worker useful
		leastMemory = 96 << 10 // with less, even a small search would forget all it learns
	)
	if c.Threads = min(c.Threads, int(min(c.Memory/workerBytes, 1024))); c.Threads < 1 || p.Lines < minSharedLines {
		c.Threads = 1
	}
	// The graph, the marks and each worker's scratch space and stacks come first.
	c.Memory = max(c.Memory-int64(64<<10+160*len(p.Triangles)+c.Threads*(32<<10+12*p.Lines*p.Lines)), leastMemory)
	s := &Solver{config: c, graph: newGraph(p)}
	s.table = newTable(c.Memory/4, s.graph.Swing, c.Threads)
	if c.Threads > 1 {
		s.marks = make([]atomic.Uint64, 1<<12)
	}
	for range c.Threads {
		w := &worker{solver: s, table: s.table, shared: c.Threads > 1}
		w.graph, w.store = s.graph, newStore(c.Memory/4*3/int64(c.Threads))
		w.selected = make([]uint16, len(p.Triangles))
		s.workers = append(s.workers, w)
	}
	s.root = newRoot(&s.workers[0].shapes)
	return s
}

// Solve finds the puzzle's value, where Low meets High, and a line that reaches
// it. With an error, the status is as far as it got.
func (s *Solver) Solve() (Status, error) { return s.narrow(s.root.moves, 0) }

// SolveLine finds the value of drawing one line. A good guess saves time.
func (s *Solver) SolveLine(line int, guess int64) (Status, error) {
	i := slices.IndexFunc(s.root.moves, func(m move) bool { return int(m.line) == line })
	return s.narrow(s.root.moves[i:i+1], guess/s.graph.unit)
}

// narrow closes in on a value by asking whether it reaches one threshold after
// another. The first few follow the guess, which is mostly near; after those it
// halves the range, as worths may be in the millions.
func (s *Solver) narrow(moves []move, guess int64) (Status, error) {
	swing := s.root.swing
	s.status.Low, s.status.High, s.status.Line = -swing, swing, -1
	for asked := 0; s.status.Low < s.status.High || s.status.Line < 0; asked++ {
		if asked >= 4 || !s.graph.uniform && asked > 0 {
			guess = s.status.High - (s.status.High-s.status.Low)/2
		}
		beta := min(max(guess, s.status.Low+1), s.status.High)
		value, best := s.ask(moves, beta)
		if s.err != nil {
			break
		}
		if guess = value; value >= beta {
			s.status.Low, s.status.Line = value, int(moves[best].line)
			moves[0], moves[best] = moves[best], moves[0] // likely to reach the next one too
		} else {
			s.status.High = value
		}
	}
	return s.current(), s.err
}

// current returns the status in the puzzle's own units.
func (s *Solver) current() Status {
	return Status{s.nodes.Load(), s.work.Load(), s.status.Low * s.graph.unit, s.status.High * s.graph.unit, s.status.Line}
}

// ask has all workers search the root for one threshold, and takes the answer of
// the first to finish.
func (s *Solver) ask(moves []move, beta int64) (value int64, best int) {
	s.stop.Store(false)
	run := func(w *worker) {
		s.table.growth.RLock()
		defer s.table.growth.RUnlock()
		w.halted = false
		v, i := w.searchRoot(s.root, moves, beta)
		if !w.halted && s.stop.CompareAndSwap(false, true) {
			value, best = v, i
		}
		w.poll()
	}
	var helpers sync.WaitGroup
	defer helpers.Wait()
	defer s.stop.Store(true) // also if Poll or a hook panics
	panics := make(chan any, len(s.workers))
	for _, w := range s.workers[1:] {
		helpers.Go(func() {
			defer func() {
				if p := recover(); p != nil {
					s.stop.Store(true)
					panics <- p
				}
			}()
			run(w)
		})
	}
	run(s.workers[0])
	if helpers.Wait(); len(panics) > 0 {
		panic(<-panics) // on the caller's goroutine, where it can be recovered
	}
	return value, best
}

// report takes a worker's counts and tells it whether to halt.
func (s *Solver) report(w *worker, nodes, work int64) bool {
	s.nodes.Add(nodes)
	s.work.Add(work)
	if w == s.workers[0] && !s.stop.Load() {
		if s.err = s.config.Poll(s.current()); s.err != nil {
			s.stop.Store(true)
		}
	}
	return s.stop.Load()
}
