package main

import (
	"os"
	"path/filepath"
	"regexp"
)

// marker is a line that tells the page where to cut. A reader's copy has none.
var marker = regexp.MustCompile(`(?m)^ *// \[(show.*|end)\]\r?\n`)

// readExamples gives the whole programs of web/examples, by file name.
func readExamples() (map[string]string, error) {
	entries, err := os.ReadDir("web/examples")
	if err != nil {
		return nil, err
	}
	examples := map[string]string{}
	for _, entry := range entries {
		if name := entry.Name(); filepath.Ext(name) == ".cpp" || filepath.Ext(name) == ".html" {
			source, err := os.ReadFile(filepath.Join("web/examples", name))
			if err != nil {
				return nil, err
			}
			examples[name] = string(source)
		}
	}
	return examples, nil
}
