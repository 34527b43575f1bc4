//go:build unix

package cli_test

import (
	"errors"
	"os"
	"os/signal"
	"strings"
	"syscall"
	"testing"

	"github.com/triangles/triangles/examples/internal/cli"
)

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func wantFile(t *testing.T, name, want string) {
	t.Helper()
	if got, err := os.ReadFile(name); err != nil || string(got) != want {
		t.Errorf("%s holds %q, %v; want %q", name, got, err, want)
	}
}

func TestWriteFileKeepsLinksAndPermissions(t *testing.T) {
	t.Chdir(t.TempDir())
	check(t, os.Mkdir("games", 0o700))
	check(t, os.WriteFile("games/old", []byte("old"), 0o600))
	for link, target := range map[string]string{"games/link": "old", "games/dangling": "new"} {
		check(t, os.Symlink(target, link))
		check(t, cli.WriteFile(link, []byte("saved")))
		wantFile(t, "games/"+target, "saved")
	}
	info, err := os.Stat("games/old")
	check(t, err)
	if info.Mode().Perm() != 0o600 {
		t.Errorf("the mode became %v", info.Mode())
	}
}

func TestAFailedWriteLeavesTheOldFile(t *testing.T) {
	t.Chdir(t.TempDir())
	check(t, os.WriteFile("game", []byte("old"), 0o600))
	check(t, os.WriteFile("locked", []byte("old"), 0o400))

	// A limit on the size of files stands in for a disk that fills up half way.
	var limit syscall.Rlimit
	check(t, syscall.Getrlimit(syscall.RLIMIT_FSIZE, &limit))
	signal.Ignore(syscall.SIGXFSZ)
	check(t, syscall.Setrlimit(syscall.RLIMIT_FSIZE, &syscall.Rlimit{Cur: 1 << 20, Max: limit.Max}))
	full := cli.WriteFile("game", make([]byte, 2<<20))
	check(t, syscall.Setrlimit(syscall.RLIMIT_FSIZE, &limit))

	for name, err := range map[string]error{
		"game": full, "locked": cli.WriteFile("locked", nil), ".": cli.WriteFile(".", nil), "no/such": cli.WriteFile("no/such", nil),
	} {
		if err == nil || !strings.HasPrefix(err.Error(), name+": ") || strings.Contains(err.Error(), ".tmp") {
			t.Errorf("writing %s: %v", name, err)
		}
	}
	wantFile(t, "game", "old")
	wantFile(t, "locked", "old")
	if entries, _ := os.ReadDir("."); len(entries) != 2 {
		t.Errorf("files are left over: %v", entries)
	}
}

func TestAnotherUsersFileIsNotReplaced(t *testing.T) {
	t.Chdir(t.TempDir())
	check(t, os.Chmod(".", 0o777))
	check(t, os.WriteFile("theirs", []byte("old"), 0o644))
	if err := syscall.Seteuid(65534); err != nil {
		t.Skip("only root can be two users:", err)
	}
	theirs, own := cli.WriteFile("theirs", []byte("new")), cli.WriteFile("own", []byte("new"))
	check(t, syscall.Seteuid(0))
	if !errors.Is(theirs, os.ErrPermission) || own != nil {
		t.Errorf("got %v, and %v", theirs, own)
	}
	wantFile(t, "theirs", "old")
}

func TestSameFileSeesThroughLinksThatLeadNowhereYet(t *testing.T) {
	t.Chdir(t.TempDir())
	check(t, os.MkdirAll("deep/sub", 0o700))
	for link, target := range map[string]string{"a": "out", "b": "a", "sub": "deep/sub", "sub/up": "../x", "loop": "loop"} {
		check(t, os.Symlink(target, strings.Replace(link, "sub/", "deep/sub/", 1)))
	}
	for pair, want := range map[[2]string]bool{
		{"a", "out"}: true, {"./out", "b"}: true, {"a", "b"}: true, {"sub/up", "deep/x"}: true,
		{"sub/up", "x"}: false, {"a", "other"}: false, {"loop", "out"}: false,
	} {
		if got := cli.SameFile(pair[0], pair[1]); got != want {
			t.Errorf("%v: got %v", pair, got)
		}
	}
}
