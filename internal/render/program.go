// Package render is what experiments share: programs, buffers, the rock's mesh
// and material, and the backdrop. The calls that an experiment teaches stay in
// the experiment.
package render

import (
	"path"
	"strings"

	"instancinglab/shaders"
	"instancinglab/webgl"
)

// NewProgram links two shader files. Its label is the vertex shader's file name.
func NewProgram(gl *webgl.Context, vertex, fragment string, defines ...string) (webgl.Program, error) {
	return gl.NewProgram(Source(vertex, fragment, defines...))
}

// Source is the source that NewProgram links.
func Source(vertex, fragment string, defines ...string) webgl.ProgramSource {
	return webgl.ProgramSource{
		Label:    strings.TrimSuffix(path.Base(vertex), ".vert"),
		Vertex:   shaders.Source(vertex, defines...),
		Fragment: shaders.Source(fragment, defines...),
	}
}

// DefineIf is the defines of a shader that has one variant.
func DefineIf(wanted bool, name string) []string {
	if wanted {
		return []string{name}
	}
	return nil
}

// Bit is a boolean as a uniform takes it.
func Bit(on bool) int {
	if on {
		return 1
	}
	return 0
}
