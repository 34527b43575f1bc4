//go:build unix

package child

import (
	"os/exec"
	"syscall"
)

// startGroup starts a command in a process group of its own, which also keeps the
// terminal's Ctrl-C from it. Call kill once.
func startGroup(cmd *exec.Cmd) (kill func(), err error) {
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	return func() { _ = syscall.Kill(-cmd.Process.Pid, syscall.SIGKILL) }, cmd.Start() // the group may be empty
}
