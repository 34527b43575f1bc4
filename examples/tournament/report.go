package main

import (
	"cmp"
	"slices"

	"github.com/triangles/triangles/ai/arena"
	"github.com/triangles/triangles/internal/fault"
)

// A report is all that a run has to say. Its fields are the keys of -json, which
// docs/examples.md lists.
type report struct {
	Heading          string
	Board            string
	Boards, Stars    int
	Seeds, DiceSeeds []string // the first and the last, as text, since JavaScript would round them
	Rules            string
	Pairings         []pairing
	Standings        []standing
	Failures         []failure
	Interrupted      bool
}

type pairing struct {
	Names []string // of the Result's Players
	arena.Result
	Unplayable int // games
	Ahead      string
	Clear      bool // that lead over the runner-up is more than chance

	players []*player
	leader  int // -1 if nobody is ahead
}

type standing struct {
	Rank                       int
	Name                       string
	Points                     float64
	Won, Drawn, Lost, Forfeits int
	Margin                     *float64 // nil if no board was played out
}

type failure struct {
	Name  string
	Kind  fault.Kind
	Count int
	First string
}

func matchPoints(won, drawn int) float64 { return float64(won) + float64(drawn)/2 }

// findLeader finds who is ahead: by margin, or by points if there were forfeits, as the
// margin leaves those out.
func (p *pairing) findLeader(players []*player) {
	p.players, p.leader = players, -1
	var merits []float64
	for i, s := range p.Players {
		p.Names = append(p.Names, players[i].label)
		if p.Forfeits > 0 {
			merits = append(merits, matchPoints(s.Won, s.Drawn))
		} else {
			merits = append(merits, s.Margin.Mean)
		}
	}
	const rounding = 1e-9 // of a mean
	for i, merit := range merits {
		others := slices.Delete(slices.Clone(merits), i, i+1)
		if merit > slices.Max(others)+rounding {
			p.leader, p.Ahead = i, p.Names[i]
			p.Clear = p.Forfeits == 0 && p.Lead.HasInterval && p.Lead.Low > 0
		}
	}
}

// rank orders the players by points, and then by margin.
func rank(players []*player, pairings []pairing) []standing {
	all := make([]standing, len(players))
	for i, player := range players {
		s := &all[i]
		sum, boards := 0.0, 0
		for _, p := range pairings {
			if k := slices.Index(p.players, player); k >= 0 {
				own := p.Players[k]
				s.Won += own.Won
				s.Drawn += own.Drawn
				s.Lost += own.Lost
				s.Forfeits += own.Forfeits
				sum, boards = sum+own.Margin.Mean*float64(own.Margin.Boards), boards+own.Margin.Boards
			}
		}
		s.Name, s.Points = player.label, matchPoints(s.Won, s.Drawn)
		if boards > 0 {
			s.Margin = new(sum / float64(boards))
		}
	}
	bestFirst := func(a, b standing) int {
		if a.Points != b.Points || a.Margin == nil || b.Margin == nil {
			return cmp.Compare(b.Points, a.Points)
		}
		return cmp.Compare(*b.Margin, *a.Margin)
	}
	slices.SortStableFunc(all, bestFirst)
	for i := range all {
		all[i].Rank = i + 1
		if i > 0 && bestFirst(all[i-1], all[i]) == 0 {
			all[i].Rank = all[i-1].Rank
		}
	}
	return all
}
