package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

// unhurried packages do nothing for each rock or GL call, so they are built
// without inlining, which makes them smaller.
var unhurried = []string{"bridge", "measure", "param", "player"}

func compile() ([]byte, error) {
	scratch, err := os.MkdirTemp("", "instancing-lab")
	if err != nil {
		return nil, err
	}
	defer func() { _ = os.RemoveAll(scratch) }()
	overlay, err := writeShaderOverlay(scratch)
	if err != nil {
		return nil, err
	}
	output := filepath.Join(scratch, "main.wasm")
	args := []string{
		"build", "-trimpath", "-buildvcs=false", "-overlay", overlay, "-o", output,
		"-ldflags=-s -w -X main.version=" + versionMark,
	}
	for _, name := range unhurried {
		args = append(args, "-gcflags=instancinglab/internal/"+name+"=-l")
	}
	if _, err := goTool(append(args, ".")...); err != nil {
		return nil, err
	}
	return os.ReadFile(output)
}

// writeShaderOverlay writes the stand-in for shaders/files.go, and returns the
// path of the file that tells the go command to use it.
func writeShaderOverlay(folder string) (string, error) {
	entries, err := os.ReadDir("shaders")
	if err != nil {
		return "", err
	}
	files := map[string]string{}
	for _, entry := range entries {
		if filepath.Ext(entry.Name()) != ".go" {
			content, err := os.ReadFile(filepath.Join("shaders", entry.Name()))
			if err != nil {
				return "", err
			}
			files[entry.Name()] = string(content)
		}
	}
	source := fmt.Appendf(nil, `package shaders

var files = %#v

func read(name string) (content string, found bool) {
	content, found = files[name]
	return content, found
}
`, files)
	standIn, overlay := filepath.Join(folder, "files.go"), filepath.Join(folder, "overlay.json")
	replace, err := json.Marshal(map[string]any{"Replace": map[string]string{"shaders/files.go": standIn}})
	return overlay, errors.Join(err, os.WriteFile(standIn, source, 0o644), os.WriteFile(overlay, replace, 0o644))
}

// goTool runs the go command for the browser's platform.
func goTool(args ...string) (string, error) {
	command := exec.Command("go", args...)
	command.Env = append(os.Environ(), "GOOS=js", "GOARCH=wasm")
	command.Stderr = os.Stderr
	output, err := command.Output()
	if err != nil {
		return "", fmt.Errorf("go %s: %w", args[0], err)
	}
	return strings.TrimSpace(string(output)), nil
}
