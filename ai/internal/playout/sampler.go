package playout

import (
	"iter"
	"math"
	"slices"

	"github.com/triangles/triangles"
)

// Bytes is about the most that a [Sampler] and its [Race] allocate.
const Bytes = 224 << 10

// A Sampler is the [Game] that plays on the model.
type Sampler struct {
	model
	names     []triangles.Star
	players   int
	extraMove bool
	spend     func(nodes int) bool

	lines     []line // open at the start
	order     []line // those, shuffled
	seed      uint64 // of that order
	remaining []line // those of order that may still be open
	room      []line // for remaining
	runs      []run
}

// NewSampler returns a sampler that reports its work to spend, in nodes, and stops
// once that returns false.
func NewSampler(p *Position, spend func(nodes int) bool) *Sampler {
	s := &Sampler{names: p.Stars, players: p.Players, extraMove: p.ExtraMove, spend: spend}
	s.init(p)
	for a := range p.Stars {
		for b := range members(p.Open[a] >> a << a) {
			s.lines = append(s.lines, line{uint8(a), uint8(b)})
		}
	}
	return s
}

// Fork returns a sampler of the same position for another goroutine.
func (s *Sampler) Fork(spend func(nodes int) bool) *Sampler {
	fork := &Sampler{model: s.model, names: s.names, players: s.players, extraMove: s.extraMove, spend: spend, lines: s.lines}
	fork.frames, fork.offers = slices.Clone(s.frames), slices.Clone(s.offers)
	return fork
}

// Candidates returns the moves worth a look that have both ends in a set of stars:
// the captures, and then the others, each in the order of a seed.
func (s *Sampler) Candidates(within, seed uint64) []Candidate {
	s.shuffle(seed)
	var byGain [3][]Candidate
	for _, l := range s.order {
		gain := s.gain(l)
		if has(within, l.A) && has(within, l.B) && (!s.extraMove || gain > 0 || len(s.onOffer()) == 0 || s.touchesEveryOffer(l)) {
			byGain[gain] = append(byGain[gain], Candidate{triangles.Join(s.names[l.A], s.names[l.B]), int64(s.atOnce(l))})
		}
		if !s.goesOn() {
			return nil
		}
	}
	return slices.Concat(byGain[2], byGain[1], byGain[0])
}

// atOnce returns the lead that a line gains in the exchange that follows.
func (s *Sampler) atOnce(l line) int {
	defer s.rewind(0)
	gain := s.play(l)
	switch {
	case !s.extraMove:
		return gain*s.weight(0, 0) + s.exchange(1, 0)
	case gain > 0:
		return (gain + s.take(math.MaxInt).triangles) * s.weight(0, 0)
	}
	return s.take(math.MaxInt).triangles * s.weight(1, 0)
}

func (s *Sampler) shuffle(seed uint64) {
	if s.order == nil || seed != s.seed {
		s.order, s.seed = Shuffled(s.order, s.lines, seed), seed
		s.work += int64(len(s.order) / 8)
	}
}

// PlayOut implements [Game].
func (s *Sampler) PlayOut(m triangles.Move, seed uint64) (int64, bool) {
	defer s.rewind(0)
	s.shuffle(seed)
	s.room = append(s.room[:0], s.order...)
	s.remaining = s.room
	gain := s.play(line{uint8(slices.Index(s.names, m.A)), uint8(slices.Index(s.names, m.B))})
	lead := gain * s.weight(0, 0)
	switch {
	case !s.extraMove:
		lead += s.playOutInTurns(1)
	case gain > 0:
		lead += s.playOutInRuns(0)
	default:
		lead += s.playOutInRuns(1)
	}
	return int64(lead), s.goesOn()
}

// openInOrder yields the open lines in the playout's order, and forgets those that
// it finds are no longer open.
func (s *Sampler) openInOrder() iter.Seq[line] {
	return func(yield func(line) bool) {
		open, kept, seen := s.open(s.ply), 0, 0
		for more := true; more && seen < len(s.remaining); seen++ {
			if l := s.remaining[seen]; has(open[l.A%MaxStars], l.B) {
				s.remaining[kept], kept, more = l, kept+1, yield(l)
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
func (s *Sampler) weight(seat, viewer int) int {
	if seat == viewer {
		return s.players - 1
	}
	return -1
}

// goesOn reports the work done, and whether to do more.
func (s *Sampler) goesOn() bool {
	const workPerNode = 19
	nodes := s.work / workPerNode
	s.work %= workPerNode
	return s.spend(int(nodes))
}
