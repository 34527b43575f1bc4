//go:build !windows

package cli

import "os"

// enableColor has nothing to do: only a Windows console needs asking.
func enableColor(*os.File) bool { return true }
