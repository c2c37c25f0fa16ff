package main

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

const noticesFile = "THIRD-PARTY-NOTICES.txt"

// notices gathers the licences of everything that is linked into the wasm.
func notices() ([]byte, error) {
	root, err := goTool("env", "GOROOT")
	if err != nil {
		return nil, err
	}
	listed, err := goTool("list", "-deps", "-f", "{{with .Module}}{{if not .Main}}{{.Path}}\t{{.Dir}}{{end}}{{end}}", ".")
	if err != nil {
		return nil, err
	}
	modules := strings.Split(listed, "\n")
	slices.Sort(modules)

	var text bytes.Buffer
	text.WriteString("Instancing Lab includes the following software.\n")
	for _, module := range append([]string{"Go (runtime, standard library and wasm_exec.js)\t" + root}, slices.Compact(modules)...) {
		name, folder, found := strings.Cut(module, "\t")
		if !found {
			continue
		}
		licence, err := os.ReadFile(filepath.Join(folder, "LICENSE"))
		if os.IsNotExist(err) && folder == root {
			// Homebrew keeps Go's licence one folder up, and Debian elsewhere again.
			licence, err = []byte("BSD 3-Clause licence: https://go.dev/LICENSE\n"), nil
		}
		if err != nil {
			return nil, err
		}
		fmt.Fprintf(&text, "\n==== %s ====\n\n%s", name, licence)
	}
	return text.Bytes(), nil
}
