package main

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

// notInlined are packages with no loop that a frame waits for. Inlining would copy their small
// functions into every caller, and add about 100 KB to the download.
var notInlined = []string{
	"experiments/practice/...", "experiments/measure/...", "experiments/own/...", "experiments/mistakes", "experiments/storage", "model/gltf",
	"inspect", "glstate", "listing", "diagnose/...", "bridge", "player", "param", "webgpu",
}

func compile() ([]byte, error) {
	scratch, err := os.MkdirTemp("", "instancing-lab")
	if err != nil {
		return nil, err
	}
	defer func() { _ = os.RemoveAll(scratch) }()
	output := filepath.Join(scratch, "main.wasm")
	args := []string{"build", "-trimpath", "-buildvcs=false", "-o", output, "-ldflags=-s -w -X main.version=" + versionMark}
	for _, packages := range notInlined {
		args = append(args, "-gcflags=instancinglab/internal/"+packages+"=-l")
	}
	if _, err := goTool(append(args, ".")...); err != nil {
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
