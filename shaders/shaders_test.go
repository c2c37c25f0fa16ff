package shaders

import (
	"io/fs"
	"regexp"
	"strings"
	"testing"
)

// Adreno keeps a struct's members at 16 bits, whatever precision they are given.
func TestNoGLSLHasAStruct(t *testing.T) {
	shared, _ := fs.Glob(files, "*.*")
	own, _ := fs.Glob(files, "*/*")
	for _, name := range append(shared, own...) {
		if !strings.HasSuffix(name, ".wgsl") && regexp.MustCompile(`(?m)^\s*struct\b`).MatchString(File(name)) {
			t.Errorf("%s has a struct", name)
		}
	}
}
