package replaytest

import (
	"fmt"
	"iter"

	"github.com/triangles/triangles"
	"github.com/triangles/triangles/internal/phrase"
	"github.com/triangles/triangles/replay"
	"github.com/triangles/triangles/replay/internal/seeded"
)

// A change is a seeded game that no longer has its fingerprint.
type change struct {
	was     fingerprint
	now     *trace
	aspects []replay.Aspect
	step    int // by which it differs
}

// changes also yields each game in which a hook panics.
func (f *goldenFile) changes(rules triangles.Rules, ignored []replay.Aspect) iter.Seq[change] {
	return func(yield func(change) bool) {
		for i, was := range f.fingerprints {
			now := f.family.play(rules, i, was.steps)
			aspects, step := was.compare(now.fingerprint(), ignored)
			if (len(aspects) > 0 || now.err != nil) && !yield(change{was, now, aspects, step}) {
				return
			}
		}
	}
}

// String shows the game up to the step, as the rules now play it.
func (c change) String() string {
	script := c.now.script
	script.Lines = script.Lines[:min(c.step, len(script.Lines))]
	g, _ := play(script, triangles.Setup{}) // it has been played before
	g.record.Title = c.now.title()
	if len(script.Stars) > largestToRead {
		g.brief = max(len(script.Lines)-2*c.was.stride()-10, 0)
	}
	now := c.now.fingerprint()
	text := fmt.Sprintf("step %d, %s (-file +rules):\n", c.step, phrase.Items(c.aspects, " and "))
	text += diff(c.was.outcome()+" "+c.was.digests, now.outcome()+" "+now.digests)
	text += "The rules now play it like this, up to that step:\n\n" + g.text()
	if c.aspects[0] == replay.Legality {
		text += "\n" + refusals(script, c.step)
	}
	return text
}

// refusals tells which lines the rules refuse at a step, of those that the standard game allows.
func refusals(script seeded.Script, step int) string {
	script.Lines = script.Lines[:min(step-1, len(script.Lines))]
	refused := refusedAfter(script, triangles.Rules{})
	if len(refused) == 0 {
		return fmt.Sprintf("At step %d the rules allow every line that the standard game does.", step)
	}
	return fmt.Sprintf("At step %d the rules refuse these lines, which the standard game allows: %s", step, phrase.Shorten(phrase.Items(refused, " ")))
}
