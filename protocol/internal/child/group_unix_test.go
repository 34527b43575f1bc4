//go:build unix

package child

import (
	"os/exec"
	"syscall"
	"testing"
)

func TestTheGuardIgnoresTheEnvironment(t *testing.T) {
	bash, err := exec.LookPath("bash")
	if err != nil {
		t.Skip("only bash reads TMOUT")
	}
	t.Setenv("TMOUT", "1")
	engine := exec.CommandContext(t.Context(), "sleep", "2")
	engine.SysProcAttr = &syscall.SysProcAttr{Setsid: true}
	if err := engine.Start(); err != nil {
		t.Fatal(err)
	}
	dismiss := guard(bash, engine.Process.Pid)
	defer dismiss()
	if err := engine.Wait(); err != nil {
		t.Errorf("a healthy engine ended with: %v", err)
	}
}
