package replay

import (
	"errors"
	"fmt"
	"slices"

	"github.com/triangles/triangles"
	"github.com/triangles/triangles/replay/internal/seeded"
)

// A trial is a script that both sides have played.
type trial struct {
	*referee
	script seeded.Script
	// inListOnly tells that an engine plays the last line as it should, but lists it otherwise.
	inListOnly bool
}

// playSeeded adds the seeded games to the summary.
func (k *checker) playSeeded() {
	s := &k.summary
	if s.Broken || *k.Games == 0 {
		return
	}
	if k.Engine == nil {
		k.playGames()
		return
	}
	// A game in which the engine dies cannot be shrunk. So the lines that most often kill
	// one are first tried in a game that is small already.
	first, _ := k.script(0)
	badLines := k.try(first.BadLines(), k.title(0), false)
	if badLines != nil && badLines.broken {
		s.Games = 1
		k.report(badLines)
	}
	k.playGames()
	if s.Games == 0 || s.Smallest != nil {
		return
	}
	k.report(badLines)
	if s.Smallest == nil { // no record can name a negative star, so any other fault comes first
		k.report(k.try(first.WithNegativeStars(), k.title(0), false))
	}
	if s.Smallest != nil {
		s.GamesAgreed = max(s.GamesAgreed-1, 0)
	}
}

func (k *checker) title(index int) string {
	return fmt.Sprintf("Seeded game %d, seed %d", index+1, k.Seed)
}

// playGames stops at the first game that differs. Rules first play the games that have their own
// ExtraMove, so that a difference is shown in another kind of game only if it must be.
func (k *checker) playGames() {
	s := &k.summary
	starts := []int{0}
	if k.Engine == nil && k.Rules != nil {
		starts = []int{0, 1}
		if k.Rules.ExtraMove {
			starts = []int{1, 0}
		}
	}
	for _, start := range starts {
		for i := start; i < *k.Games && s.Smallest == nil; i += len(starts) {
			if t := k.playGame(i); t == nil {
				s.LeftOut++
			} else {
				k.count(t)
			}
			k.progress(s.Games + s.LeftOut)
		}
	}
}

func (k *checker) count(t *trial) {
	s := &k.summary
	s.Games++
	k.note(t.referee)
	switch {
	case t.first != nil:
		k.report(t)
	case !t.record.Result.Over && !t.closedTriangle:
		s.GamesStopped++
		k.stopped = true
	default:
		s.GamesAgreed++
	}
}

// mostRetried is the most steps of one game that an engine plays again.
const mostRetried = 4000

// playGame is try for the game with an index. An engine can be asked about a line only by
// playing it. So if it disputes one and that is ignored, the game starts again without that line.
func (k *checker) playGame(index int) *trial {
	script, lists := k.script(index)
	t := k.try(script, k.title(index), lists)
	var disputed []triangles.Move
	for retried := 0; t != nil && t.first == nil && t.stoppedAtIgnored(); {
		retried += t.compared + 1
		disputed = append(disputed, script.Lines[t.compared])
		if errors.Is(t.current.Err, triangles.ErrGameOver) || retried > mostRetried {
			script.Lines = script.Lines[:t.compared]
		} else {
			script = script.Without(t.compared).Finished(disputed)
		}
		t = k.try(script, t.name, false)
	}
	return t
}

// report shrinks a game into the summary, if it differs.
func (k *checker) report(found *trial) {
	if found == nil || found.first == nil {
		return
	}
	for _, t := range k.smallest(found) {
		k.summary.Smallest = append(k.summary.Smallest, t.finding(len(t.record.Steps), k.withCauses))
		k.summary.Broken = t.broken
	}
}

// sides returns the rules that a game must come out by, and those of the side that is checked.
func (k *checker) sides(extraMove bool) (stated, checked triangles.Rules) {
	if k.Rules != nil {
		checked = *k.Rules
	}
	if k.Engine != nil {
		checked = withExtraMove(checked, extraMove)
		return checked, checked
	}
	checked.ExtraMove = extraMove
	return triangles.Rules{ExtraMove: extraMove}, checked
}

// script makes up the seeded game with an index, and tells whether its lists of legal
// lines are to be asked for.
func (k *checker) script(index int) (_ seeded.Script, lists bool) {
	ignored := slices.Contains(k.Ignored, Legality)
	if stated, checked := k.sides(false); checked.HasHooks() && seeded.IsLong(index, *k.Games) {
		side := seeded.LargestSide
		if k.Engine != nil {
			side = 12 // as an engine may be slow, and no larger than in the other games
		}
		if script := seeded.Long(checked, side, k.Within, true); script.Stars != nil {
			if ignored {
				script = script.Legal()
			}
			script.Rules = stated
			return script, false
		}
	}
	game := seeded.NewGame(k.Seed, index, k.Within)
	stated, checked := k.sides(game.ExtraMove && !k.noExtraMove)
	leader := stated
	if ignored { // the standard game allows all that any rules do
		leader = checked
	}
	script, whole := game.Play(leader, k.Engine != nil)
	script.Rules = stated
	return script, !ignored || !whole // a hook may have panicked in a list
}

// try plays a script on both sides. It returns nil if a score does not fit on either
// side that this library plays, or if the script has too few stars to be played.
//
// If two lists of legal lines differ, the script ends with a line that is in only one of them.
func (k *checker) try(script seeded.Script, title string, lists bool) *trial {
	stated, checked := k.sides(script.Rules.ExtraMove)
	script.Rules = stated
	game, err := script.Start()
	if err != nil {
		return nil
	}
	r := k.newReferee(title, nil, game.Board(), stated)
	if lists {
		r.lists = &listComparison{want: game.Clone()}
	}
	r.record = recordOf(title, game, script.Lines)
	if len(r.record.Steps) < len(script.Lines) {
		return nil
	}
	r.play(k.start, checked)
	if n := len(r.verdicts); k.Engine == nil && n > 0 && errors.Is(r.verdicts[n-1].Err, triangles.ErrScoreOverflow) {
		return nil
	}
	if !lists || !r.lists.differ {
		return &trial{referee: r, script: script}
	}
	script.Lines = append(slices.Clip(script.Lines[:r.compared]), r.lists.line)
	t := k.try(script, title, false)
	if t != nil && !t.failed && !t.differsIn(Legality) {
		t.step, t.aspect, t.inListOnly = len(script.Lines), Legality, true
		t.differ(r.lists.describe())
	}
	return t
}
