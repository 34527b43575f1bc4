package playout

import (
	"iter"
	"math"
	"slices"

	"github.com/triangles/triangles"
)

// A Sampler is the [Game] that plays on the model.
type Sampler struct {
	model
	setting
	spend func(nodes int) bool

	order     []line   // the lines, shuffled
	seed      uint64   // of that order
	remaining []choice // those of order that may still be open
	room      []choice // for remaining
	runs      []run

	_ [128]byte // keeps those of two threads out of one cache line
}

// A choice is a line in one playout.
type choice struct {
	line
	cost int64 // what it gave away when it was last looked at
}

// A setting is what all forks of a sampler share.
type setting struct {
	names     []triangles.Star
	places    []uint8 // per star of the board, its index in names plus one, or 0
	lines     []line  // open at the start
	players   int
	extraMove bool
	inRuns    bool  // with the extra move, and no triangle that loses points
	typical   int64 // the mean worth, where that is positive
}

// NewSampler returns a sampler that reports its work to spend, in nodes, and stops
// once that returns false. If that happens at once, it returns nil.
func NewSampler(p *Position, spend func(nodes int) bool) *Sampler {
	s := &Sampler{spend: spend, setting: setting{
		names: p.Stars, places: make([]uint8, p.Board.Len()), players: p.Players, extraMove: p.ExtraMove,
		inRuns: p.ExtraMove && (p.Sign > 0 || p.Worth != nil), typical: 1,
	}}
	for i, star := range p.Stars {
		s.places[star] = uint8(i + 1)
	}
	if !s.load(p) {
		return nil
	}
	return s
}

// Fork returns a sampler of the same position for another goroutine.
func (s *Sampler) Fork(spend func(nodes int) bool) *Sampler {
	return &Sampler{model: s.clone(), setting: s.setting, spend: spend}
}

func (s *Sampler) lineOf(m triangles.Move) (line, bool) {
	a, b := s.places[m.A], s.places[m.B]
	return line{a - 1, b - 1}, a > 0 && b > 0
}

// Candidates returns the moves worth a look that have both ends among the first so many
// stars: the captures, and then the others, each in the order of a seed.
func (s *Sampler) Candidates(stars int, seed uint64) []Candidate {
	s.shuffle(seed)
	var byCount [3][]Candidate
	for _, l := range s.order {
		count := s.closes(l)
		if int(max(l.A, l.B)) < stars && (!s.inRuns || count > 0 || len(s.onOffer()) == 0 || s.touchesEveryOffer(l)) {
			byCount[count] = append(byCount[count], Candidate{triangles.Join(s.names[l.A], s.names[l.B]), s.atOnce(l)})
		}
		if !s.goesOn() {
			return nil
		}
	}
	return slices.Concat(byCount[2], byCount[1], byCount[0])
}

// atOnce returns the lead that a line gains in the exchange that follows.
func (s *Sampler) atOnce(l line) int64 {
	defer s.rewind(0)
	lead, seat := s.move(l, 0, 0)
	if s.inRuns {
		return lead + s.take(math.MaxInt64).points*s.weight(seat, 0)
	}
	return lead + s.exchange(seat, 0)
}

func (s *Sampler) shuffle(seed uint64) {
	if s.order == nil || seed != s.seed {
		s.order, s.seed = Shuffled(s.order, s.lines, seed), seed
		s.work += int64(len(s.order) / 8)
	}
}

// PlayOut implements [Game].
func (s *Sampler) PlayOut(m triangles.Move, seed uint64) (int64, bool) {
	lead := s.playOut(m, seed)
	s.rewind(0)
	return lead, s.goesOn()
}

// Lines returns those of one playout. With the extra move, they are in an order in which
// nobody declines a triangle.
func (s *Sampler) Lines(m triangles.Move, seed uint64) (lines []triangles.Move) {
	s.playOut(m, seed)
	for _, f := range s.frames[1 : s.ply+1] {
		lines = append(lines, triangles.Join(s.names[f.last.A], s.names[f.last.B]))
	}
	s.rewind(0)
	s.goesOn()
	return lines
}

func (s *Sampler) playOut(m triangles.Move, seed uint64) int64 {
	s.shuffle(seed)
	s.room = slices.Grow(s.room[:0], len(s.order))
	for _, l := range s.order {
		s.room = append(s.room, choice{line: l})
	}
	s.remaining = s.room
	l, _ := s.lineOf(m)
	lead, seat := s.move(l, 0, 0)
	if s.inRuns {
		return lead + s.playOutInRuns(seat)
	}
	return lead + s.playOutInTurns(seat)
}

// move draws a line for a seat. It returns what that adds to a viewer's lead, and who is next.
func (s *Sampler) move(l line, seat, viewer int) (lead int64, next int) {
	next = seat
	if !s.extraMove || s.closes(l) == 0 {
		next = s.after(seat)
	}
	lead = s.gain(l) * s.weight(seat, viewer)
	s.play(l)
	return lead, next
}

// openInOrder yields the open lines in the playout's order, and forgets those that
// it finds are no longer open.
func (s *Sampler) openInOrder() iter.Seq[*choice] {
	return func(yield func(*choice) bool) {
		s.reopen()
		kept, seen := 0, 0
		for more := true; more && seen < len(s.remaining); seen++ {
			if c := s.remaining[seen]; s.isOpen(c.line) {
				s.remaining[kept] = c
				kept, more = kept+1, yield(&s.remaining[kept])
			}
		}
		copy(s.remaining[seen-kept:], s.remaining[:kept])
		s.remaining = s.remaining[seen-kept:]
		s.work += int64(1 + seen/8)
	}
}

func (s *Sampler) after(seat int) int {
	if seat+1 == s.players {
		return 0
	}
	return seat + 1
}

// weight returns what a point for one seat adds to another's lead over all others.
func (s *Sampler) weight(seat, viewer int) int64 {
	if seat == viewer {
		return int64(s.players - 1)
	}
	return -1
}

// goesOn reports the work done, and whether to do more.
func (s *Sampler) goesOn() bool {
	const workPerNode = 13
	nodes := s.work / workPerNode
	s.work %= workPerNode
	return s.spend(int(nodes))
}
