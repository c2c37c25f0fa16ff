package mend

import (
	"slices"
	"strings"

	"instancinglab/internal/diagnose/glsl"
)

// edit replaces some bytes of a shader.
type edit struct {
	start, end int
	text       string
}

// edited gives a block for each stretch of lines that the edits touch. They must not overlap.
func edited(place string, shader *glsl.Shader, edits []edit) (blocks []Block) {
	slices.SortStableFunc(edits, func(a, b edit) int { return a.start - b.start })
	lines := func(text string) []string { return strings.Split(strings.ReplaceAll(text, "\r", ""), "\n") }
	for len(edits) > 0 {
		line, start, end := shader.Line(edits[0].start)
		added, done := "", start
		for ; len(edits) > 0 && edits[0].start <= end; edits = edits[1:] {
			added += shader.Source[done:edits[0].start] + edits[0].text
			done = edits[0].end
			_, _, end = shader.Line(done)
		}
		blocks = append(blocks, Block{place, line, lines(shader.Source[start:end]), lines(added + shader.Source[done:end])})
	}
	return blocks
}
