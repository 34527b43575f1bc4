//go:build unix

package runtimer_test

import (
	"os/exec"
	"testing"
	"testing/synctest"
	"time"

	"github.com/triangles/triangles/internal/runtimer"
)

func TestItKeepsTime(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		const limit = 1234 * time.Millisecond
		start := time.Now()
		late, stop := runtimer.After(limit)
		defer stop()
		<-late
		if waited := time.Since(start); waited != limit {
			t.Errorf("it took %v", waited)
		}
	})
}

func TestASuspensionDoesNotCount(t *testing.T) {
	late, stop := runtimer.After(time.Second)
	defer stop()
	if err := exec.CommandContext(t.Context(), "sh", "-c", "kill -STOP $PPID; sleep 2; kill -CONT $PPID").Run(); err != nil {
		t.Fatal(err)
	}
	select {
	case <-late:
		t.Error("the time is up")
	case <-time.After(50 * time.Millisecond):
	}
}
