package decode

import (
	"slices"
	"strings"
	"testing"
)

func TestLines(t *testing.T) {
	for text, want := range map[string][]string{
		"":                       nil,
		"a":                      {"a"},
		"a\n":                    {"a"},
		"a\r\nb\n\rc":            {"a", "b", "", "c"},
		"a\u0085b\u2028c\u2029d": {"a", "b", "c", "d"},
	} {
		var got []string
		for number, line := range Lines(text, 1) {
			if got = append(got, line); number != len(got) {
				t.Errorf("%q: line %d has the number %d", text, len(got), number)
			}
		}
		if !slices.Equal(got, want) {
			t.Errorf("Lines(%q) = %q, want %q", text, got, want)
		}
		got = nil
		for line, err := range Stream(strings.NewReader(text), 100) {
			if err != nil {
				t.Fatal(err)
			}
			got = append(got, string(line.Text))
		}
		if !slices.Equal(got, want) {
			t.Errorf("Stream(%q) = %q, want %q", text, got, want)
		}
	}
}
