package main

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

func compile() ([]byte, error) {
	scratch, err := os.MkdirTemp("", "instancing-lab")
	if err != nil {
		return nil, err
	}
	defer func() { _ = os.RemoveAll(scratch) }()
	output := filepath.Join(scratch, "main.wasm")
	if _, err := goTool("build", "-trimpath", "-buildvcs=false", "-o", output, "-ldflags=-s -w -X main.version="+versionMark, "."); err != nil {
		return nil, err
	}
	return os.ReadFile(output)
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
