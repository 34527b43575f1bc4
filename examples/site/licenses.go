package main

import (
	_ "embed"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
)

// Many systems install Go without this file, or keep it elsewhere.
//
//go:embed go-license.txt
var goLicense string

var noticeName = regexp.MustCompile(`(?i)^(licen[cs]e|copying|notice)([-_]\w+)?(\.txt|\.md)?$`)

// licenses returns the notices of Go and of each module in the program, apart from the user's own.
func licenses(packages []goPackage) ([]byte, error) {
	text := []byte("== Go ==\n\n" + goLicense)
	seen := map[string]bool{"": true} // Go's own packages are in no module
	for _, p := range packages {
		module := p.Module.Path
		if seen[module] || p.Module.Main && module != library {
			continue
		}
		seen[module] = true
		// In a vendor folder, go list does not say where the module is.
		root := strings.TrimSuffix(p.Dir, filepath.FromSlash(strings.TrimPrefix(p.ImportPath, module)))
		entries, err := os.ReadDir(root)
		if err != nil {
			return nil, err
		}
		for _, entry := range entries {
			if entry.IsDir() || !noticeName.MatchString(entry.Name()) {
				continue
			}
			notice, err := os.ReadFile(filepath.Join(root, entry.Name()))
			if err != nil {
				return nil, err
			}
			text = fmt.Appendf(text, "\n== %s ==\n\n%s", module, notice)
		}
	}
	return text, nil
}
