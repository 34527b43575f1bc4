//go:build unix

package child

import (
	"os/exec"
	"strconv"
	"syscall"
)

// startGroup starts a command in a session of its own. So it leads a process group, and
// has no terminal to get Ctrl-C from or to be stopped by. Call kill once.
func startGroup(cmd *exec.Cmd) (kill func(), err error) {
	cmd.SysProcAttr = &syscall.SysProcAttr{Setsid: true}
	if err := cmd.Start(); err != nil {
		return nil, err
	}
	dismiss := guard("/bin/sh", cmd.Process.Pid)
	return func() {
		_ = syscall.Kill(-cmd.Process.Pid, syscall.SIGKILL) // the group may be empty
		dismiss()
	}, nil
}

// guard has a shell kill a group when this program dies, as only another process can
// after SIGKILL. It waits on a pipe that nobody writes to. A system with no shell goes without.
func guard(sh string, group int) (dismiss func()) {
	shell := exec.Command(sh, "-c", "read line; kill -9 -"+strconv.Itoa(group))
	shell.Env = []string{} // or TMOUT, for one, would cut the wait short in bash
	shell.SysProcAttr = &syscall.SysProcAttr{Setsid: true}
	if _, err := shell.StdinPipe(); err != nil || shell.Start() != nil {
		return func() {}
	}
	return func() { _, _ = shell.Process.Kill(), shell.Wait() } // Wait closes the pipe
}
