package phrase_test

import (
	"testing"

	"github.com/triangles/triangles/internal/phrase"
)

func TestPhrases(t *testing.T) {
	you := phrase.New("you", "你")
	for _, c := range []struct {
		phrase           phrase.Phrase
		english, chinese string
	}{
		{phrase.Verbatim("100%s"), "100%s", "100%s"},
		{phrase.New("%s get %s", "%s得到%s", you, phrase.Count(2, "point", "分")).Sentence(), "You get 2 points.", "你得到2分。"},
		{phrase.Count(1, "line", "条线"), "1 line", "1条线"},
		{phrase.Join(you, phrase.Phrase{}, phrase.Verbatim("5%d")), "you 5%d", "你5%d"},
		{phrase.Or(phrase.Join(), you), "you", "你"},
	} {
		if english, chinese := c.phrase.In(phrase.English), c.phrase.In(phrase.Chinese); english != c.english || chinese != c.chinese {
			t.Errorf("got %q and %q, want %q and %q", english, chinese, c.english, c.chinese)
		}
	}
}
