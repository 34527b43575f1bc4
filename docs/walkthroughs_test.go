package docs_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/triangles/triangles/replay"
	"github.com/triangles/triangles/replay/render"
)

func TestEachWalkthroughIsListedWithItsPicture(t *testing.T) {
	for i, record := range replay.Walkthroughs() {
		played := must(replay.Run(record))
		game, last := played.Game, len(played.Verdicts)-1
		if i == 2 || i == 4 {
			game = played.At(3) // where the rule shows
		}
		if i == 3 {
			game, last = played.At(0), 0
		}
		var options []render.Option
		if err := played.Verdicts[last].Err; err != nil {
			options = append(options, render.Rejected(err))
		}
		checkPicture(t, fmt.Sprint("walkthrough", i+1), game, options...)
		if !strings.Contains(read("walkthroughs.md"), fmt.Sprintf("[%d. %s]", i+1, record.Title)) {
			t.Errorf("the page does not list %q", record.Title)
		}
	}
}
