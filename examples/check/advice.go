package main

import (
	"context"
	"fmt"
	"slices"

	"github.com/triangles/triangles"
	"github.com/triangles/triangles/protocol"
	"github.com/triangles/triangles/replay"
)

// A pattern counts the games that differ, and those of them that one flag would excuse.
type pattern struct{ all, inReasons, withExtraMove int }

func (p *pattern) add(f replay.Finding) {
	if f.Differences == nil {
		return
	}
	p.all++
	if !f.Failed && !slices.ContainsFunc(f.Differences, func(d replay.Difference) bool { return d.Aspect != replay.Reasons }) {
		p.inReasons++
	}
	if f.Record.Rules.ExtraMove {
		p.withExtraMove++
	}
}

// advice names the flag to add, if an engine fails only on something that it may not be made for.
func (c *check) advice(ctx context.Context) string {
	t, rules := c.totals, c.comparison.Rules
	switch p := c.pattern; {
	case c.client == nil:
	case t.NoExtraMove && rules == nil:
		return "The engine refuses extra-move, so no seeded game was played with it. If it does not have that option, add -variant standard."
	case p.all == 0:
	case p.inReasons == p.all:
		return "The engine differs only in the reasons that it gives. If it has its own, add -ignore reasons."
	case p.withExtraMove == p.all && (rules == nil || !rules.ExtraMove):
		return "The engine differs only with the extra move. If it does not have that option, add -ignore extra-move."
	case p.all == len(t.Smallest) && c.agreesWithin(ctx, 7): // the least first, as any other fault shows there too
		size := int64(7)
		for _, larger := range []int64{100, 1000} {
			if !c.agreesWithin(ctx, larger) {
				break
			}
			size = larger
		}
		return fmt.Sprintf("The engine agrees on coordinates from 0 to %d. If it is made for a small board, add -within %d, or the size of yours.", size-1, size)
	}
	return ""
}

// agreesWithin reports whether the seeded game that differs goes beyond a size, and none
// within it differs. They are played by a new process, as the first may be dead.
func (c *check) agreesWithin(ctx context.Context, size int64) bool {
	beyond := func(p triangles.Point) bool { return min(p.X, p.Y) < 0 || max(p.X, p.Y) >= size }
	if !slices.ContainsFunc(c.totals.Smallest[0].Record.Stars, beyond) {
		return false
	}
	client, err := protocol.Start(ctx, c.command, protocol.Timeout(c.timeout))
	if err != nil {
		return false
	}
	defer client.Close() //nolint:errcheck // How it ends does not change what it has played.
	again := c.comparison
	again.Engine, again.Progress = client.NewGame, nil
	onlySeeded := func(s *replay.Settings) { s.SkipRecords = true }
	summary, err := again.Run(append(c.options(), onlySeeded, replay.Within(size))...)
	return err == nil && summary.Agrees
}
