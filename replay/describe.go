package replay

import (
	"errors"
	"fmt"

	"github.com/triangles/triangles"
	"github.com/triangles/triangles/internal/phrase"
)

// These word the two sides of a Difference.

func describeClaim(step Step) string {
	switch {
	case !step.rejected():
		return describeVerdict(step.Move, nil)
	case step.Outcome.Reason == nil:
		return step.Move.String() + " is rejected"
	}
	return describeVerdict(step.Move, step.Outcome.Reason)
}

func describeVerdict(m triangles.Move, err error) string {
	if err == nil {
		return m.String() + " is drawn"
	}
	reason := triangles.ReasonWords(err)
	if reason == "" {
		return fmt.Sprintf("%v fails with %s", m, phrase.QuoteAtMost(err.Error(), 200))
	}
	// Another engine may leave out what is in the way, and zero would read as star A.
	if e, ok := errors.AsType[*triangles.MoveError](err); ok && errors.Is(reasonOf(err), e.Err) && namesObstacle(e) {
		reason = e.Reason()
	}
	return fmt.Sprintf("%v is rejected (%s)", m, reason)
}

func namesObstacle(e *triangles.MoveError) bool { return e.Star != 0 || e.Line != triangles.Move{} }

func describeCount(m triangles.Move, n int) string {
	if n == 0 {
		return m.String() + " closes no triangle"
	}
	return fmt.Sprintf("%v %v", m, Outcome{Triangles: n})
}

func describeTriangles(m triangles.Move, closed []triangles.Triangle) string {
	return fmt.Sprintf("%v closes %s", m, phrase.Items(closed, " and "))
}

func describeClaimedEnding(r Result) string {
	if r.Resigned != 0 {
		return r.String() // which only a game that goes on allows
	}
	return describeEnding(r.Over)
}

func describeEnding(over bool) string {
	if over {
		return "the game is over"
	}
	return "the game goes on"
}
