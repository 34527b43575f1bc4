package replaytest_test

import (
	"testing"

	"github.com/triangles/triangles"
	"github.com/triangles/triangles/replay"
	"github.com/triangles/triangles/replay/replaytest"
)

// The tests in this file are the ones that the manual shows.

var myRules = triangles.Rules{
	Name:  "double",
	Worth: func(*triangles.Board, triangles.Triangle) int { return 2 },
}

func TestMyRules(t *testing.T) {
	replaytest.Run(t, myRules, replay.Ignore(replay.Scores))
	replaytest.Golden(t, myRules, "testdata/rules.txt")
}
