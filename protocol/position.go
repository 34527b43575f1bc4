package protocol

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/triangles/triangles"
	"github.com/triangles/triangles/internal/phrase"
	"github.com/triangles/triangles/variant"
)

// A position is a game as the commands that lead to it. The zero value is no game.
type position struct {
	opening
	lines []triangles.Move
}

// An opening has the commands that start a game. Its setup is "" if it needs none.
type opening struct{ rules, stars, setup string }

func positionOf(g *triangles.Game) (position, error) {
	rules, setup := g.Rules(), g.Setup()
	if rules.Players == 2 {
		rules.Players = 0 // an engine need not know a word for what is standard
	}
	words, err := variant.Format(rules)
	if err != nil {
		return position{}, errNoWords(err)
	}
	p := position{opening: opening{rules: "rules " + words, stars: "stars " + formatStars(g.Board())}}
	start := turnAndScores{max(setup.ToMove, 1), make([]int, rules.PlayerCount())}
	copy(start.scores, setup.Scores)
	if len(setup.Lines) > 0 || start.toMove != 1 || slices.Min(start.scores) != 0 || slices.Max(start.scores) != 0 {
		p.setup = strings.TrimSpace(fmt.Sprintf("setup %v %s", start, phrase.Items(setup.Lines, " ")))
	}
	for _, turn := range g.History() {
		p.lines = append(p.lines, turn.Move)
	}
	return p, nil
}

func errNoWords(err error) error {
	return fmt.Errorf("protocol: an engine can be told only the rules of package variant: %w", err)
}

// reach brings the engine to a position with the fewest commands. The protocol has
// no undo, so any but a later position of the same game starts that game again.
func (c *Client) reach(ctx context.Context, p position, limit func() time.Duration) error {
	known := &c.known
	tell := func(command string) (string, error) {
		if err := ctx.Err(); err != nil {
			return "", err
		}
		return c.require(ctx, command, limit())
	}
	if known.opening != p.opening || !slices.Equal(known.lines, p.lines[:min(len(known.lines), len(p.lines))]) {
		if known.rules != p.rules {
			*known = position{}
			if _, err := tell(p.rules); err != nil {
				return err
			}
		}
		*known = position{opening: opening{rules: p.rules}}
		_, err := tell(p.stars)
		if err == nil && p.setup != "" {
			_, err = tell(p.setup)
		}
		if err != nil {
			return err
		}
		known.opening = p.opening
	}
	for _, m := range p.lines[len(known.lines):] {
		command := "play " + m.String()
		answer, err := tell(command)
		if err != nil {
			return err
		}
		if _, err := parseClosed(answer); err != nil {
			return c.nonsense(command, err)
		}
		known.lines = append(known.lines, m)
	}
	return nil
}
