package words

import "testing"

func TestDistanceCountsASwapAsOneEdit(t *testing.T) {
	for _, c := range []struct {
		a, b  string
		edits int
	}{
		{"", "", 0}, {"stars", "stars", 0}, {"", "area", 4},
		{"star", "stars", 1}, {"stirs", "stars", 1}, {"stras", "stars", 1},
		{"tsasr", "stars", 2}, {"title", "dice", 3},
	} {
		if there, back := Distance(c.a, c.b), Distance(c.b, c.a); there != c.edits || back != c.edits {
			t.Errorf("%q and %q are %d edits apart one way and %d the other, want %d", c.a, c.b, there, back, c.edits)
		}
	}
}
