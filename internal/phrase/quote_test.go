package phrase

import (
	"errors"
	"io"
	"strings"
	"testing"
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
	if err := Reword(io.EOF, "%d%% of %s", 5, "%w"); !errors.Is(err, io.EOF) || err.Error() != "5% of %w" {
		t.Errorf("got %q", err)
	}
}
