package replay

import (
	"embed"
	"io/fs"
)

//go:embed walkthroughs/*.txt
var walkthroughFiles embed.FS

// Walkthroughs returns fresh copies of the seven records that document the
// game, 57 steps in all. The description that they come from gives no
// coordinates; theirs were reconstructed to fit every step.
func Walkthroughs() []*Record {
	// The files are part of the package and its tests read them all, so
	// nothing that a caller does can make this fail.
	names, _ := fs.Glob(walkthroughFiles, "walkthroughs/*.txt") // only a bad pattern is an error
	records := make([]*Record, len(names))
	for i, name := range names {
		data, _ := walkthroughFiles.ReadFile(name)
		records[i], _, _ = parse(string(data), 1)
	}
	return records
}
