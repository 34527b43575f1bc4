package docs_test

import (
	"cmp"
	"os"
	"os/exec"
	"path/filepath"
	"reflect"
	"regexp"
	"strings"
	"testing"

	"github.com/triangles/triangles/replay"
	"github.com/triangles/triangles/variant"
)

func read(name string) string { return string(must(os.ReadFile(name))) }

// pages returns those of the manual, from the root of the module.
func pages(t *testing.T) []string {
	t.Chdir("..")
	return append(must(filepath.Glob("docs/*.md")), "README.md")
}

// words drops layout, and the comment marks before an example's output.
func words(text string) string {
	return strings.Join(strings.Fields(strings.NewReplacer("// ", "", "//\n", "", "//\r", "").Replace(text)), " ")
}

// Every block of Go or of output is from a test, and every record is true.
func TestSnippetsAreTested(t *testing.T) {
	all, tested := pages(t), ""
	for _, pattern := range []string{"example*_test.go", "*/example*_test.go", "*/*/example*_test.go", "docs/*_test.go", "replay/replaytest/usage_test.go"} {
		for _, name := range must(filepath.Glob(pattern)) {
			tested += words(read(name))
		}
	}
	fence := regexp.MustCompile("(?ms)^```(\\w+)\r?\n(.*?)^```")
	wholeFile := regexp.MustCompile(`(?m)^package `) // which .ci/install-check runs as it stands
	for _, page := range all {
		for _, block := range fence.FindAllStringSubmatch(read(page), -1) {
			switch language, text := block[1], block[2]; language {
			case "record":
				must(replay.Run(must(replay.Parse(strings.NewReader(text)))))
			case "go", "text":
				if !wholeFile.MatchString(text) && !strings.Contains(tested, words(text)) {
					t.Errorf("%s has a block that no test has:\n%s", page, text)
				}
			}
		}
	}
}

func TestTheToolsPrintWhatTheManualShows(t *testing.T) {
	if testing.Short() {
		t.Skip("builds the tools")
	}
	t.Chdir("..")
	for _, block := range regexp.MustCompile("(?ms)^```console\r?\n\\$ go (.*?)\n(.*?)^```").FindAllStringSubmatch(read("docs/examples.md"), -1) {
		out := must(exec.CommandContext(t.Context(), "go", strings.Fields(block[1])...).Output())
		for part := range strings.SplitSeq(block[2], "...") {
			if !strings.Contains(words(string(out)), words(part)) {
				t.Errorf("go %s does not print %q", block[1], part)
			}
		}
	}
}

func TestTheTableOfWordsSaysWhatEachSets(t *testing.T) {
	page := read("custom-rules.md")
	for _, word := range variant.Words() {
		text := strings.TrimSpace(word.Name + " " + word.Argument)
		var fields []string
		for field, value := range reflect.ValueOf(must(variant.Parse(strings.NewReplacer("N...", "3", "N", "3", "SEED", "3").Replace(text)))).Fields() {
			if !value.IsZero() && field.Name != "Name" {
				fields = append(fields, "`"+field.Name+"`")
			}
		}
		if row := "(?m)^\\| `" + regexp.QuoteMeta(text) + "` \\|.*\\| " + strings.Join(fields, ", ") + ` \|\r?$`; !regexp.MustCompile(row).MatchString(page) {
			t.Errorf("there is no row for %s that sets %s", text, fields)
		}
	}
}

func TestLinksLeadSomewhere(t *testing.T) {
	code := regexp.MustCompile("(?ms)^```.*?^```")
	link := regexp.MustCompile(`(?:\]\(|src=")([\w./-]*)(?:#([\w-]+))?[)"]`)
	for _, page := range append(pages(t), "CHANGELOG.md") {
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
