package main

import (
	"maps"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"testing"

	"instancinglab/internal/param"
)

// tsc checks the page against these files, so this closes the loop to Go.
func TestJavaScriptsTypesAreGos(t *testing.T) {
	t.Chdir("../../..")
	want := declarations()
	written, _ := filepath.Glob("web/experiments/*/go.d.ts")
	for _, path := range slices.AppendSeq(written, maps.Keys(want)) {
		if got, _ := os.ReadFile(path); string(got) != want[path] {
			t.Errorf("%s does not agree with Go: run `make types`", path)
		}
	}
}

func TestTypesAreDeclaredAsTheyCross(t *testing.T) {
	t.Chdir("../../..")
	type sample struct {
		GpuMs  *float64
		Link   [][2]string
		Place  param.Place
		Auto   func()
		hidden int
	}
	shapes := interfaces{}
	shapes.typeOf(reflect.TypeOf(sample{hidden: 1}))
	want := `
export type Place = 'main' | 'more' | '';

export interface Sample {
  gpuMs: number | null;
  link: [string, string][];
  place: Place;
}
`
	if got := shapes.String(); got != want {
		t.Error(got)
	}
}
