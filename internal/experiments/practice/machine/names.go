package machine

import (
	"strings"

	"instancinglab/internal/experiments/practice/script"
	"instancinglab/webgl"
)

// function is one of GL's, with the arguments that each spelling takes. WebGL's
// may take more.
type function struct {
	name                string
	inC, inWebGL, extra int
}

var functions = []function{
	{"bindVertexArray", 1, 1, 0}, {"bindBuffer", 2, 2, 0}, {"bufferData", 4, 3, 2}, {"bufferSubData", 4, 3, 2},
	{"enableVertexAttribArray", 1, 1, 0}, {"disableVertexAttribArray", 1, 1, 0},
	{"vertexAttribPointer", 6, 6, 0}, {"vertexAttribDivisor", 2, 2, 0},
	{"drawArrays", 3, 3, 0}, {"drawArraysInstanced", 4, 4, 0}, {"drawElements", 4, 4, 0}, {"drawElementsInstanced", 5, 5, 0},
	{"useProgram", 1, 1, 0}, {"getUniformLocation", 2, 2, 0}, {"getAttribLocation", 2, 2, 0},
	{"uniform1i", 2, 2, 0}, {"uniform1f", 2, 2, 0}, {"uniform2f", 3, 3, 0}, {"uniform3f", 4, 4, 0}, {"uniform4f", 5, 5, 0},
	{"uniform2fv", 3, 2, 0}, {"uniform3fv", 3, 2, 0}, {"uniform4fv", 3, 2, 0}, {"uniformMatrix4fv", 4, 3, 2},
	// The rest have one spelling.
	{"genBuffers", 2, -1, 0}, {"genVertexArrays", 2, -1, 0}, {"deleteBuffers", 2, -1, 0}, {"deleteVertexArrays", 2, -1, 0},
	{"createBuffer", -1, 0, 0}, {"createVertexArray", -1, 0, 0}, {"deleteBuffer", -1, 1, 0}, {"deleteVertexArray", -1, 1, 0},
}

// passed are calls and constants of a frame that are the Lab's business here. They
// are accepted, and do nothing.
const (
	passedCalls     = "activeTexture bindTexture clear clearColor enable disable viewport flush finish getError"
	passedConstants = "TEXTURE0 TEXTURE1 TEXTURE_2D COLOR_BUFFER_BIT DEPTH_BUFFER_BIT DEPTH_TEST CULL_FACE BLEND " +
		"POINTS LINES LINE_STRIP LINE_LOOP TRIANGLE_STRIP TRIANGLE_FAN DOUBLE NO_ERROR FALSE"
)

var constants = []webgl.Enum{
	webgl.ARRAY_BUFFER, webgl.ELEMENT_ARRAY_BUFFER, webgl.UNIFORM_BUFFER, webgl.STATIC_DRAW, webgl.DYNAMIC_DRAW, webgl.STREAM_DRAW,
	webgl.TRIANGLES, webgl.BYTE, webgl.UNSIGNED_BYTE, webgl.SHORT, webgl.UNSIGNED_SHORT, webgl.INT, webgl.UNSIGNED_INT, webgl.FLOAT,
}

func nothing(*script.Call) script.Value { return script.Integer(0) }

//go:noinline
func capital(name string) string { return strings.ToUpper(name[:1]) + name[1:] }

// Run runs a reader's program, with GL's names in both spellings added to the task's.
func (m *Machine) Run(program *script.Program, names map[string]script.Value) *script.Problem {
	gl := script.Record{}
	names["gl"], names["GL_TRUE"] = gl, script.Integer(1)
	for _, constant := range constants {
		gl[constant.String()] = script.Integer(constant)
	}
	for _, name := range strings.Fields(passedConstants) {
		gl[name] = script.Integer(0)
	}
	for name, value := range gl {
		names["GL_"+name] = value
	}
	for _, name := range strings.Fields(passedCalls) {
		gl[name], names["gl"+capital(name)] = script.Function(nothing), script.Function(nothing)
	}
	for _, f := range functions {
		if f.inC >= 0 {
			names["gl"+capital(f.name)] = m.function(f.name, true, f.inC, f.inC)
		}
		if f.inWebGL >= 0 {
			gl[f.name] = m.function(f.name, false, f.inWebGL, f.inWebGL+f.extra)
		}
	}
	// A render loop goes round once.
	frames := 0
	names["glfwWindowShouldClose"] = script.Function(func(*script.Call) script.Value {
		frames++
		return script.Integer(frames - 1)
	})
	for _, name := range strings.Fields("window glfwSwapBuffers glfwPollEvents") {
		names[name] = script.Function(nothing)
	}
	problem := program.Run(names)
	m.call = script.Call{}
	return problem
}

func (m *Machine) function(name string, inC bool, least, most int) script.Function {
	return func(call *script.Call) script.Value {
		m.enter(call, least, most)
		m.inC = inC
		return script.Integer(m.dispatch(name, call))
	}
}

func (m *Machine) enter(call *script.Call, least, most int) {
	call.Takes(least, most)
	if m.calls++; m.calls > MostCalls {
		script.Fail("tooManyCalls", "most", MostCalls)
	}
	m.call = *call
}

// Shader is a program as the tutorials' Shader class offers it. It passes for the
// program itself too.
func (m *Machine) Shader(program *Object) script.Record {
	use := script.Function(func(call *script.Call) script.Value {
		m.enter(call, 0, 0)
		m.Use(program)
		return script.Integer(0)
	})
	record := script.Record{"ID": script.Integer(program.Name), "use": use, "Use": use}
	for _, typeName := range strings.Fields("int float vec2 vec3 vec4 mat4") {
		record["set"+capital(typeName)] = script.Function(func(call *script.Call) script.Value {
			m.enter(call, 2, 5)
			m.set(program.Uniform(call.Text(0)), typeName, call.Flat(1, 17))
			return script.Integer(0)
		})
	}
	return record
}
