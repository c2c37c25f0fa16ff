// Package storage draws the belt from storage buffers, on WebGPU. Its three
// methods build on each other, and each has a file.
package storage

import (
	"embed"
	"slices"

	"instancinglab/internal/experiments/belt"
	"instancinglab/internal/lab"
	"instancinglab/internal/listing"
	"instancinglab/internal/param"
)

//go:embed read.go compute.go splat.go
var sources embed.FS

const mostRocks = 100_000_000

// Experiment hands ever more of the frame to the GPU.
var Experiment = &lab.Experiment{
	ID:     "storage",
	Group:  lab.Scaling,
	WebGPU: true,
	Settings: slices.Concat(
		belt.Settings(param.Main, method(), lab.Count(1_000_000, mostRocks)),
		belt.CullingSettings,
	),
	Build:  build,
	Shapes: []any{detail{}},
	Code:   code,
}

// method lists them in the order of the lesson, and opens on the last.
func method() param.Setting {
	setting := lab.Method("read", "compute", "splat")
	setting.Default = "splat"
	return setting
}

var methods = map[string]struct {
	build   func(*stage) *lab.Drawing
	shaders []string
}{
	"read":    {buildRead, []string{"storage/direct.wgsl"}},
	"compute": {buildCompute, []string{"storage/cull.wgsl", "storage/survivors.wgsl", "storage/listed.wgsl"}},
	"splat":   {buildSplat, []string{"storage/plan.wgsl", "storage/splat.wgsl", "storage/runs.wgsl", "storage/paint.wgsl"}},
}

func build(given *lab.Stage) (*lab.Drawing, error) {
	return methods[given.Values.Text("method")].build(newStage(given)), nil
}

// code has the WGSL in every language, beside the desktop's storage buffer or the Go that runs.
func code(values param.Values) (excerpts []lab.Excerpt) {
	method := values.Text("method")
	for _, shader := range methods[method].shaders {
		excerpts = append(excerpts, lab.Shader(shader).Always())
	}
	source, _ := sources.ReadFile(method + ".go")
	desktop := lab.Example("ssbo.cpp")
	// WebGL has no storage buffers, so its readers get the desktop's too.
	alsoForWebGL := desktop
	alsoForWebGL.Language = listing.WebGL
	return append(excerpts, desktop, alsoForWebGL, lab.Cut("internal/experiments/storage/"+method+".go", string(source)))
}
