package main

import (
	"fmt"
	"io/fs"
	"maps"
	"os"
	"slices"
)

// readCapture gives the files of web/capture, by their paths in it.
func readCapture() (map[string]string, error) {
	folder, files := os.DirFS("web/capture"), map[string]string{}
	return files, fs.WalkDir(folder, ".", func(path string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		content, err := fs.ReadFile(folder, path)
		files[path] = string(content)
		return err
	})
}

// captureBeside is the part of web/assets.js that fetches those files. Few readers need them, so they
// stay out of the script. Each has a new URL of its own, for bundlers to find.
func (s *site) captureBeside() string {
	addresses := ""
	for _, name := range slices.Sorted(maps.Keys(s.capture)) {
		addresses += fmt.Sprintf("%q: new URL(%q, import.meta.url),", name, "./capture/"+name)
	}
	return "\nexport const fetchCaptureFile = (name) => fetch({" + addresses + "}[name]);"
}
