// Package shaders holds the Lab's GLSL ES 3.00 and WGSL files. A larger experiment has a
// folder of its own. Every name, in an #include too, is a path from this folder.
package shaders

import (
	"embed"
	"strings"
)

//go:embed *.vert *.frag *.glsl forest millions paths practice storage
var files embed.FS

// Source returns a shader ready to compile. Each line `#include "name"` is
// replaced by that file, and each define, such as "BATCH 60", is declared after
// the version line. It panics if there is no such file.
func Source(name string, defines ...string) string {
	var source strings.Builder
	for line := range strings.Lines(File(name)) {
		if included, found := strings.CutPrefix(line, "#include "); found {
			line = Source(strings.Trim(included, "\"\r\n"))
		}
		source.WriteString(line)
		if strings.HasPrefix(line, "#version") {
			for _, define := range defines {
				source.WriteString("#define " + define + "\n")
			}
		}
	}
	return source.String()
}

// File returns a file as it is written. It panics if there is no such file.
func File(name string) string {
	content, err := files.ReadFile(name)
	if err != nil {
		panic("no shader named " + name)
	}
	return string(content)
}
