// Package pagesize measures a replay against render.MaxPageSteps.
package pagesize

import "github.com/triangles/triangles/replay"

// Steps returns how many steps a replay counts for on a page.
func Steps(r *replay.Replay) int {
	if r == nil || r.Record == nil {
		return 0
	}
	return max(len(r.Verdicts), len(r.Record.Stars)+len(r.Record.Setup.Lines))
}
