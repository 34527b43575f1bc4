package replay

import (
	"errors"
	"fmt"
	"slices"

	"github.com/triangles/triangles"
	"github.com/triangles/triangles/replay/internal/seeded"
)

// playSeeded adds the seeded games to the summary.
func (k *checker) playSeeded() {
	s := &k.summary
	if s.Broken {
		return
	}
	// A game in which the engine dies cannot be shrunk. So the lines that most often kill
	// one are first tried in a game that is small already.
	first := k.script(0)
	var badLines *referee
	if k.Engine != nil {
		badLines = k.try(first.BadLines(), k.title(0))
		if badLines != nil && badLines.broken {
			s.Games = 1
			k.report(first.BadLines(), badLines)
		}
	}
	for i := 0; i < *k.Games && s.Smallest == nil; i++ {
		k.playGame(i)
		k.progress(i + 1)
	}
	if k.Engine == nil || s.Games == 0 || s.Smallest != nil {
		return
	}
	k.report(first.BadLines(), badLines)
	if s.Smallest == nil { // no record can name a negative star, so any other fault comes first
		k.report(first.WithNegativeStars(), k.try(first.WithNegativeStars(), k.title(0)))
	}
	if s.Smallest != nil {
		s.GamesAgreed = max(s.GamesAgreed-1, 0)
	}
}

func (k *checker) title(index int) string {
	return fmt.Sprintf("Seeded game %d, seed %d", index+1, k.Seed)
}

func (k *checker) playGame(index int) {
	script := k.script(index)
	r := k.try(script, k.title(index))
	var disputed []triangles.Move // the lines that only one side rejects
	for r != nil && r.first == nil && r.stoppedAtIgnored() {
		disputed = append(disputed, script.Lines[r.compared])
		switch {
		case k.Engine == nil && len(disputed) == 1:
			script = script.AllowedBy(withExtraMove(*k.Rules, script.Rules.ExtraMove))
		case errors.Is(r.current.Err, triangles.ErrGameOver):
			script.Lines = script.Lines[:r.compared]
		default: // an engine can be asked about a line only by playing it, so it starts again
			script = script.Without(r.compared).Finished(disputed)
		}
		r = k.try(script, r.name)
	}
	s := &k.summary
	if r == nil {
		s.LeftOut++
		return
	}
	s.Games++
	k.note(r)
	switch {
	case r.first != nil:
		k.report(script, r)
	case disputed != nil && !r.closedTriangle:
		s.GamesStopped++
		k.stopped = true
	default:
		s.GamesAgreed++
	}
}

// report shrinks a game into the summary, if it differs.
func (k *checker) report(script seeded.Script, found *referee) {
	if found == nil || found.first == nil {
		return
	}
	for _, r := range k.smallest(script, found) {
		k.summary.Smallest = append(k.summary.Smallest, r.finding(len(r.record.Steps), k.withCauses))
		k.summary.Broken = r.broken
	}
}

// script makes up the seeded game with an index, under the rules that it must come out by.
func (k *checker) script(index int) seeded.Script {
	var given, stated triangles.Rules
	if k.Rules != nil {
		given = *k.Rules
	}
	// An engine is tried with the extra move. Rules have a say in it only through Again.
	largest, extraMove := triangles.MaxStars, given.Again != nil
	if k.Engine != nil {
		stated = given
		largest, extraMove = 64, true
	}
	// The long games follow each kind of board, with and without the extra move.
	if hook := seeded.Hook(index - seeded.EveryKind); hook >= 0 && hook < seeded.Hooks {
		if script, at := seeded.Long(given, hook, false, largest, k.Within); at > 0 {
			return seeded.Script{Stars: script.Stars, Rules: stated, Lines: slices.Clip(script.Lines[:min(at+1, len(script.Lines))])}
		}
	}
	return seeded.Generate(k.Seed, index, k.Within, withExtraMove(stated, extraMove && !k.NoExtraMove && index%2 == 1))
}

// try plays a script on both sides. It returns nil if a score does not fit on either
// side that this library plays, or if the script has too few stars to be played.
func (k *checker) try(script seeded.Script, title string) *referee {
	rules := script.Rules
	if k.Rules != nil {
		rules = withExtraMove(*k.Rules, script.Rules.ExtraMove)
	}
	if k.Engine != nil {
		script.Rules = rules
	}
	game, err := script.Start()
	if err != nil {
		return nil
	}
	record := recordOf(title, game, script.Lines)
	if len(record.Steps) < len(script.Lines) {
		return nil
	}
	r := k.newReferee(title, record, game.Board(), script.Rules)
	r.play(k.start, rules)
	if n := len(r.verdicts); k.Engine == nil && n > 0 && errors.Is(r.verdicts[n-1].Err, triangles.ErrScoreOverflow) {
		return nil
	}
	return r
}
