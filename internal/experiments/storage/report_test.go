package storage

import (
	"fmt"
	"os"
	"slices"
	"testing"

	"instancinglab/internal/lab"
	"instancinglab/internal/webgpu"
)

// usesAfter gives the diagram of a method that has drawn so many frames.
func usesAfter(t *testing.T, method string, frames int) []webgpu.Use {
	t.Helper()
	frame, gpu := frameOf("count=1000&method="+method), webgpu.NewOffline()
	gpu.Resize(frame.Width, frame.Height)
	built, err := build(&lab.Stage{GPU: gpu, Values: frame.Values})
	if err != nil {
		t.Fatal(err)
	}
	for range frames {
		drawFrame(t, built, gpu, frame)
	}
	return built.Describe(frame).Detail.(detail).Uses
}

func TestEveryBufferInTheDiagramHasAWriterInEveryFrame(t *testing.T) {
	for _, method := range method().Choices {
		uses := usesAfter(t, method, 3)
		if first := usesAfter(t, method, 1); !slices.Equal(first, uses) {
			t.Errorf("%s: %v at first, and then %v", method, first, uses)
		}
		for _, use := range uses {
			if !slices.ContainsFunc(uses, func(other webgpu.Use) bool { return other.Buffer == use.Buffer && other.Writes }) {
				t.Errorf("%s: nothing writes %s", method, use.Buffer)
			}
		}
	}
}

func TestTheRecordedDiagramsAreThoseOfTheCalls(t *testing.T) {
	const path = "../../../web/experiments/storage/recorded.js"
	want := "// Written by `go test ./internal/experiments/storage -update`, from each method's calls. Do not edit.\n\n" +
		"/** @type {Record<string, import('./go.js').Use[]>} */\nexport default {\n"
	for _, method := range method().Choices {
		want += "  " + method + ": [\n"
		for _, use := range usesAfter(t, method, 1) {
			want += fmt.Sprintf("    { buffer: '%s', by: '%s', writes: %v },\n", use.Buffer, use.By, use.Writes)
		}
		want += "  ],\n"
	}
	want += "};\n"
	if *update {
		if err := os.WriteFile(path, []byte(want), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	if onFile, err := os.ReadFile(path); err != nil || string(onFile) != want {
		t.Errorf("recorded.js is stale (%v): run with -update", err)
	}
}
