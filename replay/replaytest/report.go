package replaytest

import (
	"fmt"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/triangles/triangles/replay"
)

// A reporter turns findings into failures of a test.
type reporter struct {
	legend string          // names the two sides of a diff
	shown  map[string]bool // the aspects, and the causes of failures, that have been reported in full
}

func (r *reporter) report(t *testing.T, f replay.Finding, isSeeded bool) {
	t.Helper()
	var brief []string
	cause := ""
	for i, d := range f.Differences {
		reason := d.Aspect.String()
		if f.Failed && i == len(f.Differences)-1 {
			reason = f.Causes[i].English
		}
		if r.shown[reason] && !strings.Contains(d.Got, "\n") {
			brief = append(brief, fmt.Sprintf("%s, %v: got %s, want %s", d.Place(), d.Aspect, d.Got, d.Want))
			continue
		}
		r.shown[reason] = true
		why := ""
		if f.Causes[i].English != cause {
			cause = f.Causes[i].English
			why = "Why: " + cause
		}
		t.Errorf("%s, %v (%s):\n%s%s", d.Place(), d.Aspect, r.legend, diff(d.Want, d.Got), why)
	}
	if brief != nil {
		t.Error(strings.Join(brief, "; "))
	}
	var record strings.Builder
	if isSeeded && cause != "" {
		if _, err := f.Record.WriteTo(&record); err == nil { // none can name a negative star
			t.Logf("The smallest game found that shows it, as it should go:\n%s", &record)
		}
	}
	if f.Stopped && f.Differences == nil {
		t.Skip(f.Coverage)
	}
}

// diff returns the two lines of go-cmp's diff that have the values, each of them whole.
func diff(want, got string) (text string) {
	whole := cmp.Comparer(func(a, b string) bool { return a == b })
	for line := range strings.Lines(cmp.Diff([]string{want}, []string{got}, whole)) {
		if line[0] == '-' || line[0] == '+' {
			text += strings.TrimRight(line, ",\n") + "\n"
		}
	}
	return text
}
