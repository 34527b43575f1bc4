package replay

import (
	"errors"
	"fmt"

	"github.com/triangles/triangles"
	"github.com/triangles/triangles/replay/internal/stress"
)

// playSeeded adds the seeded games to a summary.
func (c Comparison) playSeeded(s *Summary, set settings, progress func(games int)) {
	play := func(script stress.Script, index int) *referee {
		return c.try(script, Case{Name: fmt.Sprintf("Stress, seed %d, game %d", c.Seed, index+1), Ignored: set.ignored})
	}
	// differs tells whether a script's game did, and then shrinks it.
	differs := func(script stress.Script, r *referee) bool {
		if r == nil || r.first == nil {
			return false
		}
		for _, r := range c.smallest(script, r) {
			s.Smallest, s.Broken = append(s.Smallest, r.finding(len(r.Record.Steps))), r.broken
		}
		return true
	}
	if c.Games == 0 || s.Broken {
		return
	}
	// A game in which the engine dies cannot be shrunk. So the lines that most often kill
	// one are first tried in a game that is small already.
	slips, slipped := c.script(0).Slips(), (*referee)(nil)
	if c.Engine != nil {
		if slipped = play(slips, 0); slipped != nil && slipped.broken {
			s.Games = 1
			differs(slips, slipped)
		}
	}
	for i := 0; i < c.Games && s.Smallest == nil; i++ {
		script := c.script(i)
		switch r := play(script, i); {
		case r == nil:
			s.LeftOut++
		case differs(script, r):
			s.Games++
		case r.compared < len(r.Record.Steps):
			s.Games, s.GamesStopped = s.Games+1, s.GamesStopped+1
		default:
			s.Games, s.GamesAgreed = s.Games+1, s.GamesAgreed+1
		}
		progress(i + 1)
	}
	// No record can name a negative star, so any fault that one can show comes first.
	if c.Engine != nil && s.Games > 0 && s.Smallest == nil {
		negative := c.script(0).WithNegativeStars()
		if differs(slips, slipped) || !set.noNegativeStars && differs(negative, play(negative, 0)) {
			s.GamesAgreed = max(s.GamesAgreed-1, 0)
		}
	}
}

// script makes up the seeded game with an index, under the rules that it must come out by.
func (c Comparison) script(index int) stress.Script {
	var given, stated triangles.Rules
	if c.Rules != nil {
		given = *c.Rules
	}
	// An engine is tried with the extra move. Rules have a say in it only through Again.
	largest, extraMove := triangles.MaxStars, given.Again != nil
	if c.Engine != nil {
		stated, largest, extraMove = given, 64, !c.NoExtraMove
	}
	if c.Within > 0 && c.Within < 32 {
		largest = min(largest, int(c.Within*c.Within))
	}
	const firstLong = 18 // after each kind of board, with and without the extra move
	if index == firstLong || index == firstLong+1 {
		without := given
		if index == firstLong {
			without.Ends = nil
		} else {
			without.Next = nil
		}
		if script, ok := stress.Long(given, without, largest); ok {
			script.Rules = stated
			return script
		}
	}
	return stress.Generate(c.Seed, index, c.Within, withExtraMove(stated, extraMove && index%2 == 1))
}

// try plays a script on both sides. It returns nil if a score does not fit on either
// side that this library plays, or if the script has too few stars to be played.
func (c Comparison) try(script stress.Script, next Case) *referee {
	rules := script.Rules
	if c.Rules != nil {
		rules = withExtraMove(*c.Rules, script.Rules.ExtraMove)
	}
	if c.Engine != nil {
		script.Rules = rules
	}
	game, err := script.Start()
	if err != nil {
		return nil
	}
	if next.Record = recordOf(next.Name, game, script.Lines); len(next.Record.Steps) < len(script.Lines) {
		return nil
	}
	r := &referee{Case: next, board: game.Board(), stated: script.Rules, watchEnding: true}
	r.play(c.starter(next), rules)
	if n := len(r.verdicts); c.Engine == nil && n > 0 && errors.Is(r.verdicts[n-1].Err, triangles.ErrScoreOverflow) {
		return nil
	}
	return r
}
