// Package solver restates the positions of a game for package search, and its answers
// as moves and margins. It picks the fastest search that is right for the rules.
package solver

import (
	"errors"
	"fmt"
	"maps"
	"math"
	"slices"

	"github.com/triangles/triangles"
	"github.com/triangles/triangles/ai/internal/search"
	"github.com/triangles/triangles/ai/internal/work"
	"github.com/triangles/triangles/internal/plane"
	"github.com/triangles/triangles/internal/points"
	"github.com/triangles/triangles/internal/reads"
)

// A Solver takes positions of one game to the search, and its answers back. It
// keeps one table for them all. Its values are gains: more is better, also under
// LowestWins.
type Solver struct {
	// One of these is set.
	fast  *search.Solver
	plain *search.Plain

	followsWords bool      // the plain search need not play the game itself
	read         reads.Log // by the hooks, in all positions so far

	// Lines has the open lines of the position at hand, as the search numbers them. Of those in
	// regions with no join left, it has one of each kind that has come up.
	Lines []triangles.Move

	countsGroups bool
	standard     *standardPosition
	settled      map[search.SettledLine]int // their numbers

	sign     int64
	meter    *work.Meter
	progress func(nodes int64, low, high int)
	lineCost int64
	metered  int64 // the search's work so far
	due      int64 // the work at which to report progress
}

// The errors that package ai exports.
var (
	ErrTooManyPlayers = errors.New("ai: only a two-player game can be solved")
	ErrTooLarge       = errors.New("ai: the position is too large to solve")
)

// progressEvery is the work, in nodes, between two reports of progress.
const progressEvery = 1 << 15

// New returns a solver that stops when the meter runs out. If the rules leave out a game's
// hooks that see the position, it solves that game as if it had none.
func New(rules triangles.Rules, limits work.Limits, meter *work.Meter) (*Solver, error) {
	if n := rules.PlayerCount(); n > 2 {
		return nil, fmt.Errorf("%w, and this one has %d", ErrTooManyPlayers, n)
	}
	s := &Solver{sign: points.Sign(rules), meter: meter, progress: limits.Progress}
	config := search.Config{Threads: limits.Threads, Memory: limits.Memory, Poll: s.poll}
	if IsFast(rules) {
		s.fast, s.countsGroups = search.New(config), plane.CountsGroups(rules)
	} else {
		s.plain, s.followsWords = search.NewPlain(config), FollowsWords(rules)
	}
	return s, nil
}

func (s *Solver) poll(status search.Status) error {
	if status.Work >= s.due {
		s.due = status.Work + progressEvery
		s.Report(status)
	}
	s.meter.Spend(int((status.Work - s.metered) * s.lineCost))
	s.metered = status.Work
	return s.meter.Err()
}

// Report tells the user how far the search has come.
func (s *Solver) Report(status search.Status) {
	if s.progress != nil {
		fit := func(gain int64) int { return int(min(max(s.sign*gain, -math.MaxInt), math.MaxInt)) }
		a, b := fit(status.Low), fit(status.High)
		s.progress(status.Nodes, min(a, b), max(a, b))
	}
}

// findRegions returns a position's open lines as the solver takes them.
func (s *Solver) findRegions(g *triangles.Game) ([]region, error) {
	if s.fast != nil {
		lines, err := OpenLines(g, mostLines, s.meter)
		if err != nil {
			return nil, err
		}
		return splitRegions(g, lines, s.meter)
	}
	// A hook that sees the position links all lines.
	lines, err := OpenLines(g, search.MaxLines, s.meter)
	if err != nil {
		return nil, err
	}
	closable, err := closable(g, lines, s.meter)
	return []region{{lines, closable}}, err
}

// Load sets the position to solve, which must not be over.
func (s *Solver) Load(g *triangles.Game) error {
	if g.Over() {
		return triangles.ErrGameOver
	}
	s.lineCost = 1
	if s.countsGroups {
		return s.loadStandard(g)
	}
	regions, err := s.findRegions(g)
	if err != nil {
		return err
	}
	puzzle, err := newPuzzle(g, regions)
	if err != nil {
		return err
	}
	var lines []triangles.Move
	for _, r := range regions {
		lines = append(lines, r.lines...)
	}
	switch {
	case s.fast != nil:
		s.fast.Load(puzzle)
	case s.followsWords:
		rules, err := wordRules(g, regions[0])
		if err != nil {
			return err
		}
		s.plain.Load(puzzle.Regions[0], rules, nil)
	default:
		s.lineCost = int64(work.LineCost(g))
		s.plain.Load(puzzle.Regions[0], search.WordRules{}, newRealGame(g, lines, &s.read))
	}
	s.Lines = lines
	return nil
}

// loadStandard is Load where groups are counted.
func (s *Solver) loadStandard(g *triangles.Game) error {
	position, err := survey(g.Draft(), s.meter)
	if err != nil {
		return err
	}
	if headroom(g) < uint64(position.faces) {
		return errOverflow
	}
	regions, err := position.regions(s.meter)
	if err != nil {
		return err
	}
	puzzle := search.Puzzle{Triangulates: true, Census: &position.census}
	s.Lines, s.standard, s.settled = nil, position, map[search.SettledLine]int{}
	for _, r := range regions {
		stated, _ := r.restate(g) // each triangle is worth 1
		for _, m := range r.lines {
			stated.Groups = append(stated.Groups, [2]int{int(position.groups.Of[m.A]), int(position.groups.Of[m.B])})
		}
		puzzle.Regions, s.Lines = append(puzzle.Regions, stated), append(s.Lines, r.lines...)
	}
	s.fast.Load(puzzle)
	for _, m := range slices.Backward(slices.SortedFunc(maps.Keys(position.apexes), CompareMoves)) {
		s.Number(m)
	}
	return nil
}

// Number returns an open line's number in the search. A line with no join left in its region
// takes the place in Lines of any that is like it.
func (s *Solver) Number(m triangles.Move) int {
	number := slices.Index(s.Lines, m)
	if number >= 0 || !s.countsGroups {
		return number
	}
	kind := s.standard.describe(m)
	number, known := s.settled[kind]
	if !known {
		number = s.fast.AddLine(kind)
		s.Lines, s.settled[kind] = append(s.Lines, m), number
	}
	s.Lines[number] = m
	return number
}

// Answer puts a question to the search. With an error, the status is as far as it got.
func (s *Solver) Answer(q search.Question) (status search.Status, err error) {
	if s.fast != nil {
		status, err = s.fast.Answer(q)
	} else {
		status, err = s.plain.Answer(q)
	}
	if err == nil && magnitude(status.Low) > math.MaxInt {
		err = errOverflow
	}
	return status, err
}

// Settle is Answer for a caller who has no use for half an answer.
func (s *Solver) Settle(q search.Question) (search.Status, error) {
	s.meter.Spend(work.CheckEvery) // so that many quick answers do not outlast the context
	if err := s.meter.Err(); err != nil {
		return search.Status{}, err
	}
	status, err := s.Answer(q)
	if err == nil {
		s.Report(status)
	}
	return status, err
}

// Solve is Load and then Settle.
func (s *Solver) Solve(g *triangles.Game, q search.Question) (search.Status, error) {
	if err := s.Load(g); err != nil {
		return search.Status{}, err
	}
	return s.Settle(q)
}
