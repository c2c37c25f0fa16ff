package machine

import (
	"slices"

	"instancinglab/internal/experiments/practice/script"
	"instancinglab/internal/glstate"
	"instancinglab/webgl"
)

// uniformTypes are those that an answer can set.
var uniformTypes = []string{"int", "float", "vec2", "vec3", "vec4", "mat4"}

// floatsIn is the size of a uniform's type, or 0 for one that cannot be set here.
func floatsIn(typeName string) int {
	if !slices.Contains(uniformTypes, typeName) {
		return 0
	}
	variable := glstate.NewVariable("", typeName, 0)
	return variable.Columns * variable.Size
}

func truth(holds bool) int {
	if holds {
		return 1
	}
	return 0
}

// NewProgram makes a program of a vertex shader.
func (m *Machine) NewProgram(label string, shader *script.Shader) *Object {
	program := m.add(Program, label)
	program.Shader = shader
	for _, variable := range shader.Uniforms {
		uniform := m.add(Uniform, variable.Name)
		uniform.owner, uniform.TypeName, uniform.Values = program, variable.Type, make([]float32, floatsIn(variable.Type))
		program.Uniforms = append(program.Uniforms, uniform)
	}
	return program
}

// Uniform is nil if the program has none of the name.
func (o *Object) Uniform(name string) *Object {
	for _, uniform := range o.Uniforms {
		if uniform.Label == name || uniform.Label == name+"[0]" {
			return uniform
		}
	}
	return nil
}

// UseProgram is useProgram.
func (m *Machine) UseProgram(program *Object) {
	m.program = program
	m.record(func(gl *webgl.Context) { gl.UseProgram(webgl.Program{Object: program.made()}) })
}

// SetUniform sets a uniform of the program in use, if it has one of that name and size.
func (m *Machine) SetUniform(name string, values ...float32) {
	if uniform := m.program.Uniform(name); uniform != nil && len(uniform.Values) == len(values) {
		m.set(uniform, uniform.TypeName, values)
	}
}

// set ignores a uniform that the shader lacks, as GL does.
func (m *Machine) set(uniform *Object, typeName string, values []float32) {
	switch {
	case uniform == nil:
	case uniform.owner != m.program:
		m.refuse("otherProgram", "program", uniform.owner.Label)
	case typeName != uniform.TypeName || len(values) != len(uniform.Values) || len(values) == 0:
		m.refuse("uniformType", "uniform", uniform.Label, "wanted", uniform.TypeName)
	default:
		uniform.Values, uniform.IsSet = values, true
		m.record(func(gl *webgl.Context) { uniform.send(gl, values) })
	}
}

func (o *Object) send(gl *webgl.Context, values []float32) {
	switch o.TypeName {
	case "int":
		gl.Uniform1i(o.location, int(values[0]))
	case "float":
		gl.Uniform1f(o.location, values[0])
	case "vec2":
		gl.Uniform2f(o.location, values[0], values[1])
	case "vec3":
		gl.Uniform3f(o.location, values[0], values[1], values[2])
	case "vec4":
		gl.Uniform4f(o.location, values[0], values[1], values[2], values[3])
	default:
		gl.UniformMatrix4fv(o.location, values)
	}
}
