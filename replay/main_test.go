package replay_test

import (
	"flag"
	"os"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"github.com/triangles/triangles/replay"
)

func TestMain(m *testing.M) {
	// Set before the flags are parsed, so that -rapid.seed still overrides it.
	if err := flag.Set("rapid.seed", "1"); err != nil {
		panic(err)
	}
	os.Exit(m.Run())
}

// failer is what the helpers need of *testing.T and *rapid.T.
type failer interface {
	Helper()
	Fatalf(format string, args ...any)
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func mustParse(t failer, text string) *replay.Record {
	t.Helper()
	record, err := replay.Parse(strings.NewReader(text))
	if err != nil {
		t.Fatalf("Parse: %v, in:\n%.600q", err, text)
	}
	return record
}

func mustWrite(t failer, record *replay.Record) string {
	t.Helper()
	var b strings.Builder
	n, err := record.WriteTo(&b)
	if err != nil || n != int64(b.Len()) {
		t.Fatalf("WriteTo = %d, %v, having written %d bytes", n, err, b.Len())
	}
	return b.String()
}

func mustRun(t failer, record *replay.Record) *replay.Replay {
	t.Helper()
	r, err := replay.Run(record)
	if err != nil {
		t.Fatalf("Run: %v", err)
	}
	return r
}

func mustEqual(t failer, want, got *replay.Record) {
	t.Helper()
	if diff := cmp.Diff(want, got, cmpopts.EquateErrors()); diff != "" {
		t.Fatalf("record (-want +got):\n%s", diff)
	}
}

func readFile(t *testing.T, name string) string {
	t.Helper()
	data, err := os.ReadFile(name)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}
