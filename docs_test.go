package triangles_test

import (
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
		"README.md":       "example_test.go",
		"docs/ai.md":      "ai/example_test.go",
		"docs/matches.md": "ai/arena/example_test.go",
	} {
		blocks := fence.FindAllStringSubmatch(read(page), -1)
		if len(blocks) == 0 {
			t.Errorf("%s has no snippets", page)
		}
		for _, block := range blocks {
			snippet := block[1]
			if _, body, whole := strings.Cut(snippet, "func main() {"); whole {
				snippet = strings.TrimSuffix(body, "}\n")
			}
			if !strings.Contains(words(read(examples)), words(snippet)) {
				t.Errorf("%s has a snippet that %s lacks:\n%s", page, examples, snippet)
			}
		}
	}
}

func TestLinksLeadSomewhere(t *testing.T) {
	code := regexp.MustCompile("(?ms)^```.*?^```")
	link := regexp.MustCompile(`(?:\]\(|src=")([\w./-]+)[#)"]`)
	for _, page := range append(must(filepath.Glob("docs/*.md")), "README.md") {
		for _, match := range link.FindAllStringSubmatch(code.ReplaceAllString(read(page), ""), -1) {
			if _, err := os.Stat(filepath.Join(filepath.Dir(page), match[1])); err != nil {
				t.Errorf("%s: %v", page, err)
			}
		}
	}
}
