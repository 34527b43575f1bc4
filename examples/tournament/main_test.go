package main

import (
	"context"
	"fmt"
	"math"
	"strings"
	"testing"
)

func runWith(ctx context.Context, args string) (output string, status int) {
	var out strings.Builder
	status = run(ctx, strings.Fields(args), &out, &out)
	return out.String(), status
}

func TestTable(t *testing.T) {
	const args = "-stars 7 -boards 12 -extra"
	out, status := runWith(t.Context(), args)
	rows := strings.Split(strings.TrimSpace(out), "\n")[3:]
	if again, _ := runWith(t.Context(), args); status != 0 || len(rows) != 3 || again != out {
		t.Fatalf("status %d, with:\n%s\nand then:\n%s", status, out, again)
	}
	for _, row := range rows {
		var a, b string
		var won, drawn, lost int
		var mean, low, high float64
		_, err := fmt.Sscanf(row, "%s v %s %d %d %d %f (%f to %f)", &a, &b, &won, &drawn, &lost, &mean, &low, &high)
		if err != nil || won+drawn+lost != 24 || won <= lost || low >= mean || mean >= high {
			t.Errorf("%q: %v", row, err)
		}
	}
}

func TestBadUsage(t *testing.T) {
	for args, want := range map[string]string{
		"easy": "two levels", "easy expert": "unknown level", "-boards 1": "-boards", "-stars 2": "too few", "-budget 0": "-budget",
	} {
		if out, status := runWith(t.Context(), args); status != 2 || !strings.Contains(out, want) {
			t.Errorf("%s: status %d, %q", args, status, out)
		}
	}
}

func TestInterrupt(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if out, status := runWith(ctx, ""); status != 130 {
		t.Errorf("status %d, %q", status, out)
	}
}

func TestInterval(t *testing.T) {
	// The standard error is √(82.5/9/10), and t for 9 degrees of freedom is 2.262.
	mean, radius := tally{margins: []float64{1, 2, 3, 4, 5, 6, 7, 8, 9, 10}}.interval()
	if mean != 5.5 || math.Abs(radius-2.166) > 0.01 {
		t.Errorf("got %v ± %v, want 5.5 ± 2.166", mean, radius)
	}
}
