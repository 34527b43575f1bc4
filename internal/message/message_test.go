package message

import (
	"errors"
	"io"
	"strings"
	"testing"

	"github.com/triangles/triangles"
)

func TestQuoteAtMost(t *testing.T) {
	for text, want := range map[string]string{
		"":        `""`,
		"abcdef":  `"abcdef"`,
		"abcdefg": `"abcdef"...`,
		"三角形三角形":  `"三角形三角形"`,
		"ab\x1b":  `"ab\x1b"`,
		"abc\x1b": `"abc"...`, // an escape counts at its full width
		"\xff":    `"\xff"`,
	} {
		if got := QuoteAtMost(text, 6); got != want {
			t.Errorf("QuoteAtMost(%q, 6) = %s, want %s", text, got, want)
		}
	}
	if got := Quote(strings.Repeat("x", 1000)); len(got) != 60+len(`""...`) {
		t.Errorf("Quote = %s, want 60 characters of it", got)
	}
}

func TestRewordedErrorsMatchButHaveTheirOwnText(t *testing.T) {
	for _, c := range []struct {
		err, cause error
		text       string
	}{
		{Reword(io.EOF, "%d%% of %s", 5, "%w"), io.EOF, "5% of %w"},
		{Unprefixed(triangles.ErrGameOver), triangles.ErrGameOver, "the game is over"},
	} {
		if !errors.Is(c.err, c.cause) || c.err.Error() != c.text {
			t.Errorf("got %q, want %q and a match for %v", c.err, c.text, c.cause)
		}
	}
}
