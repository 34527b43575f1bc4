package replay_test

import (
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/triangles/triangles/variant"
)

// squeezed drops indentation, blank lines, and the comment marks before an
// example's output.
func squeezed(text string) string {
	var lines []string
	for line := range strings.Lines(text) {
		if line = strings.TrimSpace(strings.TrimPrefix(strings.TrimSpace(line), "//")); line != "" {
			lines = append(lines, line)
		}
	}
	return strings.Join(lines, "\n")
}

func readFile(t *testing.T, name string) string {
	t.Helper()
	data, err := os.ReadFile(name)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func TestTheManualHasEveryWord(t *testing.T) {
	page := readFile(t, "../docs/custom-rules.md")
	for _, word := range variant.Words() {
		if row := "| `" + strings.TrimSpace(word.Name+" "+word.Argument) + "` |"; !strings.Contains(page, row) {
			t.Errorf("there is no row %s", row)
		}
	}
}

// In the manual, every block of Go and of output is from a test that runs, and
// every record is true.
func TestManual(t *testing.T) {
	tested := squeezed(readFile(t, "example_test.go") + readFile(t, "replaytest/usage_test.go") + readFile(t, "../variant/example_test.go"))
	fence := regexp.MustCompile("(?ms)^```(\\w+)\r?\n(.*?)^```")
	for _, page := range []string{"../README.md", "../docs/records.md", "../docs/custom-rules.md", "../docs/checking.md"} {
		blocks := fence.FindAllStringSubmatch(readFile(t, page), -1)
		if len(blocks) == 0 {
			t.Errorf("%s has no blocks", page)
		}
		for _, block := range blocks {
			switch language, text := block[1], block[2]; language {
			case "record":
				mustRun(t, mustParse(t, text))
			case "go", "text":
				if page != "../README.md" && !strings.Contains(tested, squeezed(text)) {
					t.Errorf("%s has a block that no test has:\n%s", page, text)
				}
			}
		}
	}
}
