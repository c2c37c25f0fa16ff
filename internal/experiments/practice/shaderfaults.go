package practice

import (
	"slices"
	"strings"

	"instancinglab/internal/experiments/practice/machine"
	"instancinglab/internal/experiments/practice/script"
)

// explainShader looks in the reader's own shader for the cause of a wrong picture. It may find none.
func (t *task) explainShader(mine, goal *world, renderer *offscreenRenderer) *script.Problem {
	shader := mine.answer.Shader
	if t.clues != "" && shader.Mentions(t.clues) == 0 {
		word, _, _ := strings.Cut(t.clues, " ")
		return script.NewProblem(0, "no."+word)
	}
	if name := unsetUniform(mine.program); name != "" {
		return script.NewProblem(0, "unsetUniform", "name", name)
	}
	// The one mention is its declaration.
	if shader.Mentions("fColor") == 1 {
		return script.NewProblem(0, "noColor")
	}
	if t.hasCells {
		return renderer.strayInstance(mine, goal)
	}
	return nil
}

// unsetUniform names a uniform, or a whole array of them, that the shader uses and no call has set.
func unsetUniform(program *machine.Object) string {
	nameOf := func(uniform *machine.Object) string {
		name, _, _ := strings.Cut(uniform.Label, "[")
		return name
	}
	for _, uniform := range program.Uniforms {
		name := nameOf(uniform)
		isSet := slices.ContainsFunc(program.Uniforms, func(item *machine.Object) bool { return item.IsSet && nameOf(item) == name })
		if !isSet && program.Shader.Mentions(name) > 1 {
			return name
		}
	}
	return ""
}
