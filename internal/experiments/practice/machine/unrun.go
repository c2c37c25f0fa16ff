package machine

import (
	"strings"

	"instancinglab/internal/experiments/practice/script"
)

// unrun are the parts of GL that are not run here. Each has the pieces of names that give it away. A full stop ends a name.
var unrun = [][2]string{
	{"directState", "glNamed glVertexArray glCreateBuffers glCreateVertexArrays ableVertexArrayAttrib"},
	{"mapped", "glMap glUnmap glBufferStorage"},
	{"webgl1", "getExtension InstancedANGLE DivisorANGLE OES."},
	{"baseInstance", "BaseInstance BaseVertex"},
	{"integerAttribute", "AttribIPointer"},
	{"bindingPoints", "AttribFormat AttribBinding BindVertexBuffer BindingDivisor"},
	{"", "ARB. EXT. AttribLPointer Attrib1 Attrib2 Attrib3 Attrib4 glfw glad glew GLFW"},
}

// slips are pieces of names that GL does not have, and what is meant by each.
var slips = [][2]string{{"Attribute", "Attrib"}, {"ableVertexArray", "ableVertexAttribArray"}, {"gl.GL_", "gl."}}

// explainName says of an unknown name of GL's that it is not run. It may be spelt right, however near it is to another.
func (m *Machine) explainName(problem *script.Problem) *script.Problem {
	name, _ := problem.Args["name"].(string)
	if problem.Code == "unsupported" {
		name, _ = problem.Args["found"].(string)
	} else if problem.Code != "unknown" && problem.Code != "misspelt" {
		return problem
	}
	for _, slip := range slips {
		if meant := strings.Replace(name, slip[0], slip[1], 1); meant != name && m.known[meant] {
			return script.NewProblem(problem.Line, "misspelt", "name", name, "wanted", meant)
		}
	}
	for _, part := range unrun {
		for piece := range strings.FieldsSeq(part[1]) {
			if strings.Contains(name+".", piece) {
				return script.NewProblem(problem.Line, "unsupported", "kind", part[0], "found", name)
			}
		}
	}
	isGL := strings.HasPrefix(name, "GL_") || len(name) > 2 && strings.HasPrefix(name, "gl") && name[2] < 'a'
	if isGL && problem.Code == "unknown" {
		return script.NewProblem(problem.Line, "unsupported", "kind", "", "found", name)
	}
	return problem
}
