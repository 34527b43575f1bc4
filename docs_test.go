package triangles_test

import (
	"cmp"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

func read(name string) string { return string(must(os.ReadFile(name))) }

// words drops layout, and the comment marks before an example's output.
func words(text string) string {
	return strings.Join(strings.Fields(strings.ReplaceAll(text, "// ", "")), " ")
}

func TestSnippetsAreExamples(t *testing.T) {
	fence := regexp.MustCompile("(?ms)^```(?:go|text)\n(.*?)^```")
	for page, examples := range map[string]string{
		"README.md":       read("example_test.go") + read("web/example_test.go"),
		"docs/ai.md":      read("ai/example_test.go"),
		"docs/matches.md": read("ai/arena/example_test.go"),
	} {
		blocks := fence.FindAllStringSubmatch(read(page), -1)
		if len(blocks) == 0 {
			t.Errorf("%s has no snippets", page)
		}
		for _, block := range blocks {
			// A whole file is run as it stands, by .ci/install-check.
			if snippet := block[1]; !strings.HasPrefix(snippet, "package ") && !strings.Contains(words(examples), words(snippet)) {
				t.Errorf("%s has a snippet that is no example:\n%s", page, snippet)
			}
		}
	}
}

func TestLinksLeadSomewhere(t *testing.T) {
	code := regexp.MustCompile("(?ms)^```.*?^```")
	link := regexp.MustCompile(`(?:\]\(|src=")([\w./-]*)(?:#([\w-]+))?[)"]`)
	for _, page := range append(must(filepath.Glob("docs/*.md")), "README.md") {
		for _, match := range link.FindAllStringSubmatch(code.ReplaceAllString(read(page), ""), -1) {
			target := filepath.Join(filepath.Dir(page), cmp.Or(match[1], filepath.Base(page)))
			if _, err := os.Stat("bench"); err != nil && strings.HasPrefix(target, "bench") {
				continue // a module of its own, which go get leaves out
			}
			heading := regexp.MustCompile(`(?im)^#+ \W*` + strings.ReplaceAll(match[2], "-", `\W+`) + `\W*$`)
			if _, err := os.Stat(target); err != nil || match[2] != "" && !heading.MatchString(read(target)) {
				t.Errorf("%s: nothing is at %s", page, match[0])
			}
		}
	}
}
